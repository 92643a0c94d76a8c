#include "core/bake/sheet_layout.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/error.h"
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

// The smallest first, and none more than twice as wide as high.
std::vector<PixelSize> powerOfTwoPages(int largest) {
    std::vector<PixelSize> sizes{{16, 16}};
    for (int side = 16; side < largest; side *= 2)
        sizes.insert(sizes.end(), {{2 * side, side}, {side, 2 * side}, {2 * side, 2 * side}});
    return sizes;
}

void placeInGrid(std::vector<Cell>& cells, const BakeSettings& settings) {
    const int across = cells[0].size.width + settings.padding;
    const int down = cells[0].size.height + settings.padding;
    const auto count = static_cast<int>(cells.size());
    const auto cellsOn = [&](PixelSize page) {
        return PixelSize{(page.width - settings.padding) / across, (page.height - settings.padding) / down};
    };
    PixelSize most = cellsOn({settings.largestPage, settings.largestPage});
    for (const PixelSize page :
         settings.powerOfTwo ? powerOfTwoPages(settings.largestPage) : std::vector<PixelSize>()) {
        if (cellsOn(page).width * cellsOn(page).height < count) continue;
        most = cellsOn(page);
        break;
    }
    const int rows = most.height;
    const auto square = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) * down / across)));
    const int columns = std::min({most.width, count, std::max(square, (count + rows - 1) / rows)});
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

// As many as fit.
void packPage(std::vector<stbrp_rect>& rects, const BakeSettings& settings) {
    const int room = settings.largestPage - settings.padding;
    double area = 0;
    for (const stbrp_rect& rect : rects) area += static_cast<double>(rect.w) * rect.h;
    if (settings.powerOfTwo) {
        for (const auto [width, height] : powerOfTwoPages(settings.largestPage)) {
            const bool mayFit = width * height >= area && std::min(width, height) > settings.padding;
            if (mayFit && packInto(rects, width - settings.padding, height - settings.padding)) return;
        }
    }
    const int square = std::max(std::ranges::max(rects, {}, &stbrp_rect::w).w, static_cast<int>(std::sqrt(area * 1.1)));
    if (square >= room || !packInto(rects, square, room)) packInto(rects, room, room);
}

void pack(std::vector<Cell>& cells, const BakeSettings& settings) {
    std::vector<stbrp_rect> rects;
    for (int id = 0; const Cell& cell : cells)
        rects.push_back({id++, cell.size.width + settings.padding, cell.size.height + settings.padding, 0, 0, 0});
    for (std::size_t page = 0; !rects.empty(); ++page) {
        packPage(rects, settings);
        for (const stbrp_rect& rect : rects) {
            Cell& cell = cells[static_cast<std::size_t>(rect.id)];
            cell.page = page;
            cell.left = rect.was_packed != 0 ? rect.x + settings.padding : 0;
            cell.top = rect.was_packed != 0 ? rect.y + settings.padding : 0;
        }
        std::erase_if(rects, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
    }
}

std::vector<Cell> cellsOf(const FrameSequence& sequence, const BakeSettings& settings) {
    std::vector<Cell> cells;
    cells.reserve(sequence.frames.size());
    for (const Shared<Image>& frame : sequence.frames)
        cells.push_back(settings.output == BakeOutput::PackedSheet ? trimmedCell(*frame, sequence.blend)
                                                                   : Cell{.size = frame->size});
    return cells;
}

// Returns the sizes of the pages.
std::vector<PixelSize> placeOnPages(std::vector<Cell>& cells, const BakeSettings& settings) {
    (settings.output == BakeOutput::PackedSheet ? pack : placeInGrid)(cells, settings);
    const auto sideFor = [&](int end) {
        const int side = end + settings.padding;
        return settings.powerOfTwo ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))) : side;
    };
    std::vector<PixelSize> pages;
    for (const Cell& cell : cells) {
        pages.resize(std::max(pages.size(), cell.page + 1));
        PixelSize& size = pages[cell.page];
        size = {std::max(size.width, sideFor(cell.left + cell.size.width)),
                std::max(size.height, sideFor(cell.top + cell.size.height))};
    }
    return pages;
}

using CellsBySequence = std::vector<std::vector<Cell>>;

CellsBySequence cellsOf(const Flipbook& flipbook) {
    CellsBySequence all;
    for (const FrameSequence& sequence : flipbook.sequences) all.push_back(cellsOf(sequence, flipbook.plan.settings));
    return all;
}

// With the frames at that share of their size. A cell's clear border does not shrink.
double bytesAt(CellsBySequence all, const BakeSettings& settings, float share) {
    constexpr int kBorder = 3;
    const auto shrink = [&](int& side) {
        if (side > kBorder) side = kBorder + static_cast<int>(std::ceil(static_cast<float>(side - kBorder) * share));
    };
    double pixels = 0;
    for (std::vector<Cell>& cells : all) {
        std::vector<PixelSize> images;
        for (Cell& cell : cells) {
            shrink(cell.size.width);
            shrink(cell.size.height);
            images.push_back(cell.size);
        }
        if (settings.isSheet()) images = placeOnPages(cells, settings);
        for (const PixelSize size : images) pixels += size.width * size.height;
    }
    return 4 * pixels;
}

}  // namespace

double pageBytesOf(const Flipbook& flipbook) { return bytesAt(cellsOf(flipbook), flipbook.plan.settings, 1); }

float shareThatFits(const Flipbook& flipbook, double bytes) {
    constexpr float kSmallestFrame = 12;  // pixels
    const BakeSettings& settings = flipbook.plan.settings;
    const CellsBySequence cells = cellsOf(flipbook);
    float fits = kSmallestFrame / static_cast<float>(std::max(settings.frameSize.width, settings.frameSize.height));
    if (fits >= 1 || bytesAt(cells, settings, fits) > bytes)
        throw Error("its {} frames do not fit in {:g} MiB at any size; lower the frame rate or the length",
                    flipbook.plan.frames, settings.memory);
    for (float tooLarge = 1; tooLarge > 1.005f * fits;) {
        const float middle = (fits + tooLarge) / 2;
        (bytesAt(cells, settings, middle) <= bytes ? fits : tooLarge) = middle;
    }
    return fits;
}

Sheet layOut(const FrameSequence& sequence, const BakeSettings& settings) {
    Sheet sheet{.pages = {}, .cells = cellsOf(sequence, settings)};
    for (const PixelSize size : placeOnPages(sheet.cells, settings))
        sheet.pages.push_back(
            {size, std::vector<std::uint8_t>(4 * static_cast<std::size_t>(size.width * size.height))});
    for (std::size_t i = 0; const Cell& cell : sheet.cells)
        paste(sheet.pages[cell.page], cropped(*sequence.frames[i++], cell.trimmedLeft, cell.trimmedTop, cell.size),
              cell.left, cell.top);
    return sheet;
}

}  // namespace mote
