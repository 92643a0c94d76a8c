#include "core/transform/reduction.h"

#include "core/base/error.h"
#include "core/image/image_edits.h"
#include "core/model/direction/keying.h"
#include "core/model/property_field.h"
#include "core/transform/node_pose.h"
#include "core/transform/rescaling.h"

namespace mote {
namespace {

void scaleCount(int& count, float factor) {
    if (count > 0) count = std::max(1, static_cast<int>(std::lround(count * double{factor})));
}

void scaleNumber(float& number, float factor) {
    if (factor != 1) number = tidied(double{number} * factor);
}

void scaleVaried(Varied& value, float factor) {
    scaleNumber(value.base, factor);
    scaleNumber(value.variance, factor);
}

void scaleKeys(Extensions& extensions, Setting setting, float factor) {
    for (Track& track : extensions.tracks) {
        for (Key& key : track.keys) scaleNumber(key.value[0], track.setting == setting ? factor : 1);
    }
    for (Binding& binding : extensions.bindings) scaleNumber(binding.factor, binding.setting == setting ? factor : 1);
}

void scaleRanges(Extensions& extensions, Quantity quantity, float factor) {
    for (WeightedRange& range : extensions.emission.ranges) {
        if (range.quantity != quantity) continue;
        scaleNumber(range.from, factor);
        scaleNumber(range.to, factor);
    }
}

// The births stay as they are.
void shortenLives(ParticleDescription& p, bool isTriggered, float factor) {
    const bool poolSetsRate =
        !isTriggered && p.ownRate == 0 && p.extensions.emission.rate == kAutomaticRate && p.emissionRate() > 0;
    if (poolSetsRate) scaleCount(p.maxParticles, factor);
    scaleVaried(p.lifespan, factor);
    scaleRanges(p.extensions, Quantity::Lifespan, factor);
}

void scaleEndSize(ParticleDescription& p, float factor) {
    if (p.endSize.base == kSameAsStart) return;
    scaleVaried(p.endSize, factor);
    scaleKeys(p.extensions, Setting::EndSize, factor);
    scaleRanges(p.extensions, Quantity::EndSize, factor);
}

// What the opacity cannot take goes to the brightness, where the blend adds light.
void strengthen(Layer& layer, float factor) {
    const ParticleDescription& p = layer.particles;
    const BlendPair blend = onOpaque(p.blend);
    const bool glows = p.extensions.glow() != kNoGlow;
    const bool heedsOpacity = glows || blend.source != factor::kOne || blend == kNormalBlend;
    const bool adds = !glows && (blend.destination == factor::kOne || !heedsOpacity);
    const auto stronger = [&](Numbers color) {
        const float onOpacity = heedsOpacity ? std::min(factor, 1 / std::clamp(color[3], 1e-3f, 1.f)) : 1;
        const float brightest = std::clamp(std::max({color[0], color[1], color[2]}), 1e-3f, 1.f);
        for (std::size_t channel = 0; adds && channel < 3; ++channel)
            scaleNumber(color[channel], std::min(factor / onOpacity, 1 / brightest));
        scaleNumber(color[3], onOpacity);
        return color;
    };
    changeWithKeys(layer, propertyOf<&ParticleDescription::startColor>(), stronger);
    changeWithKeys(layer, propertyOf<&ParticleDescription::endColor>(), stronger);
}

// Returns the share of its side that is left.
float cropTexture(Layer& layer, float share) {
    if (share == 1 || !canCropTexture(layer)) return 1;
    Image image = tightened(*layer.texture.image, share);
    const float kept = toVec2(image.size).x / toVec2(layer.texture.image->size).x;
    image.premultipliedOnLoad = true;  // as it will be, once it is saved as a PNG
    if (kept < 1) layer.texture = {.source = TextureSource::Embedded, .image = Shared(std::move(image))};
    return kept;
}

Layer reducedBy(Layer layer, const Reduction& reduction, bool isTriggered) {
    layer = withFewerParticles(std::move(layer), reduction.count);
    shortenLives(layer.particles, isTriggered, reduction.lifespan);
    if (reduction.opacity != 1) strengthen(layer, reduction.opacity);
    scaleEndSize(layer.particles, reduction.endSize);
    const float size = reduction.size * cropTexture(layer, reduction.crop);
    return resized(std::move(layer), size);
}

}  // namespace

Layer withFewerParticles(Layer layer, float share) {
    ParticleDescription& p = layer.particles;
    EmissionExtensions& emission = p.extensions.emission;
    scaleCount(p.maxParticles, share);
    scaleNumber(p.ownRate, share);
    for (Burst& burst : emission.bursts) scaleCount(burst.count, share);
    if (emission.rate > 0) scaleNumber(emission.rate, share);
    scaleNumber(emission.spacing, 1 / share);
    scaleKeys(p.extensions, Setting::Rate, share);
    return layer;
}

bool canCropTexture(const Layer& layer) {
    const Extensions& more = layer.particles.extensions;
    const bool shapesBirths = more.emission.shape == SpawnShape::Image && !layer.spawnImage.image;
    return layer.texture.image && more.looks.sheet == Vec2{1, 1} && !more.looks.ribbon && !more.looks.pixelArt &&
           more.looks.streak == 0 && !shapesBirths;
}

std::set<int> layersBehindArrivals(const Effect& effect) {
    std::set<int> ids;
    std::vector<std::size_t> order = triggerOrder(effect);
    std::ranges::reverse(order);
    for (const std::size_t index : order) {
        const Extensions& more = effect.layers[index].particles.extensions;
        if (more.flight.flies ||
            std::ranges::any_of(more.subEmitters, [&](const SubEmitter& each) { return ids.contains(each.layer); }))
            ids.insert(effect.layers[index].id);
    }
    return ids;
}

Effect withReductions(Effect effect, std::map<int, Reduction> reductions) {
    const std::set<int> counted = layersBehindArrivals(effect);
    for (auto& [id, reduction] : reductions) {
        if (counted.contains(id)) reduction.count = reduction.lifespan = 1;
    }
    const auto reductionOf = [&](int id) { return reductions.contains(id) ? reductions.at(id) : Reduction(); };
    for (Layer& layer : effect.layers) {
        for (SubEmitter& subEmitter : layer.particles.extensions.subEmitters) {
            scaleNumber(subEmitter.count, reductionOf(subEmitter.layer).count);
            scaleNumber(subEmitter.countBySpeed, reductionOf(subEmitter.layer).count);
        }
        if (reductions.contains(layer.id))
            layer = reducedBy(layer, reductions.at(layer.id), parentOf(effect, layer) != nullptr);
    }
    return effect;
}

Effect withQuality(Effect effect, std::size_t level) {
    const std::vector<QualityLevel> levels = std::exchange(effect.direction.qualityLevels, {});
    if (level > levels.size()) throw Error("it has no quality level {}; its last is {}", level, levels.size());
    return level == 0 ? effect : withReductions(std::move(effect), levels[level - 1].layers);
}

}  // namespace mote
