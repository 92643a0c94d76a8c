#pragma once

#include "core/sim/passes.h"

// A particle that flies to a target is drawn on it for one step, and dies in the next.
namespace mote {

// Gives the last `count`, just spawned with a lifespan of 1, the one that their turns to leave give them. `now` is in
// seconds, as is `nextTurn`, which it moves on.
void scheduleFlights(Particles& particles, const ParticleProgram& p, std::size_t count, float dt, double now,
                     double& nextTurn);

inline bool isArrival(float timeLeft, float dt) { return timeLeft > dt / 2 && timeLeft < dt * 1.5f; }

}  // namespace mote
