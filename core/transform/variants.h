#pragma once

#include "core/model/effect.h"

namespace mote {

// The effect as that variant has it, with no variants of its own. An empty name gives the original's values.
// Throws Error if there is no such variant.
Effect withVariant(Effect effect, std::string_view name);

}  // namespace mote
