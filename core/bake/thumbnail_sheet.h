#pragma once

#include "core/gl/renderer.h"
#include "core/model/effect.h"

namespace mote {

// One sheet of labelled thumbnails, filled in reading order. Needs a current OpenGL context.
class ThumbnailSheet {
public:
    // Thumbnails shrink so that the sheet stays within 4,096 pixels a side. Throws Error if they cannot.
    explicit ThumbnailSheet(std::size_t count);

    void add(const Effect& effect, std::string_view label);
    // A labelled blank, for a file that cannot be opened.
    void addBroken(std::string_view label);

    const Image& sheet() const { return sheet_; }

private:
    void place(std::string_view label, const Color& color);

    int columns_;
    PixelSize tile_;
    int placed_ = 0;
    Image sheet_;
    Renderer renderer_;
    Framebuffer picture_;
};

}  // namespace mote
