#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

// Each particle gets base + variance * r, with r uniform in [-1, 1).
struct Varied {
    float base = 0;
    float variance = 0;

    bool operator==(const Varied&) const = default;
};

inline void scale(Varied& value, float factor) { value = {value.base * factor, value.variance * factor}; }

// Red, green, blue and alpha. Normally from 0 to 1, though files hold other values too.
using Color = std::array<float, 4>;

struct VariedColor {
    Color base{1, 1, 1, 1};
    Color variance{};

    bool operator==(const VariedColor&) const = default;
};

// The nearest of the 256 levels.
std::uint8_t toByte(float channel);

// RRGGBB or RGB, with or without a leading #. The colour is opaque.
std::optional<Color> parseHexColor(std::string_view text);
std::string toHex(const Color& color);

// Combines lambdas into one visitor for std::visit.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace mote
