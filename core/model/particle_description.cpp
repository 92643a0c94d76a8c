#include "core/model/particle_description.h"

#include <limits>

namespace mote {

float ParticleDescription::emissionRate() const {
    if (maxParticles <= 0 || lifespan.base < 0) return 0;
    if (lifespan.base == 0) return std::numeric_limits<float>::infinity();
    return static_cast<float>(maxParticles) / lifespan.base;
}

}  // namespace mote
