#pragma once

#include <cstddef>

#include "core/sim/program.h"

namespace mote {

// When a plain layer emits. With round numbers, an engine's rounding decides in which step a birth or a death falls, so
// the arithmetic here is the engine's own.
class EmissionClock {
public:
    // How many are born in a step of `dt`, with `room` free slots.
    std::size_t take(const ParticleProgram& p, float dt, std::size_t room);

    // A particle is dead once the time left to it is no more than this. It is 0 but for rounding.
    float deadline(const ParticleProgram& p, float dt);

    // After an edit.
    void applyEdit(const ParticleProgram& before, const ParticleProgram& now);

    void stop() { active_ = false; }

    bool isActive() const { return active_; }

private:
    std::size_t takeInFloats(const ParticleProgram& p, float dt, std::size_t room);
    std::size_t takeInDoubles(const ParticleProgram& p, std::size_t room);
    void prepareDoubles(const ParticleProgram& p, float dt);

    bool active_ = true;
    double elapsed_ = 0;      // s
    double accumulated_ = 0;  // s not yet turned into births

    // The numbers as JavaScript has them, for steps of `preparedFor`.
    struct Doubles {
        float preparedFor = -1;
        double dt = 0;

        float deadline = 0;
    } doubles_;
};

}  // namespace mote
