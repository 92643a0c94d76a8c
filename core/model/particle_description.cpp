#include "core/model/particle_description.h"

#include <limits>

namespace mote {
namespace {

// The longest that a particle stands still before a sweep releases it.
float longestHold(const ParticleDescription& p) {
    const EmissionExtensions& emission = p.extensions.emission;
    const bool sweeps =
        p.mode == EmitterMode::Gravity && (emission.path.exists() || emission.shape == SpawnShape::Image);
    return sweeps && emission.sweep == Sweep::Release
               ? std::max(0.f, emission.sweepWait) + std::max(0.f, emission.sweepTime)
               : 0;
}

float shortestFlight(const FlightExtensions& flight) { return std::max(0.f, flight.wait) + std::max(0.f, flight.time); }

// That of the last in the longest queue there can be. It is drawn on the target for a step.
float longestFlight(const ParticleDescription& p) {
    constexpr float kTwoSteps = 2.f / 60;
    const FlightExtensions& flight = p.extensions.flight;
    const EmissionExtensions& emission = p.extensions.emission;
    auto queue = static_cast<float>(p.maxParticles);
    if (emission.bursts.size() == 1 && emission.bursts[0].every <= 0 && p.emissionRate() == 0 && emission.spacing <= 0)
        queue = std::min(queue, static_cast<float>(emission.bursts[0].count));
    return shortestFlight(flight) + std::max(0.f, flight.stagger) * std::max(0.f, queue - 1) + kTwoSteps;
}

}  // namespace

float ParticleDescription::emissionRate() const {
    const EmissionExtensions& emission = extensions.emission;
    if (emission.rate != kAutomaticRate) return std::max(0.f, emission.rate);
    if (!emission.bursts.empty() || emission.spacing > 0) return 0;
    const float life = extensions.flight.flies ? shortestFlight(extensions.flight) : lifespan.base;
    if (maxParticles <= 0 || life < 0) return 0;
    if (life == 0) return std::numeric_limits<float>::infinity();
    return static_cast<float>(maxParticles) / life;
}

float ParticleDescription::emissionTime() const {
    const EmissionExtensions& emission = extensions.emission;
    bool goesOn =
        emission.bursts.empty() || emissionRate() > 0 || emission.spacing > 0 || extensions.binds(Setting::Rate);
    float last = 0;
    for (const Burst& burst : emission.bursts) {
        goesOn = goesOn || burst.every > 0;
        last = std::max(last, burst.time);
    }
    if (!goesOn) return last;
    return duration == kEndless ? std::numeric_limits<float>::infinity() : std::max(last, duration);
}

float ParticleDescription::longestLife() const {
    if (extensions.flight.flies) return longestHold(*this) + longestFlight(*this);
    std::optional<float> longest;
    for (const WeightedRange& range : extensions.emission.ranges) {
        if (range.quantity == Quantity::Lifespan && range.weight > 0)
            longest = std::max({longest.value_or(0), range.from, range.to});
    }
    return longestHold(*this) + longest.value_or(std::max(0.f, lifespan.base + std::abs(lifespan.variance)));
}

float ParticleDescription::meanLife() const {
    if (extensions.flight.flies) return (shortestFlight(extensions.flight) + longestFlight(*this)) / 2;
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
