#pragma once

#include "core/io/save_plan.h"

namespace mote {

// A Cocos Creator 3 prefab with a node for each visible layer, and beside it the images, a clip for each delay, and
// the .meta files. The prefab is the last file. The effect must be plain, and its values are written as they are.
// Throws Error.
SavePlan planNewPrefab(const Effect& effect, const Path& path);

}  // namespace mote
