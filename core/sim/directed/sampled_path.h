#pragma once

#include <array>

#include "core/model/values/paths.h"

namespace mote {

// Points that are evenly spaced along a path, from its start to its end.
struct SampledPath {
    static constexpr std::size_t kPieces = 1024;

    std::array<float, kPieces + 1> xs{};
    std::array<float, kPieces + 1> ys{};
    float length = 0;

    bool operator==(const SampledPath&) const = default;

    // A share of the length is held between 0 and 1.
    Vec2 at(float share) const;
    // Counter-clockwise from +x.
    float headingDegAt(float share) const;
};

// Any kind of path as a drawn one. If it is closed, its last point is its first again.
List<PathPoint> bezierPointsOf(const PathGeometry& path);
Vec2 pointBetween(const PathPoint& from, const PathPoint& to, float t);

SampledPath sample(const PathGeometry& path);

}  // namespace mote
