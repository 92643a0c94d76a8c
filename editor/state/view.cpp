#include "editor/state/view.h"

namespace mote {
namespace {

constexpr float kLeastZoom = 0.01f;
constexpr float kMostZoom = 32;

Vec2 flipped(Vec2 v) { return {v.x, -v.y}; }

}  // namespace

void View::resize(PixelSize size, float uiScale) {
    size_ = size;
    if (!fitted_) return;
    camera_ = Camera::fitting(*fitted_, size);
    camera_.zoom = std::clamp(camera_.zoom * 0.92f, kLeastZoom, 4 * uiScale);
}

void View::reveal(Vec2 world) {
    const Rect shown{toWorld({0, size().y}), toWorld({size().x, 0})};
    if (!shown.contains(world)) fit(fitted_.value_or(shown).including(world));
}

Vec2 View::toWorld(Vec2 pixel) const { return camera_.center + flipped(pixel - middle()) * (1 / camera_.zoom); }
Vec2 View::toPixel(Vec2 world) const { return middle() + flipped(world - camera_.center) * camera_.zoom; }

void View::panBy(Vec2 pixels) {
    fitted_.reset();
    camera_.center = camera_.center - flipped(pixels) * (1 / camera_.zoom);
}

void View::zoomAt(Vec2 pixel, float factor) {
    const Vec2 anchor = toWorld(pixel);
    camera_.zoom = std::clamp(camera_.zoom * factor, kLeastZoom, kMostZoom);
    panBy(pixel - toPixel(anchor));
}

}  // namespace mote
