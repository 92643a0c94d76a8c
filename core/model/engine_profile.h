#pragma once

#include <span>
#include <string_view>

#include "core/model/effect.h"

namespace mote {

enum class Generator {
    Cocos,   // 15 bits, seeded afresh in each step
    Hashed,  // a hash of the seed, the birth index and the property
};

enum class Removal {
    CocosSwap,  // the last particle takes a dead one's slot, and a live one is sometimes lost
    KeepOrder,
};

// All that differs between engines. The simulator has no other knowledge of them.
struct EngineProfile {
    Target target;
    std::string_view name;  // on the command line and in .mote.json
    std::string_view label;
    Generator generator;
    Removal removal;
    bool truncatesWithConfigName;
};

std::span<const EngineProfile> engineProfiles();
const EngineProfile& profileOf(Target target);
// Throws Error, listing the names, if there is none.
const EngineProfile& profileNamed(std::string_view name);

// A layer as one engine plays it.
struct ResolvedLayer {
    ParticleDescription particles{};  // with the blend pair in use, and every number within limits::kMagnitude
    Generator generator = Generator::Cocos;
    Removal removal = Removal::CocosSwap;
    Shared<Image> image{};
    Shared<Image> spawnImage{};
    bool extended = false;  // it uses a feature beyond the plist, or another layer triggers it
    bool triggered = false;
    bool onGpu = false;  // it asks for the GPU path, and can take it
    bool premultiplyTexture = true;
    bool premultiplyColor = false;  // cocos's opacityModifyRGB
    int seed = 0;
    Vec2 offset{};
    float delay = 0;
    EmitterPath path{};
};

// By the rules of the effect's target; or by Mote's, if it is extended.
ResolvedLayer resolve(const Layer& layer, const Effect& effect);

// What keeps the layer from the GPU path, in the panel's words. Empty if nothing does.
std::vector<std::string> gpuObstacles(const Layer& layer, const Effect& effect);

// The values that the engine takes from the layer's plist.
ParticleDescription valuesReadBy(const EngineProfile& engine, const Layer& layer);

}  // namespace mote
