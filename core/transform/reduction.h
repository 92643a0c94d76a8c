#pragma once

#include <set>

#include "core/model/effect.h"

namespace mote {

// With that share of its births and of its pool. What emitted anything still does.
Layer withFewerParticles(Layer layer, float share);

// Whether its texture is just a picture on a quad, whose borders can go.
bool canCropTexture(const Layer& layer);

// The ids of those that fly to a target, and of those that trigger them.
std::set<int> layersBehindArrivals(const Effect& effect);

// A cropped texture is embedded, and has no name yet. The layers behind arrivals keep their counts and lifespans,
// since a game counts those.
Effect withReductions(Effect effect, std::map<int, Reduction> reductions);

// The effect at that quality level, with no levels of its own; 0 is the full effect. Throws Error if there is none.
Effect withQuality(Effect effect, std::size_t level);

}  // namespace mote
