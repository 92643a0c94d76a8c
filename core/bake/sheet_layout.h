#pragma once

#include "core/bake/flipbook.h"

namespace mote {

// Where one frame lies on a sheet.
struct Cell {
    std::size_t page = 0;
    int left = 0;
    int top = 0;
    PixelSize size{};
    int trimmedLeft = 0;  // of the frame, before this part of it
    int trimmedTop = 0;

    // Of its middle from the middle of the whole frame, y up.
    Vec2 offsetIn(PixelSize frameSize) const {
        const Vec2 offset = toVec2({trimmedLeft, trimmedTop}) + (toVec2(size) - toVec2(frameSize)) * 0.5f;
        return {offset.x, 0 - offset.y};
    }
};

struct Sheet {
    std::vector<Image> pages;
    std::vector<Cell> cells;  // one for each frame
};

// In a grid, or trimmed and packed.
Sheet layOut(const FrameSequence& sequence, const BakeSettings& settings);

// That a game needs for its pages, or for its numbered frames.
double pageBytesOf(const Flipbook& flipbook);
// About the largest share of its frames' size at which it needs no more than that. Throws Error if there is none.
float shareThatFits(const Flipbook& flipbook, double bytes);

}  // namespace mote
