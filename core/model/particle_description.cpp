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

float ParticleDescription::meanLife() const {
    // Of an even spread, in which what falls below 0 counts as 0.
    const auto mean = [](float from, float to) {
        const float low = std::min(from, to);
        const float high = std::max(from, to);
        if (high <= 0) return 0.f;
        return low >= 0 ? (low + high) / 2 : high / (high - low) * high / 2;
    };
    float sum = 0;
    float weights = 0;
    for (const WeightedRange& range : extensions.emission.ranges) {
        if (range.quantity != Quantity::Lifespan || range.weight <= 0) continue;
        sum += range.weight * mean(range.from, range.to);
        weights += range.weight;
    }
    return weights > 0 ? sum / weights : mean(lifespan.base - lifespan.variance, lifespan.base + lifespan.variance);
}

bool ParticleDescription::diesOnlyOfAge() const {
    const CollisionExtensions& collisions = extensions.collisions;
    return extensions.life.leastSize <= 0 && collisions.hitLimit.base <= 0 &&
           std::ranges::count(collisions.edges, Contact::Kill, &Edge::contact) == 0 &&
           std::ranges::none_of(extensions.forces.attractors,
                                [](const Attractor& attractor) { return attractor.swallow > 0; });
}

}  // namespace mote
