#include "core/gl/saturation.h"

#include <algorithm>
#include <cmath>

#include "core/image/image_edits.h"

namespace mote {
namespace {

// How far from its middle a texture can add a level to a pixel, as a share of its side.
float litRadiusOf(const Batch& batch) {
    constexpr int kLostWhenSquared = 10;  // an alpha that is applied twice: 10 × 10 / 255 rounds to 0
    const bool blendsByAlpha = batch.blend.source == factor::kSourceAlpha;
    if (!blendsByAlpha && !batch.premultiplyTexture) return ImageReach().radius;
    return reachOf(*batch.image, blendsByAlpha && batch.premultiplyTexture ? kLostWhenSquared : 0).radius;
}

float largestStretchOf(const Mat2& m) {
    return (Vec2{m.xAxis.x + m.yAxis.y, m.xAxis.y - m.yAxis.x}.length() +
            Vec2{m.xAxis.x - m.yAxis.y, m.xAxis.y + m.yAxis.x}.length()) /
           2;
}

// The pixels whose middles lie within `radius` of `center`, along a side of the picture; `end` is past the last.
struct PixelRange {
    std::size_t first;
    std::size_t end;

    PixelRange(float center, float radius, float side)
        : first(static_cast<std::size_t>(std::clamp(center - radius + 0.5f, 0.f, side))),
          end(static_cast<std::size_t>(std::clamp(center + radius + 0.5f, 0.f, side))) {}
};

}  // namespace

bool Saturation::appliesTo(const Batch& batch, const Framebuffer& target) {
    const bool adds = batch.blend.destination == factor::kOne &&
                      (batch.blend.source == factor::kOne || batch.blend.source == factor::kSourceAlpha);
    return adds && target.depth() == Framebuffer::Depth::Bytes &&
           (batch.kind == Batch::Kind::Quads || batch.kind == Batch::Kind::Sprites) && batch.style.isPlain();
}

Saturation::Saturation(const Batch& batch, const Camera& camera, const Framebuffer& target)
    : target_(target),
      camera_(camera),
      reach_(batch.style.proportions * (litRadiusOf(batch) * largestStretchOf(batch.transform) * camera.zoom)) {
    for (std::size_t i = 0; i < batch.count; ++i) {
        const std::array<std::uint8_t, 4> color = batch.quad(i).color;
        for (std::size_t channel = 0; channel < color.size(); ++channel) litChannels_[channel] |= color[channel] > 0;
    }
    update();
}

void Saturation::update() {
    const std::vector<std::uint8_t> rgba = target_.readAsStored();
    const auto width = static_cast<std::size_t>(target_.size().width);
    nextUnsaturated_.resize(rgba.size() / 4);
    for (std::size_t rowStart = 0; rowStart < nextUnsaturated_.size(); rowStart += width) {
        std::size_t next = width;
        for (std::size_t column = width; column-- > 0;) {
            for (std::size_t channel = 0; channel < litChannels_.size(); ++channel) {
                if (litChannels_[channel] && rgba[4 * (rowStart + column) + channel] < 255) next = column;
            }
            nextUnsaturated_[rowStart + column] = static_cast<std::uint16_t>(next);
        }
    }
}

bool Saturation::hides(const Quad& quad) const {
    constexpr float kSnapping = 0.1f;  // pixels; a driver rounds the corners of a quad
    const Vec2 size = toVec2(target_.size());
    const Vec2 center = (quad.center - camera_.center) * camera_.zoom + size * 0.5f;
    const float radius = std::max(std::abs(quad.size * reach_.x), std::abs(quad.height * reach_.y)) + kSnapping;
    if (!std::isfinite(center.x + center.y + radius * radius)) return false;
    const auto width = static_cast<std::size_t>(target_.size().width);
    const PixelRange rows(center.y, radius, size.y);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const float rise = static_cast<float>(row) + 0.5f - center.y;
        const PixelRange columns(center.x, std::sqrt(std::max(0.f, radius * radius - rise * rise)), size.x);
        if (columns.first < columns.end && nextUnsaturated_[row * width + columns.first] < columns.end) return false;
    }
    return true;
}

}  // namespace mote
