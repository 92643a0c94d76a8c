#pragma once

#include <tuple>

#include "core/base/geometry.h"
#include "core/base/heap.h"

namespace mote {

enum class PathKind { None, Drawn, Rectangle, Ellipse, Polygon, Star };

// A point of a Bézier path. Its two handles are measured from it.
struct PathPoint {
    float x = 0;
    float y = 0;
    float inX = 0;
    float inY = 0;
    float outX = 0;
    float outY = 0;

    bool operator==(const PathPoint&) const = default;
    static constexpr std::tuple kColumns{&PathPoint::x,   &PathPoint::y,    &PathPoint::inX,
                                         &PathPoint::inY, &PathPoint::outX, &PathPoint::outY};

    Vec2 at() const { return {x, y}; }
    Vec2 in() const { return {inX, inY}; }
    Vec2 out() const { return {outX, outY}; }
};

// In points from its layer's place. A shape starts at its top and runs clockwise.
struct PathGeometry {
    PathKind kind = PathKind::None;
    List<PathPoint> points{};  // of a drawn one
    bool closed = false;
    Vec2 center{};        // of a shape
    Vec2 size{240, 120};  // its whole width and height
    float corner = 24;    // a rectangle's radius
    int sides = 5;        // or the points of a star
    float inner = 0.5f;   // a star's inner radius, as a share of the outer

    bool operator==(const PathGeometry&) const = default;

    bool exists() const { return kind != PathKind::None; }
    bool isShape() const { return exists() && kind != PathKind::Drawn; }
};

// Of a drawn path, only its points count.
inline Rect boundsOf(const PathGeometry& path) {
    if (path.isShape()) return {path.center - path.size * 0.5f, path.center + path.size * 0.5f};
    Rect bounds = path.points.empty() ? Rect() : Rect{path.points[0].at(), path.points[0].at()};
    for (const PathPoint& point : path.points) bounds = bounds.including(point.at());
    return bounds;
}

enum class Pace { Once, Repeat, ToAndFro, Keyed };

// How a layer or a group moves along a path.
struct Travel {
    PathGeometry path{};
    Pace pace = Pace::Once;
    float time = 1.5f;   // s from end to end
    float progress = 0;  // percent of the way, if it is keyed
    bool turns = false;  // its right side points along the path

    bool operator==(const Travel&) const = default;

    // Seconds after which it is back where it was; 0 if it never is by itself.
    float period() const {
        if (!path.exists() || pace == Pace::Once || pace == Pace::Keyed) return 0;
        return pace == Pace::ToAndFro ? 2 * time : time;
    }
};

}  // namespace mote
