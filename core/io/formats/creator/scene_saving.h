#pragma once

#include "core/io/save_plan.h"

namespace mote {

// The effect's openedScene, which it must have, with what has been edited since. Throws Error.
SavePlan planOpenedScene(const Effect& effect, const Path& path);

}  // namespace mote
