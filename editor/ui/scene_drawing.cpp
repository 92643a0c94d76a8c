#include "editor/ui/scene_drawing.h"

#include "core/gl/renderer.h"
#include "core/image/image_edits.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// The squares belong to the screen, and keep their size at any zoom.
void fillChecker(Batch& batch, const View& view) {
    static const Shared<Image> kLighter(Image{.size = {1, 1}, .rgba = {122, 122, 127, 255}});
    const float side = px(16);
    const auto columns = static_cast<std::size_t>(view.size().x / side) + 1;
    const auto rows = static_cast<std::size_t>(view.size().y / side) + 1;
    batch.kind = Batch::Kind::Sprites;
    batch.image = kLighter;
    batch.columns.reserve(Batch::ColumnCount, columns * rows, 0);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = row % 2; column < columns; column += 2) {
            const Vec2 middle = Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} * side;
            batch.addSprite(view.toWorld(middle), Vec2{side, side} * (1 / view.camera().zoom));
        }
    }
}

Backdrop partWithin(const Backdrop& backdrop, const Rect& area) {
    if (!backdrop.image) return {};
    const Vec2 size = toVec2(backdrop.image->size);
    const auto pixelAt = [&](float x, float y) {
        return Vec2{std::round(std::clamp(size.x / 2 + (x - backdrop.center.x) / backdrop.scale, 0.f, size.x)),
                    std::round(std::clamp(size.y / 2 - (y - backdrop.center.y) / backdrop.scale, 0.f, size.y))};
    };
    const Rect part{pixelAt(area.min.x, area.max.y), pixelAt(area.max.x, area.min.y)};
    if (!(part.size().x >= 1 && part.size().y >= 1)) return {};
    const Vec2 shift = (part.center() - size * 0.5f) * backdrop.scale;
    return {Shared(cropped(*backdrop.image, static_cast<int>(part.min.x), static_cast<int>(part.min.y),
                           {static_cast<int>(part.size().x), static_cast<int>(part.size().y)})),
            backdrop.center + Vec2{shift.x, -shift.y}, backdrop.scale};
}

void drawGrid(const View& view, ImVec2 corner) {
    const float spacing = std::pow(10.f, std::ceil(std::log10(px(9) / view.camera().zoom)));
    const Vec2 first = view.toWorld({0, view.size().y}) * (1 / spacing);
    const Vec2 count = view.size() * (1 / (spacing * view.camera().zoom));
    const auto colorOf = [](float line) {
        const float alpha = std::fmod(line, 10.f) == 0 ? 0.3f : 0.12f;
        return theme::withAlpha(theme::kDim, line == 0 ? 0.7f : alpha);
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int i = 0; i <= static_cast<int>(std::max(count.x, count.y)); ++i) {
        const Vec2 line{std::ceil(first.x) + static_cast<float>(i), std::ceil(first.y) + static_cast<float>(i)};
        const Vec2 at = view.toPixel(line * spacing);
        const ImVec2 pixel(std::floor(at.x), std::floor(at.y));
        canvas.AddRectFilled(corner + ImVec2(pixel.x, 0), corner + ImVec2(pixel.x + 1, view.size().y), colorOf(line.x));
        canvas.AddRectFilled(corner + ImVec2(0, pixel.y), corner + ImVec2(view.size().x, pixel.y + 1), colorOf(line.y));
    }
    badge(corner + toImVec2(view.size()) - ImVec2(px(8), px(8)), {1, 1}, tr("Grid: {:g} pt", spacing));
}

}  // namespace

void fillSceneSprites(const Scene& scene, const View& view, DrawList& list) {
    list.batches.resize(2);
    for (Batch& batch : list.batches) batch.count = 0, batch.image = {};
    if (scene.checker) fillChecker(list.batches[0], view);
    showBackdrop(list.batches[1], scene.backdrop);
}

void VariantBackdrops::fill(Batch& batch, const Backdrop& backdrop, const Rect& cell, std::span<const Vec2> places) {
    if (whole_ != backdrop || cell_ != cell) part_ = partWithin(whole_ = backdrop, cell_ = cell);
    showBackdrop(batch, part_);
    if (!part_.image) return;
    batch.count = 0;
    batch.columns.reserve(Batch::ColumnCount, places.size(), 0);
    for (const Vec2 place : places) batch.addSprite(part_.center + place, toVec2(part_.image->size) * part_.scale);
}

void drawSceneGuides(const Scene& scene, const View& view) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    if (scene.grid) drawGrid(view, corner);
    if (scene.screen.width <= 0 || scene.screen.height <= 0) return;
    const ImVec2 middle = corner + toImVec2(view.toPixel(scene.backdrop.center));
    const ImVec2 half = toImVec2(toVec2(scene.screen) * (view.camera().zoom / 2));
    drawOutline(*ImGui::GetWindowDrawList(), middle - half, middle + half, theme::withAlpha(theme::kAccent, 0.7f), 0.f,
                px(1));
    badge(middle - half - ImVec2(0, px(3)), {0, 1}, fmt::format("{} × {}", scene.screen.width, scene.screen.height));
}

}  // namespace mote
