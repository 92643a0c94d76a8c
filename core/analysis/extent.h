#pragma once

#include <map>
#include <optional>

#include "core/image/image.h"
#include "core/sim/draw_list.h"

namespace mote {

// Finds all of the world that draw lists can put anything on. Unlike a Survey, it leaves out no stray.
class ExtentFinder {
public:
    // Nothing if the list draws nothing.
    std::optional<Rect> extentOf(const DrawList& list);

private:
    // How far a texture's pixels that are not clear reach from its middle, as shares of its side.
    struct Reach {
        Vec2 box{0.5f, 0.5f};
        float radius = 1;
    };

    Reach reachOf(const Batch& batch);

    std::map<const Image*, Reach> reaches_;
};

}  // namespace mote
