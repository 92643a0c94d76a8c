#pragma once

#include <optional>
#include <span>

#include <vector>
#include "core/base/heap.h"
#include "core/model/values/phases.h"

namespace mote {

// Tells where on its timeline an effect is, from the time that has passed. The two differ once a phase has looped, or
// has been cut short. Both are counted in frames.
class PhaseClock {
public:
    PhaseClock() = default;
    // The phases are in order, and so are the firings. Each ends the first phase of its trigger that has not ended.
    PhaseClock(std::span<const Phase> phases, std::span<const Firing> firings, float fps) { set(phases, firings, fps); }

    void set(std::span<const Phase> phases, std::span<const Firing> firings, float fps);

    bool hasPhases() const { return !stretches_.empty(); }
    // The end of a lap counts as the end of its phase, and not as the start.
    double positionAt(double elapsed) const;
    // When the timeline first gets to a position, or past it; infinite if that waits for a trigger.
    double arrivalAt(double position) const;
    // The index of the first phase whose trigger is yet to come.
    std::optional<std::size_t> awaited() const;

private:
    struct Stretch {
        double from;
        double to;
        double entered;  // these two are times that have passed
        double left;
    };

    List<Stretch> stretches_;
};

// The firings by which each phase that lies wholly before `frame` plays once.
std::vector<Firing> firingsToReach(std::span<const Phase> phases, int frame, float fps);

}  // namespace mote
