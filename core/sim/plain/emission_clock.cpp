#include "core/sim/plain/emission_clock.h"

#include <algorithm>
#include <cmath>

namespace mote {

std::size_t EmissionClock::take(const ParticleProgram& p, float dt, std::size_t room) {
    if (!active_) return 0;
    if (!p.doubleTiming) return takeInFloats(p, dt, room);
    prepareDoubles(p, dt);
    return takeInDoubles(p, room);
}

std::size_t EmissionClock::takeInFloats(const ParticleProgram& p, float dt, std::size_t room) {
    std::size_t births = 0;
    if (const float rate = p.emissionRate; rate > 0 && room > 0) {
        const float interval = 1 / rate;
        const float saved = std::max(0.f, static_cast<float>(accumulated_) + dt);
        births = interval > 0 ? static_cast<std::size_t>(std::min(static_cast<float>(room), saved / interval)) : room;
        accumulated_ = saved - interval * static_cast<float>(births);
    }
    elapsed_ = static_cast<float>(elapsed_) + dt;
    active_ = p.duration == kEndless || elapsed_ <= p.duration;
    return births;
}

std::size_t EmissionClock::takeInDoubles(const ParticleProgram& p, std::size_t room) {
    std::size_t births = 0;
    if (p.emissionRate > 0 && room > 0) {
        accumulated_ += doubles_.dt;
        for (; births < room && accumulated_ > p.doubleTiming->interval; ++births)
            accumulated_ -= p.doubleTiming->interval;
    }
    elapsed_ += doubles_.dt;
    active_ = p.duration == kEndless || elapsed_ <= p.doubleTiming->duration;
    return births;
}

void EmissionClock::prepareDoubles(const ParticleProgram& p, float dt) {
    if (doubles_.preparedFor == dt) return;
    const float fps = std::round(1 / dt);
    const double lifespan = p.doubleTiming->lifespan;
    doubles_ = {.preparedFor = dt, .dt = 1 / fps == dt ? 1 / double{fps} : dt};

    // Particles count down in floats. Where that leaves the last step in doubt, the deadline settles it as doubles do.
    const double steps = std::round(lifespan / doubles_.dt);
    if (p.lifespan.variance != 0 || !(steps >= 1 && steps < 1e5) || std::abs(lifespan / doubles_.dt - steps) > 1e-6)
        return;
    double left = lifespan;
    for (int step = 0; step < static_cast<int>(steps); ++step) left -= doubles_.dt;
    doubles_.deadline = (left > 0 ? -dt : dt) / 8;
}

float EmissionClock::deadline(const ParticleProgram& p, float dt) {
    if (p.doubleTiming) prepareDoubles(p, dt);
    return doubles_.deadline;
}

void EmissionClock::applyEdit(const ParticleProgram& before, const ParticleProgram& now) {
    doubles_ = {};
    // Time saved up at a slower rate would come out as one clump.
    if (now.emissionRate != before.emissionRate) accumulated_ = std::min<double>(accumulated_, 1 / now.emissionRate);
    if (elapsed_ > 0) active_ = now.duration == kEndless || elapsed_ <= now.duration;
}

}  // namespace mote
