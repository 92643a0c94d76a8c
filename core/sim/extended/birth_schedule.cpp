#include "core/sim/extended/birth_schedule.h"

#include "core/base/limits.h"
#include "core/sim/extended/extended_passes.h"

namespace mote {
namespace {

std::size_t wholeCount(double count) {
    return count >= 1 ? static_cast<std::size_t>(std::min<double>(count, limits::kParticles)) : 0;
}

// How many times the burst has fired before `time`.
double firingsBefore(const Burst& burst, double time, double lastRepeat) {
    const double since = time - std::max(0.f, burst.time);
    if (since <= 0) return 0;
    if (burst.every <= 0) return 1;
    return std::max(1.0, std::ceil(std::min(since, lastRepeat - burst.time) / burst.every));
}

// `first` is when the first is born, and `interval` the time to each next.
void sweep(Births& births, const ParticleProgram& p, double first, double interval) {
    const double length = std::max(p.emission.sweepTime, 1e-3f);
    births.swept = static_cast<float>(first / length - std::floor(first / length));
    births.sweptStep = static_cast<float>(std::min(interval / length, 1.0));
}

}  // namespace

std::span<const Births> BirthSchedule::take(const ParticleProgram& p, float dt, Vec2 origin,
                                            const std::optional<TimelineFrames>& frames) {
    due_.clear();
    const Vec2 from = std::exchange(lastOrigin_, origin).value_or(origin);
    const Vec2 path = origin - from;
    if (frames) time_ = static_cast<double>(frames->latest) * frames->length;
    if (time_ == 0 || (time_ > 0 && (p.duration == kEndless || time_ + dt * kStepTolerance < p.duration))) {
        pending_ = std::min<double>(pending_ + double{p.emissionRate} * dt, limits::kParticles);
        if (const std::size_t count = wholeCount(pending_ + 1e-4); count > 0) {
            // Strung along the step's path, so that a fast emitter leaves a line and not clumps.
            const Vec2 stride = path * (1 / static_cast<float>(count));
            due_.push_back({.count = count, .origin = from + stride, .originStep = stride});
            if (p.emissionRate > 0)
                sweep(due_.back(), p, time_ + dt - (pending_ - 0.5) / p.emissionRate, 1.0 / p.emissionRate);
            pending_ -= static_cast<double>(count);
        }
        const float spacing = p.emission.spacing;
        if (const float length = path.length(); spacing > 0 && length > 0 && std::isfinite(length)) {
            const float first = std::max(0.f, spacing - static_cast<float>(travelled_));
            travelled_ += length;
            if (const std::size_t count = wholeCount(travelled_ / spacing); count > 0) {
                due_.push_back({.count = count,
                                .origin = from + path * (first / length),
                                .originStep = path * (spacing / length)});
                sweep(due_.back(), p, time_, dt / static_cast<double>(count));
            }
            travelled_ = std::fmod(travelled_, spacing);
        }
    }
    if (frames) {
        for (const std::int64_t frame : frames->begun) takeBursts(p, frame, frames->length, origin);
    } else {
        takeBursts(p, steps_, dt, origin);
    }
    ++steps_;
    time_ = frames ? time_ + dt : static_cast<double>(steps_) * dt;
    if (stopped_) due_.clear();
    return due_;
}

// A burst fires in the step that starts nearest to its time.
void BirthSchedule::takeBursts(const ParticleProgram& p, std::int64_t step, float dt, Vec2 origin) {
    if (step < 0) return;
    const double lastRepeat = p.duration == kEndless ? HUGE_VAL : p.duration - dt * kStepTolerance;
    const double half = dt * (0.5 + kStepTolerance);
    for (const Burst& burst : p.emission.bursts) {
        const double before =
            step == 0 ? 0 : firingsBefore(burst, static_cast<double>(step - 1) * dt + half, lastRepeat);
        const std::size_t count = wholeCount(
            (firingsBefore(burst, static_cast<double>(step) * dt + half, lastRepeat) - before) * burst.count);
        if (count > 0) due_.push_back({.count = count, .origin = origin, .together = true, .strand = ++bursts_});
    }
}

}  // namespace mote
