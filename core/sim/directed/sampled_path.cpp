#include "core/sim/directed/sampled_path.h"

#include "core/sim/passes.h"

namespace mote {
namespace {

// The length of a handle that makes a quarter of a unit circle.
constexpr float kQuarterHandle = 0.5522848f;

List<PathPoint> roundedRectangle(Vec2 half, Vec2 radii) {
    const Vec2 flat = half - radii;
    const Vec2 k = radii * kQuarterHandle;
    return {{0, half.y},
            {flat.x, half.y, 0, 0, k.x, 0},
            {half.x, flat.y, 0, k.y},
            {half.x, -flat.y, 0, 0, 0, -k.y},
            {flat.x, -half.y, k.x, 0},
            {-flat.x, -half.y, 0, 0, -k.x, 0},
            {-half.x, -flat.y, 0, -k.y},
            {-half.x, flat.y, 0, 0, 0, k.y},
            {-flat.x, half.y, -k.x, 0}};
}

// Every second corner lies at `inner` of the radius.
List<PathPoint> corners(Vec2 half, int count, float inner) {
    List<PathPoint> points;
    for (int i = 0; i < count; ++i) {
        const Vec2 unit = direction((90 - 360 * static_cast<float>(i) / static_cast<float>(count)) * kRadPerDeg) *
                          (i % 2 == 0 ? 1 : inner);
        points.push_back({unit.x * half.x, unit.y * half.y});
    }
    return points;
}

List<PathPoint> shapeAboutOrigin(const PathGeometry& path) {
    const Vec2 half = Vec2{std::abs(path.size.x), std::abs(path.size.y)} * 0.5f;
    const int sides = std::clamp(path.sides, 3, 32);
    if (path.kind == PathKind::Polygon) return corners(half, sides, 1);
    if (path.kind == PathKind::Star) return corners(half, 2 * sides, path.inner);
    const float radius = std::clamp(path.corner, 0.f, std::min(half.x, half.y));
    return roundedRectangle(half, path.kind == PathKind::Ellipse ? half : Vec2{radius, radius});
}

// The piece that holds a share, and how far into it that is.
std::pair<std::size_t, float> pieceAt(float share) {
    const float place = share > 0 ? std::min(share, 1.f) * SampledPath::kPieces : 0;
    const std::size_t piece = std::min(static_cast<std::size_t>(place), SampledPath::kPieces - 1);
    return {piece, place - static_cast<float>(piece)};
}

}  // namespace

Vec2 SampledPath::at(float share) const {
    const auto [i, within] = pieceAt(share);
    return Vec2{xs[i], ys[i]} * (1 - within) + Vec2{xs[i + 1], ys[i + 1]} * within;
}

float SampledPath::headingDegAt(float share) const {
    const std::size_t i = pieceAt(share).first;
    return headingDeg({xs[i + 1] - xs[i], ys[i + 1] - ys[i]});
}

List<PathPoint> bezierPointsOf(const PathGeometry& path) {
    List<PathPoint> points = path.isShape() ? shapeAboutOrigin(path) : path.points;
    if (points.empty()) points.emplace_back();
    if (path.isShape()) {
        for (PathPoint& point : points) point.x += path.center.x, point.y += path.center.y;
    }
    if (path.isShape() || path.closed) points.push_back(points.front());
    return points;
}

Vec2 pointBetween(const PathPoint& from, const PathPoint& to, float t) {
    const float s = 1 - t;
    return from.at() * (s * s * s) + (from.at() + from.out()) * (3 * s * s * t) +
           (to.at() + to.in()) * (3 * s * t * t) + to.at() * (t * t * t);
}

SampledPath sample(const PathGeometry& path) {
    constexpr int kChordsACurve = 128;
    const List<PathPoint> points = bezierPointsOf(path);
    List<Vec2> line{points[0].at()};
    List<double> lengths{0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const int chords = points[i - 1].out() == Vec2{} && points[i].in() == Vec2{} ? 1 : kChordsACurve;
        for (int chord = 1; chord <= chords; ++chord) {
            const Vec2 next =
                pointBetween(points[i - 1], points[i], static_cast<float>(chord) / static_cast<float>(chords));
            lengths.push_back(lengths.back() + (next - line.back()).length());
            line.push_back(next);
        }
    }
    SampledPath sampled{.length = static_cast<float>(lengths.back())};
    for (std::size_t i = 0, end = 0; i <= SampledPath::kPieces; ++i) {
        const double along = lengths.back() * static_cast<double>(i) / SampledPath::kPieces;
        while (end + 1 < line.size() && lengths[end] < along) ++end;
        Vec2 point = line[end];
        if (lengths[end] > along && end > 0)
            point = point + (line[end - 1] - point) *
                                static_cast<float>((lengths[end] - along) / (lengths[end] - lengths[end - 1]));
        sampled.xs[i] = point.x;
        sampled.ys[i] = point.y;
    }
    return sampled;
}

}  // namespace mote
