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

ResolvedLayer resolve(const Layer& layer, const EngineProfile& engine) {
    Layer sane = withNumbersWithin(layer, limits::kMagnitude);
    sane.particles.maxParticles = std::clamp(sane.particles.maxParticles, 0, limits::kParticles);
    const Shared<Image>& image = layer.texture.imageOrStandIn();
    ResolvedLayer resolved{.particles = valuesReadBy(engine, sane),
                           .generator = engine.generator,
                           .removal = engine.removal,
                           .image = image,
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

}  // namespace mote
