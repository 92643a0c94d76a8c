#include "core/model/engine_profile.h"

#include <array>
#include <cmath>

#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/property.h"

namespace mote {
namespace {

constexpr auto kProfiles = std::to_array<EngineProfile>({
    {.target = Target::Cocos2dX,
     .name = "cocos2d-x",
     .label = "cocos2d-x",
     .generator = Generator::Cocos,
     .removal = Removal::CocosSwap,
     .truncatesWithConfigName = true},
    {.target = Target::Mote,
     .name = "mote",
     .label = "Mote",
     .generator = Generator::Hashed,
     .removal = Removal::KeepOrder,
     .truncatesWithConfigName = false},
});

}  // namespace

std::span<const EngineProfile> engineProfiles() { return kProfiles; }

const EngineProfile& profileOf(Target target) { return *std::ranges::find(kProfiles, target, &EngineProfile::target); }

const EngineProfile& profileNamed(std::string_view name) {
    std::string names;
    for (const EngineProfile& profile : kProfiles) {
        if (profile.name == name) return profile;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", profile.name);
    }
    throw Error("there is no target called \"{}\"; the targets are {}", name, names);
}

ParticleDescription valuesReadBy(const EngineProfile& engine, const Layer& layer) {
    ParticleDescription particles = layer.particles;
    if (layer.hasConfigName && engine.truncatesWithConfigName) {
        RadiusMotion& motion = particles.radiusMotion;
        for (Varied* value : {&motion.startRadius, &motion.endRadius, &motion.orbitSpeed}) {
            value->base = std::trunc(value->base);
        }
    }
    return particles;
}

ResolvedLayer resolve(const Layer& layer, const Effect& effect) {
    Layer sane = withoutHiddenExtensions(withNumbersWithin(layer, limits::kMagnitude));
    ParticleDescription& p = sane.particles;
    p.maxParticles = std::clamp(p.maxParticles, 0, limits::kParticles);
    p.extensions.emission.warmUp = std::clamp(p.extensions.emission.warmUp, 0.f, limits::kWarmUp);
    p.extensions.looks.stepRate = std::clamp(p.extensions.looks.stepRate, 0.f, limits::kStepRate);

    const bool triggered = parentOf(effect, layer) != nullptr;
    if (triggered) p.positionType = PositionType::Free;
    const bool extended = triggered || !featuresOf(sane).empty();
    const EngineProfile& engine = profileOf(extended ? Target::Mote : effect.target);
    const Shared<Image>& image = layer.texture.imageOrStandIn();
    ResolvedLayer resolved{.particles = valuesReadBy(engine, sane),
                           .generator = engine.generator,
                           .removal = engine.removal,
                           .image = image,
                           .spawnImage = layer.spawnImage.image ? layer.spawnImage.image : image,
                           .extended = extended,
                           .triggered = triggered,
                           .onGpu = p.extensions.space.onGpu && gpuObstacles(layer, effect).empty(),
                           .premultiplyTexture = image->premultipliedOnLoad,
                           .seed = sane.seed,
                           .offset = sane.offset,
                           .delay = sane.delay,
                           .path = sane.path};
    // cocos2d-x adapts this one pair, and no other, to the texture.
    if (resolved.particles.blend == kNormalBlend) {
        resolved.premultiplyColor = resolved.premultiplyTexture;
        if (!resolved.premultiplyTexture) resolved.particles.blend = kStraightBlend;
    }
    return resolved;
}

std::vector<std::string> gpuObstacles(const Layer& layer, const Effect& effect) {
    std::vector<std::string> obstacles;
    for (const char* id : {"mode", "radialAccel", "tangentialAccel"}) {
        const Property& property = propertyWithId(id);
        if (!property.appliesTo(layer) || property.get(layer) == property.defaultValue()) continue;
        obstacles.emplace_back(property.id == "mode" ? "Radius mode" : property.label);
    }
    for (const Property* feature : featuresOf(layer)) {
        if (!feature->closedForm) obstacles.emplace_back(feature->label);
    }
    if (parentOf(effect, layer)) obstacles.emplace_back("Being a sub-emitter");
    return obstacles;
}

}  // namespace mote
