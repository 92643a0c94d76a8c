#include "core/transform/byte_fade.h"

#include <algorithm>

#include "core/base/color.h"

namespace mote {
namespace {

constexpr float kFps = 60;
constexpr std::size_t kAlpha = 3;

float stepsIn(float seconds) { return std::max(1.f, seconds * kFps); }

bool fadesOut(const ParticleDescription& p) {
    const float endSize = p.endSize.base == kSameAsStart ? p.startSize.base : p.endSize.base;
    return p.endColor.base[kAlpha] < 0.05f && p.startColor.base[kAlpha] > 0.05f && endSize >= 1;
}

// One particle's opacity, in levels.
struct Fade {
    float start;
    float slope;  // a step
    float steps;

    float at(float share) const { return std::clamp(start + slope * steps * share, 0.f, 255.f); }
};

// Of particles from all over the ranges of lifespan and opacity.
std::vector<Fade> sampleFades(const ParticleDescription& p, ColorSteps steps) {
    const auto levelOf = [](const VariedColor& color, float deviation) {
        return 255 * std::clamp(color.base[kAlpha] + color.variance[kAlpha] * deviation, 0.f, 1.f);
    };
    std::vector<Fade> fades;
    for (const float lifeDeviation : {-1.f, -0.75f, -0.5f, -0.25f, 0.f, 0.25f, 0.5f, 0.75f, 1.f}) {
        for (const float deviation : {-0.9f, 0.f, 0.9f}) {
            const float count = stepsIn(p.lifespan.base + p.lifespan.variance * lifeDeviation);
            const float start = levelOf(p.startColor, deviation);
            fades.push_back({start, levelsKept((levelOf(p.endColor, 0) - start) / count, steps), count});
        }
    }
    return fades;
}

// The eye forgives a fade that is a little dim or quick, but not a particle that pops out.
float errorOf(const std::vector<Fade>& shown, const std::vector<Fade>& wanted, float gain) {
    constexpr float kPopWeight = 40;
    const auto squared = [](float x) { return x * x; };
    float sum = 0;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        for (const float share : {0.25f, 0.5f, 0.75f}) sum += squared(gain * shown[i].at(share) - wanted[i].at(share));
        sum += kPopWeight * squared(std::max(0.f, gain * shown[i].at(1) - wanted[i].at(1)));
        // The densest part of the image cannot gain.
        sum += squared(shown[i].start - wanted[i].start) / 4;
    }
    return sum;
}

// Aiming half a level a step higher makes truncating round.
void offsetTruncation(ParticleDescription& p) {
    const float half = stepsIn(p.lifespan.base) / 2 / 255;
    for (std::size_t i = 0; i < 4; ++i) {
        float& end = p.endColor.base[i];
        // Less than that would only make half of the particles fall by a whole level.
        if (std::abs(p.endColor.variance[i]) < half) p.endColor.variance[i] = 0;
        const bool moves = end != p.startColor.base[i] || p.startColor.variance[i] != 0;
        if (moves) end = channelOfByte(toByte(end + half));
    }
}

Image denser(Image image, float gain) {
    for (std::size_t i = kAlpha; i < image.rgba.size(); i += 4)
        image.rgba[i] = toByte(static_cast<float>(image.rgba[i]) / 255 * gain);
    return {.size = image.size, .rgba = std::move(image.rgba)};
}

}  // namespace

FadeOutcome fadeOutcome(const ParticleDescription& particles, ColorSteps steps) {
    if (!fadesOut(particles)) return {};
    const std::vector<Fade> fades = sampleFades(particles, steps);
    float leftOver = 0;
    float seen = 0;
    for (const Fade& fade : fades) {
        leftOver = std::max(leftOver, fade.at(1) / 255 - particles.endColor.base[kAlpha]);
        seen += fade.slope < 0 ? std::min(1.f, fade.start / -fade.slope / fade.steps) : 1;
    }
    return {leftOver, seen / static_cast<float>(fades.size())};
}

Layer withColorsFitted(Layer layer, ColorSteps steps) {
    ParticleDescription& p = layer.particles;
    const bool fades = fadesOut(p);
    const std::vector<Fade> wanted = sampleFades(p, ColorSteps::Exact);
    const float plainEnd = p.endColor.base[kAlpha];
    if (steps == ColorSteps::Truncated) offsetTruncation(p);
    if (!fades) return layer;

    const Varied start{std::min(1.f, p.startColor.base[kAlpha]), p.startColor.variance[kAlpha]};
    ParticleDescription tried = p;
    float leastError = std::numeric_limits<float>::max();
    for (const float end : {plainEnd, tried.endColor.base[kAlpha]}) {
        for (const float varianceKept : {1.f, 0.f}) {
            for (int level = toByte(start.base); level > 0; --level) {
                const float share = channelOfByte(level) / start.base;
                tried.startColor.base[kAlpha] = channelOfByte(level);
                tried.startColor.variance[kAlpha] = channelOfByte(toByte(start.variance * share * varianceKept));
                tried.endColor.base[kAlpha] = end;
                const float error = errorOf(sampleFades(tried, steps), wanted, 1 / share);
                if (error >= leastError) continue;
                leastError = error;
                p.startColor = tried.startColor;
                p.endColor = tried.endColor;
            }
        }
    }
    const float gain = start.base / p.startColor.base[kAlpha];
    if (gain > 1.02f && layer.texture.image)
        layer.texture = {TextureSource::Embedded, layer.texture.name, Shared(denser(*layer.texture.image, gain))};
    return layer;
}

}  // namespace mote
