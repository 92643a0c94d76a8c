#pragma once

#include "core/model/values/engine_rules.h"
#include "core/sim/particles.h"

namespace mote {

// The ramps that an engine with colours in bytes makes of the particles' own. A byte plus the same amount is rounded in
// the same way every time, so over steps of the usual length a ramp is still a straight line.
class ByteColors {
public:
    explicit ByteColors(float usualStep) : usualStep_(usualStep) {}

    // Returns whether the step's length is unusual, so that the living must be coloured again after it.
    bool noteStep(float dt, float longestLife);

    // For the particles from `first` on, which have just been given their own ramps.
    void apply(Particles& particles, std::size_t first, ColorSteps steps) const;

    void restart() { time_ = 0, unusual_.clear(); }

private:
    struct UnusualStep {
        double start;
        float length;
    };

    float usualStep_;
    double time_ = 0;
    List<UnusualStep> unusual_;  // that a living particle may have had, oldest first
};

}  // namespace mote
