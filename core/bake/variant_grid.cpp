#include "core/bake/variant_grid.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/fonts/lettering.h"
#include "core/image/image_edits.h"

namespace mote {
namespace {

constexpr int kCaption = 22;  // pixels below each tile

Image filled(PixelSize size, const std::array<std::uint8_t, 4>& color) {
    Image image{.size = size};
    for (int i = 0; i < size.width * size.height; ++i) image.rgba.insert(image.rgba.end(), color.begin(), color.end());
    return image;
}

constexpr std::array<std::uint8_t, 4> kCaptionGround{28, 30, 35, 255};

}  // namespace

VariantGrid::VariantGrid(const BakePlan& plan, std::size_t count) : tile_(plan.settings.frameSize) {
    const auto tiles = static_cast<float>(count);
    const Vec2 cell = toVec2({tile_.width, tile_.height + kCaption});
    const float rows = std::clamp(std::round(std::sqrt(tiles * cell.x / cell.y / 2)), 1.f, tiles);
    columns_ = static_cast<int>(std::ceil(tiles / rows));
    const PixelSize size{columns_ * tile_.width,
                         (static_cast<int>(count) + columns_ - 1) / columns_ * (tile_.height + kCaption)};
    if (std::max(size.width, size.height) > limits::kImageSide) {
        throw Error("its variants side by side would be {} × {} pixels; the limit is {} a side", size.width,
                    size.height, limits::kImageSide);
    }
    frames_.assign(static_cast<std::size_t>(plan.frames), filled(size, kCaptionGround));
}

void VariantGrid::add(std::string_view name, std::span<const Shared<Image>> frames) {
    const int left = added_ % columns_ * tile_.width;
    const int top = added_ / columns_ * (tile_.height + kCaption);
    ++added_;
    Image caption = filled({tile_.width, kCaption}, kCaptionGround);
    drawLine(caption, name, {{6, 2}, {toVec2(tile_).x, 19}}, {0.8f, 0.82f, 0.86f, 1});
    for (std::size_t i = 0; i < frames.size(); ++i) {
        paste(frames_[i], *frames[i], left, top);
        paste(frames_[i], caption, left, top + tile_.height);
    }
}

std::vector<Shared<Image>> VariantGrid::takeFrames() {
    std::vector<Shared<Image>> frames;
    frames.reserve(frames_.size());
    for (Image& frame : frames_) frames.emplace_back(std::move(frame));
    return frames;
}

}  // namespace mote
