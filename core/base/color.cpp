#include "core/base/color.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace mote {

std::uint8_t toByte(float channel) {
    // Every pixel of a texture comes this way, and lround is a slow call.
    const double level = channel > 0 ? std::min(channel, 1.f) * 255 : 0;
    return static_cast<std::uint8_t>(static_cast<int>(2 * level + 1) / 2);
}

float channelOfByte(int level) {
    return static_cast<float>(std::min(1.0, std::ceil(level * (1e4 + 1e-6) / 255) / 1e4));
}

std::optional<Color> parseHexColor(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 6) return std::nullopt;
    const std::size_t digits = text.size() / 3;
    Color color{0, 0, 0, 1};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const char* first = &text[channel * digits];
        unsigned level = 0;
        if (std::from_chars(first, first + digits, level, 16).ptr != first + digits) return std::nullopt;
        color[channel] = static_cast<float>(level) / (digits == 1 ? 15.f : 255.f);
    }
    return color;
}

std::string toHex(const Color& color) {
    return fmt::format("{:02X}{:02X}{:02X}", toByte(color[0]), toByte(color[1]), toByte(color[2]));
}

}  // namespace mote
