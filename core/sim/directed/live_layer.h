#pragma once

#include "core/sim/directed/phase_clock.h"
#include "core/sim/program.h"

namespace mote {

// A moment of one copy of an effect.
struct Moment {
    const PhaseClock& clock;
    double elapsed;  // s
    double frameLength;
    std::span<const Numbers> parameters;

    // In seconds on the timeline.
    double position() const { return clock.positionAt(elapsed / frameLength) * frameLength; }
    // Since the timeline first got to that position; negative before.
    double since(double position) const { return elapsed - clock.arrivalAt(position / frameLength) * frameLength; }
};

// Where a layer stands in its effect, with all its groups.
struct Stance {
    Vec2 groupPlace{};
    Vec2 place{};
    Pose pose{};
};

// One copy's own program of a layer whose values change as it plays.
class LiveLayer : public OnHeap {
public:
    explicit LiveLayer(LayerProgram layer) : layer_(std::move(layer)) {}

    const LayerProgram& program() const { return layer_; }

    // Gives the program its values for that moment.
    Stance update(const Moment& moment);
    void aimAt(Vec2 world) { layer_.particles.target = world; }

private:
    LayerProgram layer_;
};

}  // namespace mote
