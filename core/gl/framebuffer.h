#pragma once

#include "core/gl/handle.h"
#include "core/model/image.h"
#include "core/model/values.h"

namespace mote {

// A picture to draw into. Like a game's screen, it keeps an alpha channel for blending but shows as opaque.
class Framebuffer {
public:
    // Makes it the target of drawing, at this size and filled with this colour. Throws Error if it is too large.
    void begin(PixelSize size, const Color& background);

    PixelSize size() const { return size_; }
    // Its first row is the bottom one.
    unsigned texture() const { return texture_.name(); }
    Image read() const;

private:
    Handle texture_;
    Handle framebuffer_;
    PixelSize size_;
};

}  // namespace mote
