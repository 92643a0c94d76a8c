#pragma once

#include "core/model/effect.h"

namespace mote {

// 120° takes red to green. Saturation, brightness and opacity stay.
Color hueShifted(Color color, float angleDeg);
// Its colours, their variances, its gradients and its colour curves; not its texture.
Layer hueShifted(Layer layer, float angleDeg);
void shiftHues(Direction& direction, float angleDeg);

}  // namespace mote
