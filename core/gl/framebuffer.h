#pragma once

#include "core/base/color.h"
#include "core/gl/handle.h"
#include "core/image/image.h"

namespace mote {

// A picture to draw into. Like a game's screen, it keeps an alpha channel for blending but shows as opaque.
class Framebuffer {
public:
    // With floats nothing is rounded, and alpha is the share of the background that still shows.
    enum class Depth { Bytes, Floats };

    Framebuffer() = default;

    explicit Framebuffer(Depth depth) : depth_(depth) {}

    Depth depth() const { return depth_; }

    // Makes it the target of drawing, at this size and filled with this colour. Throws Error if it is too large.
    void begin(PixelSize size, const Color& background);

    PixelSize size() const { return size_; }
    // Its first row is the bottom one.
    unsigned texture() const { return texture_.name(); }
    Image read() const;
    // Bottom row first, with the alpha that blending left.
    std::vector<std::uint8_t> readAsStored() const;

    // Top row first. Added light may be above 1.
    std::vector<Color> readFloats() const;

private:
    Depth depth_ = Depth::Bytes;
    Handle texture_;
    Handle framebuffer_;
    PixelSize size_;
};

}  // namespace mote
