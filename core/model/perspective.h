#pragma once

#include "core/model/effect.h"

namespace mote {

inline bool inPerspective(const Layer& layer) {
    return layer.particles.mode == EmitterMode::Gravity && layer.particles.extensions.space.perspective;
}

// The points that one scene unit covers at a distance of 1 from the camera.
float focalLength(const SpaceExtensions& space);

// Multiplies every length of the motion by `factor`, but not the sizes.
void scaleMotion(ParticleDescription& particles, float factor);

// The layer with Perspective switched on or off, and its lengths converted so that it stays about the same size.
Layer withPerspective(Layer layer, bool perspective);

}  // namespace mote
