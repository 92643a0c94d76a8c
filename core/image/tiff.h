#pragma once

#include <string_view>

#include "core/image/image.h"

namespace mote {

// The first page. Both throw Error if it is damaged; measure before decoding.
PixelSize measureTiff(std::string_view bytes);
// RGBA with straight alpha, top row first.
std::vector<std::uint8_t> decodeTiff(std::string_view bytes);

bool isLzwTiff(std::string_view bytes);

// Big-endian, with no compression but PackBits, and with straight alpha if any.
bool isSimpleTiff(std::string_view bytes);

}  // namespace mote
