#pragma once

#include <algorithm>
#include <cmath>

namespace mote {

// cocos2d-x's own constant, which decides how its angles round.
constexpr float kRadPerDeg = 0.01745329252f;

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::sqrt(x * x + y * y); }
};

// A linear map, given by where it takes the two axes.
struct Mat2 {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};

    bool operator==(const Mat2&) const = default;
    Vec2 operator*(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    Mat2 operator*(const Mat2& first) const { return {*this * first.xAxis, *this * first.yAxis}; }
    float determinant() const { return xAxis.x * yAxis.y - xAxis.y * yAxis.x; }
};

struct Rect {
    Vec2 min{};
    Vec2 max{};

    bool operator==(const Rect&) const = default;
    Vec2 center() const { return (min + max) * 0.5f; }
    Vec2 size() const { return max - min; }
    bool contains(Vec2 point) const { return including(point) == *this; }
    Rect including(Vec2 point) const {
        return {{std::min(min.x, point.x), std::min(min.y, point.y)},
                {std::max(max.x, point.x), std::max(max.y, point.y)}};
    }
};

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

inline Vec2 toVec2(PixelSize size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

}  // namespace mote
