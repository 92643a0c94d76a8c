#pragma once

#include "core/sim/passes.h"

namespace mote {

// Turns the particles' quads into strips, one for each strand. `order` is scratch space.
void buildRibbons(const Particles& particles, const Batch& quads, List<std::uint64_t>& order, Batch& strips);

}  // namespace mote
