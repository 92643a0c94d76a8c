#include "core/transform/for_engine.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/image/image_edits.h"
#include "core/model/blend.h"
#include "core/transform/byte_fade.h"

namespace mote {
namespace {

using namespace factor;

void replaceImage(Layer& layer, Image image) {
    layer.texture = {TextureSource::Embedded, layer.texture.name,
                     Shared(Image{.size = image.size, .rgba = std::move(image.rgba)})};
}

// How many times the light of a particle is multiplied by each alpha on its way to the screen.
struct AlphaPowers {
    int image = 0;
    int color = 0;
};

AlphaPowers powersIn(const EngineProfile& engine, BlendPair blend, bool premultipliedOnLoad) {
    const int bySource = blend.source == kSourceAlpha ? 1 : 0;
    const bool color =
        engine.has(Quirk::AlwaysPremultipliesColor) || (blend == kNormalBlend && !engine.has(Quirk::KeepsNormalBlend));
    return {bySource + (engine.premultiplies(premultipliedOnLoad) ? 1 : 0), bySource + (color ? 1 : 0)};
}

// Only at birth and at death: between them the product of two ramps is no ramp.
void foldOpacityIntoColors(ParticleDescription& p) {
    for (VariedColor* color : {&p.startColor, &p.endColor}) {
        for (std::size_t i = 0; i < 3; ++i) {
            color->base[i] *= std::clamp(color->base[3], 0.f, 1.f);
            color->variance[i] *= std::clamp(color->base[3], 0.f, 1.f);
        }
    }
}

void makeColorsOpaque(ParticleDescription& p) {
    for (VariedColor* color : {&p.startColor, &p.endColor}) {
        color->base[3] = 1;
        color->variance[3] = 0;
    }
}

// How many times dimmer the image is if its alpha is applied twice.
float lightLostBySquaring(const Image& image) {
    double once = 0;
    double twice = 0;
    for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
        once += image.rgba[i];
        twice += image.rgba[i] * image.rgba[i] / 255.0;
    }
    return twice > 0 ? static_cast<float>(once / twice) : 1;
}

// As far as they can go without changing their hue.
void brightenColors(ParticleDescription& p, float gain) {
    for (VariedColor* color : {&p.startColor, &p.endColor}) {
        const float room = 1 / std::max({color->base[0], color->base[1], color->base[2], 1 / gain});
        for (std::size_t i = 0; i < 3 && room > 1; ++i) color->base[i] = std::min(1.f, color->base[i] * room);
    }
}

// Makes up for an engine that applies the image's alpha `given` times, where `wanted` is meant.
void adaptImageAlpha(Layer& layer, int given, int wanted, bool coversByAlpha) {
    const Image& image = *layer.texture.imageOrStandIn();
    if (given > wanted && coversByAlpha) brightenColors(layer.particles, lightLostBySquaring(image));

    const bool needsOpaque = given > wanted && !coversByAlpha;
    const int times = needsOpaque ? wanted : wanted - given;
    if (!layer.texture.image || (times <= 0 && !needsOpaque)) return;
    Image pixels = image;
    for (int i = 0; i < times; ++i) pixels = premultiplied(pixels);
    for (std::size_t alpha = 3; needsOpaque && alpha < pixels.rgba.size(); alpha += 4) pixels.rgba[alpha] = 255;
    replaceImage(layer, std::move(pixels));
}

// Chooses the source factor that applies the colour's alpha as often as before. The image makes up for the rest.
void adaptBlend(Layer& layer, const EngineProfile& from, const EngineProfile& to) {
    ParticleDescription& p = layer.particles;
    if (from.has(Quirk::HasOwnBlendNumbers)) p.blend = fromCreatorNumbers(p.blend);
    AlphaPowers wanted = powersIn(from, p.blend, layer.texture.imageOrStandIn()->premultipliedOnLoad);
    // Covering is meant, and never a dark rim.
    if (p.blend == kStraightBlend || (p.blend == kNormalBlend && wanted.color == 1)) wanted = {1, 1};
    const bool coversByAlpha = p.blend.destination == kOneMinusSourceAlpha || p.blend.destination == kSourceAlpha;

    if ((p.blend.source == kOne || p.blend.source == kSourceAlpha) && p.blend.destination != kZero) {
        const AlphaPowers least = powersIn(to, {kOne, p.blend.destination}, true);
        const bool wouldLeaveRim = coversByAlpha && least.image >= wanted.image;
        const bool bySource = to.has(Quirk::ForcesSourceAlpha) || (wanted.color > least.color && !wouldLeaveRim);
        p.blend.source = bySource ? kSourceAlpha : kOne;
    }
    const AlphaPowers given = powersIn(to, p.blend, true);
    if (given.color < wanted.color) foldOpacityIntoColors(p);
    if (given.color > wanted.color && !coversByAlpha) makeColorsOpaque(p);

    adaptImageAlpha(layer, given.image, wanted.image, coversByAlpha);
}

// A square image is drawn alike everywhere.
void adaptShape(Layer& layer, const EngineProfile& from, const EngineProfile& to) {
    if (!layer.texture.image) return;
    const Image& image = *layer.texture.image;
    const Vec2 wanted = from.proportionsOf(image.size);
    if (wanted == to.proportionsOf(image.size)) return;
    const int side = std::max(image.size.width, image.size.height);
    ParticleDescription& p = layer.particles;
    scale(p.startSize, std::max(wanted.x, wanted.y));
    if (p.endSize.base != kSameAsStart) scale(p.endSize, std::max(wanted.x, wanted.y));
    replaceImage(layer, wanted.x == wanted.y ? resampled(image, {side, side}) : padded(image));
}

void adaptRate(Layer& layer, const EngineProfile& from, const EngineProfile& to) {
    ParticleDescription& p = layer.particles;
    if (p.ownRate == 0 && layer.source && from.has(Quirk::ReadsEmissionRate))
        p.ownRate = std::max(0.f, layer.source->emissionRate);
    if (p.maxParticles <= 0) return;
    const bool ends = p.duration != kEndless && p.duration < p.lifespan.base;
    if (p.ownRate > 0 && !to.takesRates()) {
        const auto pool = static_cast<float>(p.maxParticles);
        // A burst stops when its pool is full, and a stream is held back by it.
        if (ends) p.duration = std::min(p.duration, pool / p.ownRate);
        const float most = ends ? limits::kParticles : pool;
        p.maxParticles = static_cast<int>(std::clamp(std::round(p.ownRate * p.lifespan.base), 1.f, most));
        p.ownRate = 0;
    }
    p.maxParticles += (to.has(Quirk::EmitsOneFewer) ? 1 : 0) - (from.has(Quirk::EmitsOneFewer) ? 1 : 0);
    p.maxParticles = std::min(p.maxParticles, limits::kParticles);
}

// The engine would pile all that lies below 0 up at 0.
void keepAboveZero(Varied& value) {
    if (value.base >= std::abs(value.variance)) return;
    value.base = value.variance = std::max(0.f, value.base + std::abs(value.variance)) / 2;
}

}  // namespace

ParticleDescription withBurstProlonged(ParticleDescription p) {
    if (p.duration == kEndless || p.duration >= kShortestDrawnDuration) return p;
    const float steps = std::floor(std::max(0.f, p.duration) * 60) + 1;
    const float rate = p.ownRate > 0 ? p.ownRate : p.emissionRate();
    const float count = std::min(static_cast<float>(p.maxParticles), std::floor(rate * steps / 60));
    if (count < 1) return p;
    p.maxParticles = static_cast<int>(count);
    p.ownRate = std::round((count + 0.5f) * 60 / (count == 1 ? 1 : steps));
    // It must end before a death makes room in the pool, if it can and still be drawn at 30 frames a second.
    const float firstDeath = p.lifespan.base - std::abs(p.lifespan.variance);
    p.duration = std::max(p.duration, std::clamp(firstDeath - 1.f / 60, 0.034f, kShortestDrawnDuration));
    return p;
}

ParticleDescription withMotionAboveZero(ParticleDescription p) {
    if (Varied& speed = p.gravityMotion.speed; speed.base < 0 && p.mode == EmitterMode::Gravity) {
        speed.base = -speed.base;
        p.angle.base += 180;
    }
    keepAboveZero(p.gravityMotion.speed);
    keepAboveZero(p.radiusMotion.startRadius);
    if (p.radiusMotion.endRadius.base != kSameAsStart) keepAboveZero(p.radiusMotion.endRadius);
    return p;
}

Layer adaptedFor(Layer layer, const EngineProfile& engine) {
    const EngineProfile& from = profileOf(layer.madeFor);
    adaptRate(layer, from, engine);
    if (from.target == engine.target) return layer;
    const auto gains = [&](Quirk quirk) { return engine.has(quirk) && !from.has(quirk); };
    if (from.has(Quirk::IgnoresFlip)) layer.particles.yFlip = 1;
    if (!from.has(Quirk::TruncatesWithConfigName)) layer.hasConfigName = false;
    adaptShape(layer, from, engine);
    adaptBlend(layer, from, engine);
    if (gains(Quirk::HidesFirstStepBurst)) layer.particles = withBurstProlonged(layer.particles);
    if (gains(Quirk::ClampsMotion)) layer.particles = withMotionAboveZero(layer.particles);
    if (from.colorSteps == ColorSteps::Exact && engine.colorSteps != ColorSteps::Exact)
        layer = withColorsFitted(std::move(layer), engine.colorSteps);
    // A component has no rate unless it is given one.
    if (ParticleDescription& p = layer.particles; engine.loads("prefab") && p.ownRate == 0)
        p.ownRate = std::min(p.emissionRate(), limits::kMagnitude);
    layer.madeFor = engine.target;
    return layer;
}

bool isShownAdapted(const Layer& layer, const EngineProfile& engine) {
    return !layer.source && layer.madeFor != engine.target && (engine.playsPlists() || layer.madeFor != kCocos2dX);
}

}  // namespace mote
