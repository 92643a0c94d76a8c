#pragma once

#include "core/model/particle_description.h"

// These follow the life of an average particle: one with no variance.
namespace mote {

// Sets the start and end size, spin and colour to the least-squares lines through its curves, gradients and fades.
void straightenLooks(ParticleDescription& particles);

// The share of its velocity that it loses each second, at birth.
float meanDrag(const ParticleDescription& particles);
// Its speed curve, averaged over its life.
float meanPace(const ParticleDescription& particles);

}  // namespace mote
