#pragma once

#include "core/image/image.h"

// Each gives a new image, with no file behind it.
namespace mote {

// White, with the same alpha.
Image silhouetteOf(const Image& image);
// From `left`, `top`. What lies outside the image is clear.
Image cropped(const Image& image, int left, int top, PixelSize size);
// One cell of a grid, counted across and then down.
Image frameOf(const Image& image, int columns, int rows, int index);
// Less the same share of clear border on every side, so that its middle and its shape stay.
Image trimmed(const Image& image);
// In the middle of a clear square.
Image padded(const Image& image);
// Each pixel is the mean of those that it covers.
Image resampled(const Image& image, PixelSize size);
// A quarter turn counter-clockwise.
Image turned(const Image& image);

// Clear pixels take the colour of their neighbours that are not, so that filtering straight alpha leaves no dark
// fringe.
Image withColorsBled(Image image);

// Changes `onto`, within which `part` must lie.
void paste(Image& onto, const Image& part, int left, int top);

// With each colour multiplied by its alpha, by cocos2d-x's rounding.
Image premultiplied(const Image& image);

}  // namespace mote
