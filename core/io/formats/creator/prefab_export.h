#pragma once

#include "core/io/save_plan.h"

namespace mote {

// A Cocos Creator 3 prefab with a node for each visible layer, and beside it the images, a clip for each delay, and
// the .meta files. The prefab is the last file. Its values are those that give the effect's look in Creator.
// Throws Error, also if that would replace a prefab with other things in it.
SavePlan planNewPrefab(const Effect& effect, const Path& path);

}  // namespace mote
