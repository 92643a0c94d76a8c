#include "core/transform/hue.h"

#include <set>
#include "core/model/direction/keying.h"

namespace mote {
namespace {

float wrapped(float value, float period) { return value - period * std::floor(value / period); }
float tidy(float channel) { return std::round(channel * 1e4f) / 1e4f; }

// Every 120° the channels change places. Between those, each takes a share of two.
Color shiftedVariance(const Color& variance, float angleDeg) {
    const float thirds = wrapped(angleDeg / 120, 3);
    const auto whole = static_cast<std::size_t>(thirds);
    Color shifted = variance;
    for (std::size_t i = 0; i < 3; ++i) {
        shifted[i] = tidy(std::lerp(std::abs(variance[(i + 6 - whole) % 3]), std::abs(variance[(i + 5 - whole) % 3]),
                                    thirds - std::floor(thirds)));
    }
    return shifted;
}

// Each of the three curves gets a point wherever any has one.
void shiftCurves(LifeExtensions& life, float angleDeg) {
    const std::array curves{&life.red, &life.green, &life.blue};
    std::set<float> places;
    Curve model;
    std::array<Ramp, 3> ramps;
    for (std::size_t i = 0; i < 3; ++i) {
        if (curves[i]->points.empty()) continue;
        model = {.easing = curves[i]->easing, .input = curves[i]->input};
        ramps[i] = rampOf(curves[i]->points, model.easing);
        for (const Vec2 point : curves[i]->points) places.insert(point.x);
    }
    const auto differs = [&](const Curve* curve) {
        return !curve->points.empty() && (curve->input != model.input || !curve->largePoints.empty());
    };
    if (places.empty() || places.size() > 64 || std::ranges::any_of(curves, differs)) return;
    for (Curve* curve : curves) *curve = model;
    for (const float x : places) {
        const Color color = hueShifted(Color{ramps[0].at(x), ramps[1].at(x), ramps[2].at(x), 1}, angleDeg);
        for (std::size_t i = 0; i < 3; ++i) curves[i]->points.push_back({x, color[i]});
    }
}

}  // namespace

Color hueShifted(Color color, float angleDeg) {
    const auto [red, green, blue, alpha] = color;
    const float most = std::max({red, green, blue});
    const float chroma = most - std::min({red, green, blue});
    if (chroma == 0 || !std::isfinite(chroma)) return color;
    float sixths = (green - blue) / chroma;
    if (most == green) sixths = 2 + (blue - red) / chroma;
    if (most == blue) sixths = 4 + (red - green) / chroma;
    const auto channel = [&](float offset) {
        const float k = wrapped(offset + sixths + angleDeg / 60, 6);
        return tidy(most - chroma * std::clamp(std::min(k, 4 - k), 0.f, 1.f));
    };
    return {channel(5), channel(3), channel(1), alpha};
}

Layer hueShifted(Layer layer, float angleDeg) {
    if (wrapped(angleDeg, 360) == 0) return layer;
    ParticleDescription& p = layer.particles;
    for (VariedColor* color : {&p.startColor, &p.endColor})
        *color = {hueShifted(color->base, angleDeg), shiftedVariance(color->variance, angleDeg)};
    for (Gradient& gradient : p.extensions.life.gradients.picks) {
        for (ColorStop& stop : gradient) stop.color = hueShifted(stop.color, angleDeg);
    }
    shiftCurves(p.extensions.life, angleDeg);
    for (Track& track : p.extensions.tracks) {
        if (kindOf(propertyWith(track.setting)) != ValueKind::Color) continue;
        for (Key& key : track.keys) key.value = hueShifted(key.value, angleDeg);
    }
    return layer;
}

void shiftHues(Direction& direction, float angleDeg) {
    for (EffectParameter& parameter : direction.parameters) {
        if (parameter.kind == ValueKind::Color && wrapped(angleDeg, 360) != 0)
            parameter.value = hueShifted(parameter.value, angleDeg);
    }
}

}  // namespace mote
