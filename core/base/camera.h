#pragma once

#include "core/base/geometry.h"

namespace mote {

struct Camera {
    Vec2 center{};   // the world point in the middle of the picture
    float zoom = 1;  // pixels a point

    bool operator==(const Camera&) const = default;

    // Shows all of `bounds`, with a margin.
    static Camera fitting(const Rect& bounds, PixelSize picture) {
        const float zoom = std::min(static_cast<float>(picture.width) / std::max(1.f, bounds.size().x),
                                    static_cast<float>(picture.height) / std::max(1.f, bounds.size().y));
        return {bounds.center(), zoom * 0.9f};
    }
};

}  // namespace mote
