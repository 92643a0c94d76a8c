#pragma once

#include <string>
#include <vector>

#include "core/model/effect.h"
#include "core/model/engine_profile.h"

namespace mote {

// A layer as one engine plays it.
struct ResolvedLayer {
    ParticleDescription particles{};  // with the blend pair in use, and every number within limits::kMagnitude
    const EngineProfile* engine = &profileOf(kCocos2dX);
    Shared<Image> image{};
    Shared<Image> spawnImage{};
    bool extended = false;
    bool triggered = false;
    bool onGpu = false;  // it asks for the GPU path, and can take it

    bool premultiplyTexture = true;
    bool premultiplyColor = false;  // cocos's opacityModifyRGB
    Vec2 proportions{1, 1};         // of a quad, as shares of its size
    bool wrapsImage = false;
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
ParticleDescription valuesReadBy(const EngineProfile& engine, Layer layer);

// What JavaScript reads from the float's decimal form: 0.1, and not 0.10000000149.
double asWritten(float number);

}  // namespace mote
