#pragma once

#include <optional>

#include "core/base/camera.h"

namespace mote {

// What part of the world the viewport shows.
class View {
public:
    // Shows `bounds`, and keeps them in view as the viewport resizes, until the artist pans or zooms.
    void fit(const Rect& bounds) { fitted_ = bounds; }
    bool isFitted() const { return fitted_.has_value(); }
    // Zooms out if need be.
    void reveal(Vec2 world);

    // `uiScale` bounds how far fitting magnifies a small effect.
    void resize(PixelSize size, float uiScale);

    const Camera& camera() const { return camera_; }
    Vec2 size() const { return middle() * 2; }
    // Pixels are from the viewport's top left corner.
    Vec2 toWorld(Vec2 pixel) const;
    Vec2 toPixel(Vec2 world) const;

    void panBy(Vec2 pixels);
    // The world point under `pixel` stays there.
    void zoomAt(Vec2 pixel, float factor);
    void zoomTo(float zoom) { zoomAt(middle(), zoom / camera_.zoom); }

private:
    Vec2 middle() const { return toVec2(size_) * 0.5f; }

    Camera camera_;
    PixelSize size_{1, 1};
    std::optional<Rect> fitted_;
};

}  // namespace mote
