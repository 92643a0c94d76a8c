#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

// Red, green, blue and alpha. Normally from 0 to 1, though files hold other values too.
using Color = std::array<float, 4>;

// The nearest of the 256 levels.
std::uint8_t toByte(float channel);

// A short decimal that gives this level again, whether it is rounded or truncated.
float channelOfByte(int level);

// RRGGBB or RGB, with or without a leading #. The colour is opaque.
std::optional<Color> parseHexColor(std::string_view text);
std::string toHex(const Color& color);

}  // namespace mote
