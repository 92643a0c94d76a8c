#pragma once

#include <vector>

#include "core/base/color.h"
#include "core/base/geometry.h"
#include "core/model/values/ramp.h"

namespace mote {

enum class Easing { Linear, Smooth, Stepped };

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

// The points may be in any order. A smooth ramp never overshoots them.
Ramp rampOf(std::vector<Vec2> points, Easing easing);
Ramp rampOf(const Gradient& gradient, std::size_t channel, Easing easing);

Color colorAt(const Gradient& gradient, Easing easing, float position);

}  // namespace mote
