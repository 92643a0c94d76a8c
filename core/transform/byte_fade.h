#pragma once

#include "core/model/effect.h"

namespace mote {

// How the opacity of a layer's particles ends in an engine that keeps it in a byte, at 60 frames a second.
struct FadeOutcome {
    float leftOver = 0;   // the most that a particle has beyond its end opacity when it dies, from 0 to 1
    float shareSeen = 1;  // of a life, until the particle is clear; on average
};

// Nothing is left over if the particles are not meant to fade out, or shrink to nothing anyway.
FadeOutcome fadeOutcome(const ParticleDescription& particles, ColorSteps steps);

// With the colours that come nearest to the layer's own in such an engine, and a fade that reaches nothing. A channel
// moves by whole levels a frame there, so it is scaled until such a pace suits it, and the image makes up for that.
Layer withColorsFitted(Layer layer, ColorSteps steps);

}  // namespace mote
