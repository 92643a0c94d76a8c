#include "core/transform/exact_burst.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/limits.h"

namespace mote {
namespace {

constexpr double kSlowestFps = 30;
constexpr double kMargin = 0.002;  // s; less than a step at any of the three rates

double slowSteps(double seconds) { return std::max(1.0, std::round(seconds * kSlowestFps)); }

float durationOf(double steps) { return static_cast<float>(std::round((steps / kSlowestFps - kMargin) * 1e4) / 1e4); }

}  // namespace

ParticleDescription emittingExactly(ParticleDescription particles, int count, float shortest) {
    const bool isOneFlash = count == 1 || particles.duration == kEndless;
    particles.duration = std::max(isOneFlash ? 0 : particles.duration, shortest);
    if (particles.ownRate != 0) {
        // With a rate of its own, the pool alone can set the count.
        particles.maxParticles = count;
        particles.ownRate = std::round((static_cast<float>(count) + 0.5f) /
                                       (isOneFlash ? 1.f / 60 : std::max(particles.duration, 1.f / 60)));
        return particles;
    }
    // It must end well within one lifespan, or the pool would stop it first.
    float& lifespan = particles.lifespan.base;
    lifespan = std::max(lifespan, 0.04f);
    const double most = std::floor(lifespan * kSlowestFps * 0.9);
    const double steps = std::min(slowSteps(particles.duration), most);
    particles.duration = durationOf(steps);
    const double pool = std::round((count + 0.5) * lifespan * kSlowestFps / steps);
    particles.maxParticles = static_cast<int>(std::clamp<double>(pool, 0, limits::kParticles));
    return particles;
}

ParticleDescription withLifespan(ParticleDescription particles, Varied lifespan) {
    const float before = std::exchange(particles.lifespan, lifespan).base;
    if (!isExactBurst(particles) || particles.ownRate != 0 || before <= particles.duration || before == lifespan.base)
        return particles;
    const double count = std::floor(particles.maxParticles * slowSteps(particles.duration) / kSlowestFps / before);
    return emittingExactly(particles, static_cast<int>(count), particles.duration);
}

bool isExactBurst(const ParticleDescription& particles) {
    return particles.duration == durationOf(slowSteps(particles.duration));
}

}  // namespace mote
