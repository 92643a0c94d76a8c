#pragma once

#include <algorithm>
#include <cmath>

#include "core/base/heap.h"

namespace mote {

// What moves a particle along a curve or a gradient.
enum class Driver {
    Age,    // 0 at birth, 1 at death
    Size,   // its size now
    Speed,  // its speed now
    Place,  // 0 for the first of its burst, 1 for the last
};

struct CurveInput {
    Driver driver = Driver::Age;
    // The sizes or speeds at the two ends. Under the other drivers, the start sizes of Curve::points and largePoints.
    float from = 0;
    float to = 64;

    bool operator==(const CurveInput&) const = default;
    bool isMeasured() const { return driver == Driver::Size || driver == Driver::Speed; }
    // 1 / (to - from), and finite.
    float perUnit() const { return 1 / (std::abs(to - from) < 1e-6f ? 1e-6f : to - from); }
};

// A curve ready to evaluate, as a sum of clamped cubics: that needs no search and no table, so it vectorises.
struct Ramp {
    struct Segment {
        float start;
        float perLength;
        float linear;
        float quadratic;
        float cubic;

        bool operator==(const Segment&) const = default;
    };

    float first = 1;
    List<Segment> segments{};

    bool operator==(const Ramp&) const = default;

    // Level before the first point and after the last.
    float at(float x) const {
        float value = first;
        for (const Segment& segment : segments) {
            const float s = std::clamp((x - segment.start) * segment.perLength, 0.f, 1.f);
            value += s * (segment.linear + s * (segment.quadratic + s * segment.cubic));
        }
        return value;
    }
};

}  // namespace mote
