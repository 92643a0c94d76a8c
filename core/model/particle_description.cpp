#include "core/model/particle_description.h"

#include <limits>

namespace mote {

float ParticleDescription::emissionRate() const {
    const EmissionExtensions& emission = extensions.emission;
    if (emission.rate != kAutomaticRate) return std::max(0.f, emission.rate);
    if (!emission.bursts.empty() || emission.spacing > 0) return 0;
    if (maxParticles <= 0 || lifespan.base < 0) return 0;
    if (lifespan.base == 0) return std::numeric_limits<float>::infinity();
    return static_cast<float>(maxParticles) / lifespan.base;
}

float ParticleDescription::emissionTime() const {
    const EmissionExtensions& emission = extensions.emission;
    bool goesOn = emission.bursts.empty() || emissionRate() > 0 || emission.spacing > 0;
    float last = 0;
    for (const Burst& burst : emission.bursts) {
        goesOn = goesOn || burst.every > 0;
        last = std::max(last, burst.time);
    }
    if (!goesOn) return last;
    return duration == kEndless ? std::numeric_limits<float>::infinity() : std::max(last, duration);
}

float ParticleDescription::longestLife() const {
    std::optional<float> longest;
    for (const WeightedRange& range : extensions.emission.ranges) {
        if (range.quantity == Quantity::Lifespan && range.weight > 0)
            longest = std::max({longest.value_or(0), range.from, range.to});
    }
    return longest.value_or(std::max(0.f, lifespan.base + std::abs(lifespan.variance)));
}

}  // namespace mote
