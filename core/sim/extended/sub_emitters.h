#pragma once

#include "core/sim/passes.h"

namespace mote {

// A layer just after its step, before the dead are removed.
struct Parents {
    const Particles& particles;
    std::span<const std::uint32_t> dead;  // slots, ascending
    const Batch& quads;                   // bare
    const ParticleProgram& p;
    float dt;
    std::uint32_t steps;      // taken
    std::uint32_t loopSteps;  // 0 unless it loops
};

// The first slot from `slot` on whose particle sets the sub-emitter off in this step; the count, if there is none.
std::size_t nextTriggered(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter);

// What such a particle asks of a sub-emitter in this step. The count may be 0.
Births birthsFrom(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter);

}  // namespace mote
