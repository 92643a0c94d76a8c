#include "core/model/curve.h"

namespace mote {
namespace {

constexpr float kTiny = 1e-6f;

float slopeBetween(Vec2 a, Vec2 b) { return b.x - a.x < kTiny ? 0 : (b.y - a.y) / (b.x - a.x); }

// The harmonic mean of the slopes on either side keeps a cubic monotone (Fritsch and Butland). The ends are level.
float tangentAt(const std::vector<Vec2>& points, std::size_t i) {
    if (i == 0 || i + 1 == points.size()) return 0;
    const float before = slopeBetween(points[i - 1], points[i]);
    const float after = slopeBetween(points[i], points[i + 1]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

std::vector<Vec2> channelOf(const Gradient& gradient, std::size_t channel) {
    std::vector<Vec2> points;
    for (const ColorStop& stop : gradient) points.push_back({stop.position, stop.color[channel]});
    return points;
}

}  // namespace

Ramp rampOf(std::vector<Vec2> points, Easing easing) {
    Ramp ramp;
    std::ranges::stable_sort(points, {}, &Vec2::x);
    if (!points.empty()) ramp.first = points[0].y;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec2 span = points[i + 1] - points[i];
        if (span.y == 0) continue;
        if (easing == Easing::Stepped || span.x < kTiny) {
            // A hair early, so that rounding never delays a step by a whole frame.
            ramp.segments.push_back({points[i + 1].x - kTiny, 1e20f, span.y, 0, 0});
        } else if (easing == Easing::Linear) {
            ramp.segments.push_back({points[i].x, 1 / span.x, span.y, 0, 0});
        } else {
            const float in = tangentAt(points, i) * span.x;
            const float out = tangentAt(points, i + 1) * span.x;
            ramp.segments.push_back({points[i].x, 1 / span.x, in, 3 * span.y - 2 * in - out, in + out - 2 * span.y});
        }
    }
    return ramp;
}

Ramp rampOf(const Gradient& gradient, std::size_t channel, Easing easing) {
    return rampOf(channelOf(gradient, channel), easing);
}

Color colorAt(const Gradient& gradient, Easing easing, float position) {
    Color color;
    for (std::size_t channel = 0; channel < color.size(); ++channel)
        color[channel] = rampOf(gradient, channel, easing).at(position);
    return color;
}

}  // namespace mote
