#pragma once

#include "core/io/formats/flat/flat_layer.h"

// What Starling, Urho3D and Solar2D share: they read fewer keys than cocos2d-x, and have no "same as start".
namespace mote {

// For FlatFormat::adopt.
void adoptForeign(ParticleDescription& p, Axes axes, Findings& findings);

// For FlatFormat::keysFor. `fit` takes the values, with cocos2d-x's quirks folded in, the rest of the way.
Scalars foreignKeysFor(const Layer& layer, Axes axes, Losses& losses, bool holdsGrouped,
                       void (*fit)(ParticleDescription& p, Losses& losses));

}  // namespace mote
