#pragma once

#include "core/model/effect.h"

namespace mote {

// Cocos Creator never draws an emitter that stops in its first step, and that may be two frames at 30 a second.
constexpr float kShortestDrawnDuration = 0.07f;

// The same particles, from an emitter that runs on for that long, with a pool that the burst fills.
ParticleDescription withBurstProlonged(ParticleDescription particles);

// The nearest motion that has no speed and no radius below 0.
ParticleDescription withMotionAboveZero(ParticleDescription particles);

// A plain layer with the numbers and the image that give, in `engine`, the look that it has in its madeFor.
Layer adaptedFor(Layer layer, const EngineProfile& engine);

// Whether previews show it so. What an opened file holds is shown as its game will show it.
bool isShownAdapted(const Layer& layer, const EngineProfile& engine);

}  // namespace mote
