#pragma once

#include <optional>

#include "core/sim/passes.h"

namespace mote {

// A layer just after its step, before the dead are removed.
struct Parents {
    const Particles& particles;
    const Batch& quads;  // bare
    const ParticleDescription& description;
    float dt;
};

// What one particle asks of a sub-emitter in this step, if anything.
std::optional<Births> birthsFrom(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter);

}  // namespace mote
