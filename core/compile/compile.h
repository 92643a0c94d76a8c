#pragma once

#include "core/compile/resolve.h"
#include "core/sim/program.h"

namespace mote {

struct CompileOptions {
    bool reportsEvents = false;  // see EffectPlayer::takeEvents()
};

// By the rules of the effect's target. Throws Error if its sub-emitters form a cycle.
Shared<Program> compile(Effect effect, const CompileOptions& options = {});

// Of a layer that isDirected().
List<NodeProgram> compileNodes(const Layer& layer, const Effect& effect);

ParticleProgram compileParticles(const ResolvedLayer& layer, const CompileOptions& options = {});

}  // namespace mote
