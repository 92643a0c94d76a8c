#include "core/sim/plain/emission_clock.h"

#include <algorithm>
#include <cmath>

namespace mote {

std::size_t EmissionClock::take(const ResolvedLayer& layer, float dt, std::size_t room) {
    if (!active_) return 0;
    if (!layer.engine->has(Quirk::CountsInDoubles)) return takeInFloats(layer.particles, dt, room);
    prepareDoubles(layer.particles, dt);
    return takeInDoubles(layer.particles, room);
}

std::size_t EmissionClock::takeInFloats(const ParticleDescription& p, float dt, std::size_t room) {
    std::size_t births = 0;
    if (const float rate = p.emissionRate(); rate > 0 && room > 0) {
        const float interval = 1 / rate;
        const float saved = std::max(0.f, static_cast<float>(accumulated_) + dt);
        births = interval > 0 ? static_cast<std::size_t>(std::min(static_cast<float>(room), saved / interval)) : room;
        accumulated_ = saved - interval * static_cast<float>(births);
    }
    elapsed_ = static_cast<float>(elapsed_) + dt;
    active_ = p.duration == kEndless || elapsed_ <= p.duration;
    return births;
}

std::size_t EmissionClock::takeInDoubles(const ParticleDescription& p, std::size_t room) {
    std::size_t births = 0;
    if (p.emissionRate() > 0 && room > 0) {
        accumulated_ += doubles_.dt;
        for (; births < room && accumulated_ > doubles_.interval; ++births) accumulated_ -= doubles_.interval;
    }
    elapsed_ += doubles_.dt;
    active_ = p.duration == kEndless || elapsed_ <= doubles_.duration;
    return births;
}

void EmissionClock::prepareDoubles(const ParticleDescription& p, float dt) {
    if (doubles_.preparedFor == dt) return;
    const float fps = std::round(1 / dt);
    const double lifespan = asWritten(p.lifespan.base);
    const float rate = p.extensions.emission.rate;
    doubles_ = {.preparedFor = dt,
                .dt = 1 / fps == dt ? 1 / double{fps} : dt,
                .interval = 1 / (rate == kAutomaticRate ? p.maxParticles / lifespan : asWritten(rate)),
                .duration = asWritten(p.duration)};

    // Particles count down in floats. Where that leaves the last step in doubt, the deadline settles it as doubles do.
    const double steps = std::round(lifespan / doubles_.dt);
    if (p.lifespan.variance != 0 || !(steps >= 1 && steps < 1e5) || std::abs(lifespan / doubles_.dt - steps) > 1e-6)
        return;
    double left = lifespan;
    for (int step = 0; step < static_cast<int>(steps); ++step) left -= doubles_.dt;
    doubles_.deadline = (left > 0 ? -dt : dt) / 8;
}

float EmissionClock::deadline(const ResolvedLayer& layer, float dt) {
    if (layer.engine->has(Quirk::CountsInDoubles)) prepareDoubles(layer.particles, dt);
    return doubles_.deadline;
}

void EmissionClock::applyEdit(const ParticleDescription& before, const ParticleDescription& now) {
    doubles_ = {};
    // Time saved up at a slower rate would come out as one clump.
    if (now.emissionRate() != before.emissionRate())
        accumulated_ = std::min<double>(accumulated_, 1 / now.emissionRate());
    if (elapsed_ > 0) active_ = now.duration == kEndless || elapsed_ <= now.duration;
}

std::size_t birthsOf(const ResolvedLayer& layer, float fps) {
    constexpr int kMostSteps = 1'000'000;
    const auto pool = static_cast<std::size_t>(layer.particles.maxParticles);
    EmissionClock clock;
    std::size_t born = 0;
    for (int step = 0; step < kMostSteps && clock.isActive() && born < pool; ++step)
        born += clock.take(layer, 1 / fps, pool - born);
    return born;
}

}  // namespace mote
