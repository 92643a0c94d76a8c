#pragma once

#include <vector>

#include "core/base/geometry.h"
#include "core/base/values.h"

namespace mote {

// What moves a particle along a curve or a gradient.
enum class Driver {
    Age,    // 0 at birth, 1 at death
    Size,   // its size now
    Speed,  // its speed now
    Place,  // 0 for the first of its burst, 1 for the last
};

enum class Easing { Linear, Smooth, Stepped };

struct CurveInput {
    Driver driver = Driver::Age;
    // The sizes or speeds at the two ends. Under the other drivers, the start sizes of Curve::points and largePoints.
    float from = 0;
    float to = 64;

    bool operator==(const CurveInput&) const = default;
    bool isMeasured() const { return driver == Driver::Size || driver == Driver::Speed; }
    // 1 / (to - from), and finite.
    float perUnit() const;
};

// Points have x from 0 to 1. With none, the curve is off.
struct Curve {
    std::vector<Vec2> points{};
    std::vector<Vec2> largePoints{};  // if any, each particle blends the two curves by its start size
    Easing easing = Easing::Linear;
    CurveInput input{};

    bool operator==(const Curve&) const = default;
};

struct ColorStop {
    float position = 0;
    Color color{1, 1, 1, 1};

    bool operator==(const ColorStop&) const = default;
};

using Gradient = std::vector<ColorStop>;

// Each particle picks one of them at birth. With none, they are off.
struct Gradients {
    std::vector<Gradient> picks{};
    Easing easing = Easing::Linear;
    CurveInput input{};

    bool operator==(const Gradients&) const = default;
};

// A curve ready to evaluate, as a sum of clamped cubics: that needs no search and no table, so it vectorises.
class Ramp {
public:
    struct Segment {
        float start;
        float perLength;
        float linear;
        float quadratic;
        float cubic;
    };

    Ramp() = default;
    // The points may be in any order. A smooth ramp never overshoots them.
    Ramp(std::vector<Vec2> points, Easing easing);
    Ramp(const Gradient& gradient, std::size_t channel, Easing easing);

    // Level before the first point and after the last.
    float at(float x) const;

    float first() const { return first_; }
    const std::vector<Segment>& segments() const { return segments_; }

private:
    float first_ = 1;
    std::vector<Segment> segments_;
};

Color colorAt(const Gradient& gradient, Easing easing, float position);

}  // namespace mote
