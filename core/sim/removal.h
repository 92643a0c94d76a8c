#pragma once

#include <span>

#include "core/sim/passes.h"

namespace mote {

// Closes the gaps that the dead leave. `dead` holds their slots, ascending.
void removeDead(Particles& particles, std::span<const std::uint32_t> dead, Removal removal, Detail detail);

}  // namespace mote
