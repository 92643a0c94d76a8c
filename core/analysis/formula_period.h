#pragma once

#include <optional>
#include "core/model/particle_description.h"

namespace mote {

// After how many births the layer's formulas give the same again. 0 if they do not go by the count of births, and
// nothing if it takes more than `most`.
std::optional<std::size_t> formulaPeriodOf(const ParticleDescription& particles, std::size_t most);

}  // namespace mote
