#pragma once

#include <functional>

#include "editor/actions/stage_axes.h"

// What can be dragged on the stage, and the lines that explain it. Places are pixels from the stage's top left corner.
namespace mote {

struct StageHandle {
    enum class Shape { Dot, Square, Ring, Plus, Target };

    std::string id;
    std::string label;  // translated, with the value
    Vec2 at;
    Shape shape;
    std::string undoLabel;
    // Changes the effect so that the handle comes to `pixel`; to round values, if `snap` is set.
    std::function<void(Effect& effect, Vec2 pixel, bool snap)> drag;
    int layerId = 0;  // that it selects
    bool extension = false;
    bool hasDial = false;  // in the corner, which is captioned
    // Any of these may be empty. After `press`, the handle that it `becomes` is held.
    std::function<void(Effect&)> doubleClick{};
    std::function<void(Effect&)> rightClick{};
    std::function<void(Effect&)> press{};
    std::string becomes{};
};

struct Guide {
    std::vector<Vec2> line{};
    bool extension = false;
    bool arrow = false;
};

struct Overlay {
    std::vector<StageHandle> handles;  // where two meet, the first wins
    std::vector<Guide> guides;
};

// Of a layer or a group.
Overlay layerOverlay(const Effect& effect, const Layer& layer, const OverlayView& shown);
Overlay backdropOverlay(const Scene& scene, const View& view);

}  // namespace mote
