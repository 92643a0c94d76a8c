#include "core/compile/resolve.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include "core/base/limits.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/property.h"
#include "core/platform/numbers.h"
#include "core/transform/for_engine.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

void cutFractions(RadiusMotion& motion) {
    for (Varied* value : {&motion.startRadius, &motion.endRadius, &motion.orbitSpeed})
        value->base = std::trunc(value->base);
}

void cutToBytes(ParticleDescription& p, const EngineProfile& engine) {
    for (Color* color : {&p.startColor.base, &p.startColor.variance, &p.endColor.base, &p.endColor.variance}) {
        for (float& channel : *color) {
            const double level = asWritten(std::clamp(channel, 0.f, 1.f)) * 255;
            channel =
                static_cast<float>((engine.has(Quirk::RoundsColors) ? std::nearbyint(level) : std::trunc(level)) / 255);
        }
    }
}

void clearKeys(Layer& layer, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        const Property& property = *propertyWithPlistKey(key);
        Value value = property.get(layer);
        std::vector<double> numbers = numbersOf(value);
        numbers[static_cast<std::size_t>(std::ranges::find(property.plistKeys, key) - property.plistKeys.begin())] = 0;
        assignNumbers(value, numbers);
        property.set(layer, value);
    }
}

// What a browser's canvas leaves of an image.
Image withClearPixelsBlack(Image image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        if (image.rgba[i + 3] == 0) std::fill_n(&image.rgba[i], 3, 0);
    }
    return image;
}

bool isAmongFewBlends(BlendPair pair) {
    using namespace factor;
    constexpr auto kFew = std::to_array<BlendPair>({{kOne, kZero},
                                                    {kOne, kOne},
                                                    kNormalBlend,
                                                    kAdditiveBlend,
                                                    kStraightBlend,
                                                    {kOneMinusDestinationAlpha, kDestinationAlpha},
                                                    {kDestinationColor, kZero}});
    return std::ranges::count(kFew, pair) > 0;
}

int factorReadBy(const EngineProfile& engine, int number, int inPlaceOfZero) {
    if (number == factor::kZero && engine.has(Quirk::ReplacesZeroFactors)) return inPlaceOfZero;
    return !findBlendFactor(number) && engine.has(Quirk::ReplacesInvalidFactors) ? factor::kOne : number;
}

void adaptBlend(ResolvedLayer& layer) {
    BlendPair& blend = layer.particles.blend;
    Extensions& extensions = layer.particles.extensions;
    extensions.looks.glow = extensions.glow();
    if (extensions.looks.glow != kNoGlow) {
        blend = kNormalBlend;
        layer.premultiplyTexture = true;
    }
    // cocos2d-x adapts this one pair, and no other, to the texture.
    if (blend == kNormalBlend && !layer.engine->has(Quirk::KeepsNormalBlend)) {
        layer.premultiplyColor = layer.premultiplyTexture;
        if (!layer.premultiplyTexture) blend = kStraightBlend;
    }
    if (layer.engine->has(Quirk::AlwaysPremultipliesColor)) layer.premultiplyColor = true;
    if (layer.engine->has(Quirk::HasFewBlends) && !isAmongFewBlends(blend)) blend = kStraightBlend;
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
    Layer sane = withinLimits(withPoseApplied(layer));
    if (triggered) sane.particles.positionType = PositionType::Free;
    sane.delay = startOf(sane, effect);
    // A sub-emitter's offset is from its parent's particles.
    for (const Layer* group : groupsAround(layer, effect))
        sane.offset = sane.offset + (triggered ? Vec2{} : group->offset);
    const bool extended = isExtended(sane, effect);
    const EngineProfile& engine = profileOf(extended ? kMoteRules : effect.target);
    if (isShownAdapted(sane, engine)) sane = adaptedFor(std::move(sane), engine);
    const Texture& texture = sane.texture;
    const bool usesHidden = texture.hidden && engine.has(Quirk::PrefersEmbedded);
    const Shared<Image>& image = usesHidden ? texture.hidden : texture.imageOrStandIn();

    ResolvedLayer resolved{.particles = valuesReadBy(engine, sane),
                           .engine = &engine,
                           .image = image,
                           .spawnImage = layer.spawnImage.image ? layer.spawnImage.image.pixels() : image,
                           .extended = extended,
                           .triggered = triggered,
                           .premultiplyTexture = engine.premultiplies(image->premultipliedOnLoad),
                           .proportions = engine.proportionsOf(image->size),
                           .seed = sane.seed,
                           .offset = sane.offset,
                           .delay = sane.delay,
                           .path = sane.path};
    // An export has an image file.
    const bool isOpened = layer.source || effect.openedScene;
    if (engine.has(Quirk::DecodesOnCanvas) && isOpened && (usesHidden || texture.source == TextureSource::Embedded)) {
        resolved.image = Shared(withClearPixelsBlack(*image));
        resolved.wrapsImage = true;
    }
    adaptBlend(resolved);
    return resolved;
}

}  // namespace

double asWritten(float number) { return platform::parseNumber(fmt::format("{}", number)).value; }

ParticleDescription valuesReadBy(const EngineProfile& engine, Layer layer) {
    if (layer.source && engine.has(Quirk::ColorsAreBytes)) clearKeys(layer, layer.source->keysWithNoNumber);
    ParticleDescription& p = layer.particles;
    if (layer.hasConfigName && engine.has(Quirk::TruncatesWithConfigName)) cutFractions(p.radiusMotion);
    if (engine.has(Quirk::IgnoresFlip)) p.yFlip = 1;
    if (engine.has(Quirk::IgnoresEndRadiusVariance)) p.radiusMotion.endRadius.variance = 0;
    if (engine.has(Quirk::ColorsAreBytes)) cutToBytes(p, engine);
    if (engine.has(Quirk::IgnoresFaceDirection)) p.gravityMotion.faceDirection = false;
    if (engine.has(Quirk::OrbitsFollow) && p.mode == EmitterMode::Radius) p.positionType = PositionType::Grouped;
    if (engine.has(Quirk::EmitsOneFewer) && p.lifespan.base > 0)
        p.extensions.emission.rate = static_cast<float>(std::max(0, p.maxParticles - 1)) / p.lifespan.base;
    if (engine.has(Quirk::HasOwnBlendNumbers)) p.blend = fromCreatorNumbers(p.blend);
    p.blend = {factorReadBy(engine, p.blend.source, factor::kSourceAlpha),
               factorReadBy(engine, p.blend.destination, factor::kOneMinusSourceAlpha)};
    const bool readsKey = p.ownRate == 0 && layer.source && engine.has(Quirk::ReadsEmissionRate);
    const float rate = readsKey ? layer.source->emissionRate : p.ownRate;
    if (rate != 0 && engine.takesRates() && p.extensions.emission.rate == kAutomaticRate)
        p.extensions.emission.rate = std::max(0.f, rate);
    if (layer.source && layer.source->hasLooseFlag && engine.has(Quirk::WantsExactFlags))
        p.gravityMotion.faceDirection = false;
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
    const EmissionExtensions& emission = layer.particles.extensions.emission;
    if (emission.shape == SpawnShape::Image && emission.sweep == Sweep::Release) obstacles.emplace_back("Sweep");
    if (isDirected(layer, effect) || !effect.direction.phases.empty())
        obstacles.emplace_back("Being directed over time");
    return obstacles;
}

}  // namespace mote
