#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include <array>
#include <limits>
#include "core/base/hash.h"
#include "core/image/texture_shapes.h"

// The distances and the noise that textures are painted with.
namespace mote::painting {

constexpr float kPi = std::numbers::pi_v<float>;

inline float unit(float value) { return std::clamp(value, 0.f, 1.f); }
inline float square(float value) { return value * value; }

// 0 at `from` and 1 at `to`, eased at both ends.
inline float ease(float from, float to, float value) {
    const float t = unit((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// Coverage at a signed distance from an outline (negative inside), blurred inward by up to `blur`.
inline float fill(const PixelToPaint& brush, float distance, float blur) {
    return ease(brush.pixel * 0.7f, -brush.pixel * 0.7f - blur * brush.recipe.softness, distance);
}

inline float distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const Vec2 offset = point - from;
    const float t = unit((offset.x * along.x + offset.y * along.y) / square(along.length()));
    return (offset - along * t).length();
}

inline Vec2 turned(Vec2 point, float angleRad) {
    const float c = std::cos(angleRad);
    const float s = std::sin(angleRad);
    return {point.x * c - point.y * s, point.x * s + point.y * c};
}

// Folds the plane into half of one of `arms` equal sectors, about the +y axis.
inline Vec2 folded(Vec2 point, int arms) {
    const float sector = 2 * kPi / static_cast<float>(arms);
    const float angle = std::abs(std::remainder(std::atan2(point.x, point.y), sector));
    return Vec2{std::sin(angle), std::cos(angle)} * point.length();
}

// From -1 to 1.
inline float lattice(int x, int y, int seed) {
    const std::uint32_t cell = hashPair(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y));
    return static_cast<float>(hashPair(cell, static_cast<std::uint32_t>(seed)) >> 8) / 8388608.f - 1;
}

// The four corners of a cell of that lattice.
struct NoiseCell {
    int x = std::numeric_limits<int>::min();
    int y = 0;
    int seed = 0;
    std::array<float, 4> corners{};
};

// Neighbouring pixels mostly lie in one cell, so `cell` keeps the last.
inline float noise(Vec2 point, int seed, NoiseCell& cell) {
    const auto below = [](float value) {
        const int whole = static_cast<int>(value);
        return whole - (value < static_cast<float>(whole) ? 1 : 0);
    };
    const int x = below(point.x);
    const int y = below(point.y);
    if (cell.x != x || cell.y != y || cell.seed != seed)
        cell = {x,
                y,
                seed,
                {lattice(x, y, seed), lattice(x + 1, y, seed), lattice(x, y + 1, seed), lattice(x + 1, y + 1, seed)}};
    const auto eased = [](float t) { return t * t * (3 - 2 * t); };
    const auto between = [](float from, float to, float t) { return from + t * (to - from); };
    const float u = eased(point.x - static_cast<float>(x));
    const auto& [a, b, c, d] = cell.corners;
    return between(between(a, b, u), between(c, d, u), eased(point.y - static_cast<float>(y)));
}

inline float noise(Vec2 point, int seed) {
    NoiseCell cell;
    return noise(point, seed, cell);
}

// Four octaves, each turned so that no grid shows. About -1 to 1.
inline float clouds(Vec2 point, int seed) {
    constexpr std::array kWeights{0.62f, 0.33f, 0.17f, 0.08f};
    // A shape may use two seeds that differ in their last bit.
    thread_local std::array<std::array<NoiseCell, kWeights.size()>, 2> cells;
    auto& own = cells[static_cast<std::size_t>(seed & 1)];
    float sum = 0;
    for (std::size_t octave = 0; octave < kWeights.size(); ++octave) {
        point = Vec2{point.x * 0.8f - point.y * 0.6f + 3.7f, point.x * 0.6f + point.y * 0.8f + 1.3f};
        sum += kWeights[octave] * noise(point, seed, own[octave]);
        point = point * 2.03f;
    }
    return sum;
}

}  // namespace mote::painting
