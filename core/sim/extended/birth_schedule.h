#pragma once

#include <optional>
#include <span>

#include "core/sim/emitter.h"

namespace mote {

// When an extended layer emits: at a rate, in bursts, and by distance.
class BirthSchedule {
public:
    // The groups that are due in the next step, with their counts, origins and strands. A count may exceed the pool.
    std::span<const Births> take(const ParticleProgram& p, float dt, Vec2 origin,
                                 const std::optional<TimelineFrames>& frames = {});

    // Starts again, from where the emitter is.
    void repeat() { steps_ = 0, time_ = pending_ = travelled_ = 0; }

    void restart() {
        repeat();
        forgetPlace();
        stopped_ = false;
        bursts_ = 0;
    }

    void forgetPlace() { lastOrigin_.reset(); }
    void stop() { stopped_ = true; }

    std::uint32_t steps() const { return steps_; }
    bool isOver(const ParticleProgram& p) const { return stopped_ || (steps_ > 0 && time_ > p.emissionTime + 0.05); }

private:
    void takeBursts(const ParticleProgram& p, std::int64_t step, float dt, Vec2 origin);

    List<Births> due_;
    std::optional<Vec2> lastOrigin_;
    bool stopped_ = false;

    std::uint32_t steps_ = 0;
    std::uint32_t bursts_ = 0;
    double time_ = 0;
    double pending_ = 0;    // particles, at the rate
    double travelled_ = 0;  // pt since the last birth by distance
};

}  // namespace mote
