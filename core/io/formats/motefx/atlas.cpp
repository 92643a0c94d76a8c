#include "core/io/formats/motefx/atlas.h"

#include <stb_rect_pack.h>

#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats/motefx/atlas_texels.h"
#include "core/io/formats/motefx/game_program.h"
#include "core/model/blend.h"

namespace mote {
namespace {

// All that decides the texels of a layer's part of the atlas.
struct CellKey {
    const Image* image;
    int columns;
    int rows;
    bool wraps;
    bool isSilhouette;
    bool isPremultiplied;
    bool isNearest;
    bool multipliesByAlpha;
    bool dropsAlpha;

    auto operator<=>(const CellKey&) const = default;
};

struct Cell {
    Image texture;
    CellKey key;
    std::string layer;  // the first that has it

    PixelSize frameSize() const {
        return {std::max(1, texture.size.width / key.columns), std::max(1, texture.size.height / key.rows)};
    }

    // Each frame has a border of one texel, so that filtering never reaches another.
    PixelSize size() const { return {(frameSize().width + 2) * key.columns, (frameSize().height + 2) * key.rows}; }
};

// The blend's multiplications by alpha move into the texels and the vertices, where they can differ within a draw call.
void shareBlend(Skin& skin) {
    using namespace factor;
    skin.blend = onOpaque(skin.blend);
    const auto [source, destination] = skin.blend;
    if ((source != kOne && source != kSourceAlpha) || (destination != kOne && destination != kOneMinusSourceAlpha))
        return;
    skin.blend = kNormalBlend;
    skin.multipliesByAlpha = source == kSourceAlpha;
    skin.dropsAlpha = destination == kOne;
}

Image texelsOf(const LayerProgram& layer, const CellKey& key) {
    Image image = uploadOf(layer);
    if (key.isNearest) {
        image = withHardEdges(std::move(image), key.isPremultiplied);
    } else if (key.multipliesByAlpha) {
        image = withAlphaMultiplied(image, key.wraps);
    }
    // It is not used, and some decoders lose the colour of a clear texel.
    for (std::size_t i = 3; key.dropsAlpha && i < image.rgba.size(); i += 4) image.rgba[i] = 255;
    return image;
}

void paint(const Cell& cell, int left, int top, Image& atlas) {
    const PixelSize frame = cell.frameSize();
    const PixelSize whole = cell.texture.size;
    const auto sourceOf = [&](int at, int side, int frames, int wholeSide) {
        const int within = at % (side + 2) - 1;
        const int inFrame = cell.key.wraps ? (within + side) % side : std::clamp(within, 0, side - 1);
        return static_cast<std::size_t>(std::min(at / (side + 2) * wholeSide / frames + inFrame, wholeSide - 1));
    };
    for (int y = 0; y < cell.size().height; ++y) {
        const std::size_t from =
            sourceOf(y, frame.height, cell.key.rows, whole.height) * static_cast<std::size_t>(whole.width);
        std::uint8_t* to = &atlas.rgba[4 * static_cast<std::size_t>((top + y) * atlas.size.width + left)];
        for (int x = 0; x < cell.size().width; ++x)
            to = std::copy_n(&cell.texture.rgba[4 * (from + sourceOf(x, frame.width, cell.key.columns, whole.width))],
                             4, to);
    }
}

struct Layout {
    PixelSize size{1, 1};
    std::vector<stbrp_rect> places{};
};

// In the smallest square that will do, which is then cropped.
std::optional<Layout> layOut(const std::vector<Cell>& cells) {
    Layout layout;
    for (const Cell& cell : cells) {
        layout.places.emplace_back().w = cell.size().width;
        layout.places.back().h = cell.size().height;
    }
    for (int side = 64; side <= limits::kImageSide; side *= 2) {
        std::vector<stbrp_node> nodes(static_cast<std::size_t>(side));
        stbrp_context context;
        stbrp_init_target(&context, side, side, nodes.data(), side);
        if (!cells.empty() && stbrp_pack_rects(&context, layout.places.data(), static_cast<int>(cells.size())) == 0)
            continue;
        for (const stbrp_rect& place : layout.places)
            layout.size = {std::max(layout.size.width, place.x + place.w),
                           std::max(layout.size.height, place.y + place.h)};
        return layout;
    }
    return std::nullopt;
}

Layout shrinkToFit(std::vector<Cell>& cells, Losses& losses) {
    for (;;) {
        if (std::optional<Layout> layout = layOut(cells)) return std::move(*layout);
        Cell& largest = *std::ranges::max_element(cells, {}, [](const Cell& cell) {
            return std::max(cell.frameSize().width * cell.key.columns - cell.key.columns,
                            cell.frameSize().height * cell.key.rows - cell.key.rows);
        });
        const PixelSize frame = largest.frameSize();
        if (frame == PixelSize{1, 1}) throw Error("its textures have too many frames for one atlas");
        largest.texture = resampled(
            largest.texture, {(frame.width + 1) / 2 * largest.key.columns, (frame.height + 1) / 2 * largest.key.rows});
        const Loss loss{tr("The texture of {} is made smaller, to fit an atlas of {} pixels a side.",
                           excerpt(largest.layer), limits::kImageSide)};
        if (std::ranges::count(losses, loss) == 0) losses.push_back(loss);
    }
}

}  // namespace

void packAtlas(CompiledEffect& effect, Losses& losses) {
    std::vector<Cell> cells;
    std::map<CellKey, std::size_t> cellOfKey;
    std::vector<std::pair<Skin*, std::size_t>> uses;
    for (CompiledVariant& variant : effect.variants) {
        for (std::size_t i = 0; i < variant.skins.size(); ++i) {
            const LayerProgram& layer = variant.program->layers[i];
            if (!layer.visible) continue;
            const LookExtensions& looks = layer.particles.looks;
            Skin& skin = variant.skins[i];
            shareBlend(skin);
            const CellKey key{layer.material.image.get(),
                              looks.sheetColumns(),
                              looks.sheetRows(),
                              layer.material.wrapsImage,
                              looks.flatTint,
                              layer.material.premultiplyTexture,
                              skin.isNearest,
                              skin.multipliesByAlpha,
                              skin.dropsAlpha};
            if (!cellOfKey.contains(key)) {
                Cell cell{texelsOf(layer, key), key, std::string(effect.layers[i])};
                const auto same = std::ranges::find_if(cells, [&](const Cell& other) {
                    return std::tie(other.key.columns, other.key.rows, other.key.wraps, other.texture.size,
                                    other.texture.rgba) ==
                           std::tie(key.columns, key.rows, key.wraps, cell.texture.size, cell.texture.rgba);
                });
                cellOfKey[key] = static_cast<std::size_t>(same - cells.begin());
                if (same == cells.end()) cells.push_back(std::move(cell));
            }
            uses.emplace_back(&skin, cellOfKey[key]);
        }
    }

    const Layout layout = shrinkToFit(cells, losses);
    Image atlas{.size = layout.size};
    atlas.rgba.resize(4 * static_cast<std::size_t>(layout.size.width * layout.size.height));
    for (std::size_t i = 0; i < cells.size(); ++i) paint(cells[i], layout.places[i].x, layout.places[i].y, atlas);
    const auto shareOf = [&](int x, int y) {
        return Vec2{static_cast<float>(x) / toVec2(layout.size).x, static_cast<float>(y) / toVec2(layout.size).y};
    };
    for (const auto& [skin, cell] : uses) {
        const PixelSize frame = cells[cell].frameSize();
        skin->corner = shareOf(layout.places[cell].x + 1, layout.places[cell].y + 1);
        skin->size = shareOf(frame.width, frame.height);
        skin->pitch = shareOf(frame.width + 2, frame.height + 2);
    }
    const std::string png = encodePng(atlas);
    effect.atlas.assign(png.begin(), png.end());
    effect.atlasSize = layout.size;
}

}  // namespace mote
