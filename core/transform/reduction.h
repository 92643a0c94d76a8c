#pragma once

#include "core/model/effect.h"

namespace mote {

// With that share of its births and of its pool. What emitted anything still does.
Layer withFewerParticles(Layer layer, float share);

// Whether its texture is just a picture on a quad, whose borders can go.
bool canCropTexture(const Layer& layer);

// A cropped texture is embedded, and has no name yet. A layer that flies to a target keeps its count and its timing,
// since the game counts its arrivals.
Effect withReductions(Effect effect, const std::map<int, Reduction>& reductions);

// The effect at that quality level, with no levels of its own; 0 is the full effect. Throws Error if there is none.
Effect withQuality(Effect effect, std::size_t level);

}  // namespace mote
