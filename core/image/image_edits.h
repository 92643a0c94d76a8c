#pragma once

#include "core/image/image.h"

// An image that these give has no file behind it.
namespace mote {

bool isOpaque(const Image& image);
// The most that this channel is, in the pixels along the image's edge.
int strongestAtEdge(const Image& image, std::size_t channel);

// How far an image shows from its middle once it is filtered, as shares of its side. By default, all the way.
struct ImageReach {
    Vec2 box{0.5f, 0.5f};
    float radius = 1;
};
// An alpha of up to `threshold` counts as clear.
ImageReach reachOf(const Image& image, int threshold = 0);

// White, with the same alpha.
Image silhouetteOf(const Image& image);
// From `left`, `top`. What lies outside the image is clear.
Image cropped(const Image& image, int left, int top, PixelSize size);
// One cell of a grid, counted across and then down.
Image frameOf(const Image& image, int columns, int rows, int index);
// Less the same share of clear border on every side, so that its middle and its shape stay. An alpha of up to
// `threshold` counts as clear.
Image trimmed(const Image& image, int threshold = 0);
// That share of each side, about its middle. What would show at the new edge is taken from every pixel, so that it
// fades out there: from the alpha, or in an opaque image from the colour. An image that is over half as strong there
// as at its peak would lose its shape, and stays whole.
Image tightened(const Image& image, float share);
// In the middle of a clear square.
Image padded(const Image& image);
// Each pixel is the mean of those that it covers.
Image resampled(const Image& image, PixelSize size);
// With its proportions, and neither side longer than that. One that fits is only copied.
Image shrunkToFit(const Image& image, int side);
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
