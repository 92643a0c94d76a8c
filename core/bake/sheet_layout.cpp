#include "core/bake/sheet_layout.h"

#include <algorithm>
#include <cmath>

#include "core/image/image_edits.h"

#include <stb_rect_pack.h>

namespace mote {
namespace {

// One clear pixel stays on each side, for filtering to fade into.
Cell trimmedCell(const Image& frame, SheetBlend blend) {
    int left = frame.size.width;
    int top = frame.size.height;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < frame.size.width * frame.size.height; ++i) {
        const std::uint8_t* pixel = &frame.rgba[static_cast<std::size_t>(i) * 4];
        if ((blend == SheetBlend::Normal ? pixel[3] : pixel[0] | pixel[1] | pixel[2]) == 0) continue;
        left = std::min(left, std::max(0, i % frame.size.width - 1));
        top = std::min(top, std::max(0, i / frame.size.width - 1));
        right = std::max(right, std::min(frame.size.width, i % frame.size.width + 2));
        bottom = std::min(frame.size.height, i / frame.size.width + 2);
    }
    if (right == 0) return {.size = {1, 1}};
    return {.size = {right - left, bottom - top}, .trimmedLeft = left, .trimmedTop = top};
}

void placeInGrid(std::vector<Cell>& cells, const BakeSettings& settings) {
    const int across = settings.frameSize.width + settings.padding;
    const int down = settings.frameSize.height + settings.padding;
    const int mostColumns = (settings.largestPage - settings.padding) / across;
    const int rows = (settings.largestPage - settings.padding) / down;
    const auto count = static_cast<int>(cells.size());
    const auto square = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) * down / across)));
    const int columns = std::min({mostColumns, count, std::max(square, (count + rows - 1) / rows)});
    for (int i = 0; Cell & cell : cells) {
        cell.page = static_cast<std::size_t>(i / (columns * rows));
        cell.left = settings.padding + i % columns * across;
        cell.top = settings.padding + i / columns % rows * down;
        ++i;
    }
}

// Returns whether all fit.
bool packInto(std::vector<stbrp_rect>& rects, int width, int height) {
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(width));
    stbrp_context context{};
    stbrp_init_target(&context, width, height, nodes.data(), width);
    stbrp_setup_heuristic(&context, STBRP_HEURISTIC_Skyline_BF_sortHeight);
    return stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0;
}

void pack(std::vector<Cell>& cells, const BakeSettings& settings) {
    const int room = settings.largestPage - settings.padding;
    std::vector<stbrp_rect> rects;
    for (int id = 0; const Cell& cell : cells)
        rects.push_back({id++, cell.size.width + settings.padding, cell.size.height + settings.padding, 0, 0, 0});
    for (std::size_t page = 0; !rects.empty(); ++page) {
        double area = 0;
        for (const stbrp_rect& rect : rects) area += static_cast<double>(rect.w) * rect.h;
        const int square =
            std::max(std::ranges::max(rects, {}, &stbrp_rect::w).w, static_cast<int>(std::sqrt(area * 1.1)));
        if (square >= room || !packInto(rects, square, room)) packInto(rects, room, room);
        for (const stbrp_rect& rect : rects) {
            Cell& cell = cells[static_cast<std::size_t>(rect.id)];
            cell.page = page;
            cell.left = rect.was_packed != 0 ? rect.x + settings.padding : 0;
            cell.top = rect.was_packed != 0 ? rect.y + settings.padding : 0;
        }
        std::erase_if(rects, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
    }
}

}  // namespace

Sheet layOut(const FrameSequence& sequence, const BakeSettings& settings) {
    const bool packed = settings.output == BakeOutput::PackedSheet;
    Sheet sheet;
    for (const Shared<Image>& frame : sequence.frames)
        sheet.cells.push_back(packed ? trimmedCell(*frame, sequence.blend) : Cell{.size = frame->size});
    (packed ? pack : placeInGrid)(sheet.cells, settings);

    for (const Cell& cell : sheet.cells) {
        sheet.pages.resize(std::max(sheet.pages.size(), cell.page + 1));
        PixelSize& size = sheet.pages[cell.page].size;
        size = {std::max(size.width, cell.left + cell.size.width + settings.padding),
                std::max(size.height, cell.top + cell.size.height + settings.padding)};
    }
    for (Image& page : sheet.pages)
        page.rgba.resize(static_cast<std::size_t>(page.size.width) * static_cast<std::size_t>(page.size.height) * 4);
    for (std::size_t i = 0; const Cell& cell : sheet.cells)
        paste(sheet.pages[cell.page], cropped(*sequence.frames[i++], cell.trimmedLeft, cell.trimmedTop, cell.size),
              cell.left, cell.top);
    return sheet;
}

}  // namespace mote
