#pragma once

#include "core/io/scalar.h"
#include "core/model/effect.h"
#include "core/model/finding.h"

namespace mote {

// Keys and numbers that are not read as their author probably meant. `layer` is what was read from `scalars`.
Findings findMisreadings(const Scalars& scalars, const Layer& layer);

}  // namespace mote
