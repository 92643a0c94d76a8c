#pragma once

#include "core/compile/resolve.h"
#include "core/sim/program.h"

namespace mote {

struct CompileOptions {
    bool reportsHits = false;  // see EffectPlayer::takeHits()
};

// By the rules of the effect's target. Throws Error if its sub-emitters form a cycle.
Shared<Program> compile(const Effect& effect, const CompileOptions& options = {});

ParticleProgram compileParticles(const ResolvedLayer& layer, const CompileOptions& options = {});

}  // namespace mote
