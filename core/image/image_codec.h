#pragma once

#include <string>
#include <string_view>

#include "core/image/image.h"

namespace mote {

// By signature, never by name.
ImageFormat imageFormatOf(std::string_view bytes);
std::string_view extensionOf(ImageFormat format);

// From the header alone. Both throw Error for what is no image, is damaged, or is past limits::kImageSide.
PixelSize measureImage(std::string_view bytes);
Image decodeImage(std::string bytes);

// 8-bit, non-interlaced RGBA.
std::string encodePng(const Image& image);
// The bytes that it was decoded from, or a PNG if it was not.
std::string fileBytesOf(const Image& image);

}  // namespace mote
