#pragma once

#include "core/model/values/engine_rules.h"
#include "core/sim/particles.h"

namespace mote {

// Gives the newly coloured particles from `first` on the ramps that an engine with colours in bytes makes of theirs.
void keepColorsInBytes(Particles& particles, std::size_t first, ColorSteps steps, float stepLength);

}  // namespace mote
