#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/shared.h"
#include "core/model/values/blend_pair.h"
#include "core/sim/columns.h"
#include "core/sim/gpu/gpu_particles.h"

namespace mote {

struct Image;

struct Quad {
    Vec2 center;        // in the world
    float size;         // the width, before the batch's transform
    float rotationDeg;  // clockwise, before the batch's transform
    std::array<std::uint8_t, 4> color;
    float height;
    float frame;
};

// Particles that share a texture and a blend, back to front.
struct Batch {
    enum class Kind {
        Quads,      // squares, with only the plain columns
        Sprites,    // quads with a height and a frame
        Strips,     // joints, Height wide and turned along the strip. Frame runs from 0 to 1 along each strip.
        Stateless,  // no columns: see `gpu`
    };

    // Color holds four bytes, red first, in the place of a float.
    enum Column : std::size_t {
        X,
        Y,
        Size,
        Rotation,
        Color,
        PlainColumnCount,
        Height = PlainColumnCount,
        Frame,
        ColumnCount
    };

    struct Style {
        int sheetColumns = 1;
        int sheetRows = 1;
        bool flatTint = false;  // only the texture's alpha counts
        bool pixelArt = false;
        Vec2 proportions{1, 1};  // multiply a quad's width and height
        bool backdrop = false;   // a large picture, which may be shown small

        // Whether a quad shows the whole texture, times its colour.
        bool isPlain() const { return !flatTint && !pixelArt && sheetColumns * sheetRows <= 1; }
    };

    Kind kind = Kind::Quads;
    int layerId = 0;
    // Cocos Creator never draws an emitter that stops in its first step, though its particles live.
    bool isDrawn = true;
    Shared<Image> image;
    bool premultiplyTexture = true;
    bool wrapsImage = false;  // at its edges, in place of clamping
    BlendPair blend;
    BlendPair askedBlend;  // what the engine asks of OpenGL, which may be invalid
    Mat2 transform;        // turns and scales each quad about its centre
    Style style;
    Columns columns;
    std::size_t count = 0;
    GpuFrame gpu;

    // Adds an upright white sprite, for which there is room.
    void addSprite(Vec2 center, Vec2 size) {
        const std::array<float, ColumnCount> values{center.x, center.y, size.x, 0, std::bit_cast<float>(0xffffffffU),
                                                    size.y,   0};
        for (std::size_t column = 0; column < values.size(); ++column) columns[column][count] = values[column];
        ++count;
    }

    // Makes it one such sprite.
    void showOne(Vec2 center, Vec2 size) {
        kind = Kind::Sprites;
        count = 0;
        columns.reserve(ColumnCount, 1, 0);
        addSprite(center, size);
    }

    Quad quad(std::size_t i) const {
        const bool square = kind == Kind::Quads;
        return {{columns[X][i], columns[Y][i]},
                columns[Size][i],
                columns[Rotation][i],
                std::bit_cast<std::array<std::uint8_t, 4>>(columns[Color][i]),
                columns[square ? Size : Height][i],
                square ? 0 : columns[Frame][i]};
    }

    // Before `transform`. A joint has that of its strip up to the next.
    double areaOf(std::size_t i) const {
        const Quad own = quad(i);
        if (kind != Kind::Strips) return std::abs(double{own.size} * own.height);
        const bool continues = i + 1 < count && quad(i + 1).frame > own.frame;
        return continues ? std::abs(double{(quad(i + 1).center - own.center).length()} * own.height) : 0;
    }
};

// All that a renderer needs for one frame. Refill the same list each frame, and it allocates nothing.
struct DrawList {
    std::vector<Batch> batches;
};

}  // namespace mote
