#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/model/blend.h"
#include "core/model/image.h"
#include "core/model/shared.h"
#include "core/sim/columns.h"

namespace mote {

struct Quad {
    Vec2 center;        // in the world
    float size;         // the side, before the batch's transform
    float rotationDeg;  // clockwise, before the batch's transform
    std::array<std::uint8_t, 4> color;
};

// Quads that share a texture and a blend, back to front.
struct Batch {
    // Color holds four bytes, red first, in the place of a float.
    enum Column : std::size_t { X, Y, Size, Rotation, Color, ColumnCount };

    Shared<Image> image;
    bool premultiplyTexture = true;
    BlendPair blend;
    Mat2 transform;  // turns and scales each quad about its centre
    Columns columns;
    std::size_t count = 0;

    Quad quad(std::size_t i) const {
        return {{columns[X][i], columns[Y][i]},
                columns[Size][i],
                columns[Rotation][i],
                std::bit_cast<std::array<std::uint8_t, 4>>(columns[Color][i])};
    }
};

// All that a renderer needs for one frame. Refill the same list each frame, and it allocates nothing.
struct DrawList {
    std::vector<Batch> batches;
};

}  // namespace mote
