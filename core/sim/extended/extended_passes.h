#pragma once

#include "core/sim/passes.h"

// The passes that only extended layers run. Their particles have every column, up to column::ExtendedCount.
namespace mote {

// A particle is dead once less than this share of a step is left to it, so that rounding never adds a step.
constexpr float kStepTolerance = 1e-3f;

// After spawn(): gives its newborns their shape, launch, own forces and inheritance.
void finishBirths(Particles& particles, const ParticleProgram& p, const Births& births);

struct StepContext {
    float dt;
    std::uint32_t step;
    std::uint32_t seed;
    Vec2 drift;         // how far the turbulence has changed, in its own sizes
    WorldMap toEffect;  // to the coordinates of floors and attractors; it only shifts a position
    bool onlyAges;
};

// Ages, pushes, moves and collides. Those that die stay in their slots, which go to `dead`, ascending. Returns their
// number.
std::size_t advance(Particles& particles, const ParticleProgram& p, const StepContext& context, std::uint32_t* dead);

// Writes the formula's value for each particle to `column`.
void runFormula(Particles& particles, const FormulaCode& code, float dt, std::size_t column, List<double>& scratch);

enum class QuadUse {
    Triggers,  // true centres and straight colours, for sub-emitters
    Drawing,   // with streaks, snapping and premultiplied colours
};

// Makes the batch quads if the layer's particles are square, and sprites if not.
void fillExtendedQuads(const Particles& particles, const ParticleProgram& p, const WorldMap& map, float dt, QuadUse use,
                       Batch& batch);

}  // namespace mote
