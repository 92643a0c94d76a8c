#include "core/compile/resolve.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/limits.h"
#include "core/model/property.h"

namespace mote {
namespace {

void cutFractions(RadiusMotion& motion) {
    for (Varied* value : {&motion.startRadius, &motion.endRadius, &motion.orbitSpeed})
        value->base = std::trunc(value->base);
}

void cutToBytes(ParticleDescription& p) {
    for (Color* color : {&p.startColor.base, &p.startColor.variance, &p.endColor.base, &p.endColor.variance}) {
        for (float& channel : *color)
            channel = static_cast<float>(std::trunc(asWritten(std::clamp(channel, 0.f, 1.f)) * 255) / 255);
    }
}

int factorReadBy(const EngineProfile& engine, int number, int inPlaceOfZero) {
    if (number == factor::kZero && engine.has(Quirk::ReplacesZeroFactors)) return inPlaceOfZero;
    return !findBlendFactor(number) && engine.has(Quirk::ReplacesInvalidFactors) ? factor::kOne : number;
}

void adaptBlend(ResolvedLayer& layer) {
    BlendPair& blend = layer.particles.blend;
    // cocos2d-x adapts this one pair, and no other, to the texture.
    if (blend == kNormalBlend && !layer.engine->has(Quirk::KeepsNormalBlend)) {
        layer.premultiplyColor = layer.premultiplyTexture;
        if (!layer.premultiplyTexture) blend = kStraightBlend;
    }
    // One and zero switch blending off.
    if (layer.engine->has(Quirk::ForcesSourceAlpha) && blend != BlendPair{factor::kOne, factor::kZero})
        blend.source = factor::kSourceAlpha;
}

Layer withinLimits(const Layer& layer) {
    Layer sane = withoutHiddenExtensions(withNumbersWithin(layer, limits::kMagnitude));
    ParticleDescription& p = sane.particles;
    p.maxParticles = std::clamp(p.maxParticles, 0, limits::kParticles);
    p.extensions.emission.warmUp = std::clamp(p.extensions.emission.warmUp, 0.f, limits::kWarmUp);
    p.extensions.looks.stepRate = std::clamp(p.extensions.looks.stepRate, 0.f, limits::kStepRate);
    return sane;
}

ResolvedLayer resolveValues(const Layer& layer, const Effect& effect) {
    const bool triggered = parentOf(effect, layer) != nullptr;
    Layer sane = withinLimits(layer);
    if (triggered) sane.particles.positionType = PositionType::Free;
    const bool extended = isExtended(sane, effect);
    const EngineProfile& engine = profileOf(extended ? kMoteRules : effect.target);
    const Texture& texture = layer.texture;
    const Shared<Image>& image =
        texture.hidden && engine.has(Quirk::PrefersEmbedded) ? texture.hidden : texture.imageOrStandIn();

    ResolvedLayer resolved{.particles = valuesReadBy(engine, sane),
                           .engine = &engine,
                           .image = image,
                           .spawnImage = layer.spawnImage.image ? layer.spawnImage.image : image,
                           .extended = extended,
                           .triggered = triggered,
                           .premultiplyTexture = !engine.has(Quirk::PremultipliesNothing) &&
                                                 (image->premultipliedOnLoad || engine.has(Quirk::PremultipliesAll)),
                           .seed = sane.seed,
                           .offset = sane.offset,
                           .delay = sane.delay,
                           .path = sane.path};
    if (engine.has(Quirk::KeepsAspect)) {
        const Vec2 sides = toVec2(image->size);
        resolved.proportions = sides * (1 / std::max(sides.x, sides.y));
    }
    adaptBlend(resolved);
    return resolved;
}

}  // namespace

double asWritten(float number) {
    std::array<char, 32> text{};
    double parsed = number;
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr, parsed);
    return parsed;
}

ParticleDescription valuesReadBy(const EngineProfile& engine, const Layer& layer) {
    ParticleDescription p = layer.particles;
    if (layer.hasConfigName && engine.has(Quirk::TruncatesWithConfigName)) cutFractions(p.radiusMotion);
    if (engine.has(Quirk::IgnoresFlip)) p.yFlip = 1;
    if (engine.has(Quirk::IgnoresEndRadiusVariance)) p.radiusMotion.endRadius.variance = 0;
    if (engine.has(Quirk::ColorsAreBytes)) cutToBytes(p);
    p.blend = {factorReadBy(engine, p.blend.source, factor::kSourceAlpha),
               factorReadBy(engine, p.blend.destination, factor::kOneMinusSourceAlpha)};
    if (!layer.source) return p;
    if (layer.source->emissionRate != 0 && engine.has(Quirk::ReadsEmissionRate))
        p.extensions.emission.rate = std::max(0.f, layer.source->emissionRate);
    if (layer.source->hasLooseFlag && engine.has(Quirk::WantsExactFlags)) p.gravityMotion.faceDirection = false;
    return p;
}

ResolvedLayer resolve(const Layer& layer, const Effect& effect) {
    ResolvedLayer resolved = resolveValues(layer, effect);
    resolved.onGpu = resolved.particles.extensions.space.onGpu && gpuObstacles(layer, effect).empty();
    return resolved;
}

std::vector<std::string> gpuObstacles(const Layer& layer, const Effect& effect) {
    std::vector<std::string> obstacles;
    for (const Property& property : properties()) {
        if (!property.gpuObstacle.empty() && property.appliesTo(layer) &&
            property.get(layer) != property.defaultValue())
            obstacles.emplace_back(property.gpuObstacle);
    }
    for (const Property* feature : featuresOf(layer)) {
        if (!feature->closedForm) obstacles.emplace_back(feature->label);
    }
    if (parentOf(effect, layer)) obstacles.emplace_back("Being a sub-emitter");
    return obstacles;
}

}  // namespace mote
