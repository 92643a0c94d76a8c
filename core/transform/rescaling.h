#pragma once

#include "core/model/effect.h"

// The same layer, larger or slower. Every factor is above 0, and changed values are rounded to five digits.
namespace mote {

// The whole picture: motion, sizes and offset.
Layer scaled(Layer layer, float factor);
// Only how far particles go.
Layer spread(Layer layer, float factor);
// Only how large particles are.
Layer resized(Layer layer, float factor);
// It takes `factor` times as long, along the same paths.
Layer retimed(Layer layer, float factor);
void retime(Direction& direction, float factor);

}  // namespace mote
