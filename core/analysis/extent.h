#pragma once

#include <map>
#include <optional>

#include "core/image/image_edits.h"
#include "core/sim/draw_list.h"

namespace mote {

// Finds all of the world that draw lists can put anything on. Unlike a Survey, it leaves out no stray.
class ExtentFinder {
public:
    // Nothing if the list draws nothing.
    std::optional<Rect> extentOf(const DrawList& list);

private:
    ImageReach textureReachOf(const Batch& batch);

    std::map<const Image*, ImageReach> reaches_;
};

}  // namespace mote
