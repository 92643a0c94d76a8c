#pragma once

#include "core/base/shared.h"
#include "core/image/image.h"

namespace mote {

// A picture behind the effect, such as a screenshot of the game.
struct Backdrop {
    Shared<Image> image{};
    Vec2 center{};
    float scale = 1;  // points a pixel

    bool operator==(const Backdrop&) const = default;
};

// What the editor shows around an effect. Saved with it, and never exported.
struct Scene {
    bool checker = false;
    bool grid = false;
    PixelSize screen{};  // the game's design resolution, in points, around the backdrop's centre; 0 by 0 for none
    Backdrop backdrop{};

    bool operator==(const Scene&) const = default;
};

}  // namespace mote
