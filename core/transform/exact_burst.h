#pragma once

#include "core/model/particle_description.h"

namespace mote {

// A plist has no burst: it emits Particles ÷ Lifespan a second, in every step that begins within its duration. So this
// picks a duration that ends just before a step at 30, 60 and 120 frames a second, and a pool that gives `count`.
// A single particle comes as early as it can, unless the emitter must run for `shortest` seconds.
ParticleDescription emittingExactly(ParticleDescription particles, int count, float shortest = 0);

// With that lifespan. An exact burst keeps its count.
ParticleDescription withLifespan(ParticleDescription particles, Varied lifespan);

// Whether it is as emittingExactly() leaves it.
bool isExactBurst(const ParticleDescription& particles);

}  // namespace mote
