#include "core/sim/directed/phase_clock.h"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

constexpr double kSlack = 0.01;  // of a frame, for rounding

// A phase takes at least one frame, and begins no earlier than the last one ended.
std::pair<double, double> framesOf(const Phase& phase, float fps, double earliest) {
    const double from = std::max(earliest, phaseEdgeAt(phase.from, fps));
    return {from, std::max(from + 1, phaseEdgeAt(phase.to, fps))};
}

}  // namespace

void PhaseClock::set(std::span<const Phase> phases, std::span<const Firing> firings, float fps) {
    stretches_.clear();
    Stretch last{};
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const Phase& phase = phases[i];
        const auto [from, to] = framesOf(phase, fps, last.to);
        last = {from, to, last.left + (from - last.to), HUGE_VAL};
        auto earlier = std::ranges::count(phases.first(i), phase.trigger, &Phase::trigger);
        const auto firing = std::ranges::find_if(
            firings, [&](const Firing& each) { return each.trigger == phase.trigger && earlier-- == 0; });
        if (firing != firings.end() && std::isfinite(last.entered)) {
            const double waited = std::max(0.0, firing->frame - last.entered);
            const double lap = to - from;
            last.left = last.entered + (phase.finishesLap ? lap * std::max(1.0, std::ceil(waited / lap)) : waited);
        }
        stretches_.push_back(last);
    }
}

double PhaseClock::positionAt(double elapsed) const {
    double lost = 0;
    for (const Stretch& stretch : stretches_) {
        if (elapsed <= stretch.entered + kSlack) break;
        if (elapsed <= stretch.left + kSlack) {
            const double within = elapsed - stretch.entered;
            const double lap = stretch.to - stretch.from;
            return stretch.from + within - lap * std::floor((within - kSlack) / lap);
        }
        lost = stretch.left - stretch.to;
    }
    return elapsed - lost;
}

double PhaseClock::arrivalAt(double position) const {
    double lost = 0;
    for (const Stretch& stretch : stretches_) {
        if (position < stretch.from) break;
        if (position < stretch.to - 0.5) return std::min(position + lost, stretch.left);
        lost = stretch.left - stretch.to;
    }
    return position + lost;
}

std::optional<std::size_t> PhaseClock::awaited() const {
    const auto found = std::ranges::find(stretches_, HUGE_VAL, &Stretch::left);
    if (found == stretches_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - stretches_.begin());
}

std::vector<Firing> firingsToReach(std::span<const Phase> phases, int frame, float fps) {
    std::vector<Firing> firings;
    for (double end = 0; const Phase& phase : phases) {
        end = framesOf(phase, fps, end).second;
        if (end < frame) firings.push_back({phase.trigger, static_cast<int>(end)});
    }
    return firings;
}

}  // namespace mote
