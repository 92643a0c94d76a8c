#pragma once

#include "core/image/image.h"
#include "core/sim/program.h"

namespace mote {

// On a grid, it has as many points as there can be particles, or a few less.
SpawnMask maskOf(const Image& image, const EmissionExtensions& emission, std::size_t particles);

}  // namespace mote
