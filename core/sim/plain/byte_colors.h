#pragma once

#include "core/model/values/engine_rules.h"
#include "core/sim/particles.h"

namespace mote {

// The whole levels that a channel moves in each step, in an engine that keeps it in a byte and adds `levels` to it.
float levelsKept(float levels, ColorSteps steps);

// Gives the newly coloured particles from `first` on the ramps that such an engine makes of theirs.
void keepColorsInBytes(Particles& particles, std::size_t first, ColorSteps steps, float stepLength);

}  // namespace mote
