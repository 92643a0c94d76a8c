#pragma once

#include "core/model/effect.h"

namespace mote {

// The effect's own; or grey, if it has none and its blend only tints or darkens, which the usual dark one would hide.
Color visibleBackground(const Effect& effect);

}  // namespace mote
