#pragma once

#include <string_view>

#include "core/image/image.h"

// With libjpeg-turbo, since a damaged JPEG can make stb_image 2.27 read freed memory.
namespace mote {

// Both throw Error if it is damaged; measure before decoding.
PixelSize measureJpeg(std::string_view bytes);
// RGBA, top row first.
std::vector<std::uint8_t> decodeJpeg(std::string_view bytes);

}  // namespace mote
