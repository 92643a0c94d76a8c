#pragma once

#include <cstdint>
#include <optional>

#include "core/base/hash.h"
#include "core/sim/draw_list.h"
#include "core/sim/particles.h"
#include "core/sim/program.h"
#include "core/sim/removal.h"

// The loops over particles. Each is written once with Highway, and gives the same bits at every vector width.
namespace mote {

struct Births {
    std::size_t count = 0;
    std::uint32_t seed = 0;        // Generator::Cocos: the step's; Generator::Hashed: the layer's
    std::uint32_t firstIndex = 0;  // how many were born before
    Vec2 origin{};
    float aimDeg = 0;  // added to the angle

    // For extended layers.
    Vec2 originStep{};      // from each one's origin to the next
    bool together = false;  // they are a burst, not part of a stream
    std::uint32_t strand = 0;
    Vec2 velocity{};  // inherited
    float velocitySpread = 0;
    Color tint{1, 1, 1, 1};
    // How far a sweep has got at the first, and from each to the next.
    float swept = 0;
    float sweptStep = 0;
};

inline std::uint32_t hashedSeed(std::uint32_t seed) { return hashPair(seed, 0); }

// Takes a particle's origin and position to its centre in the world.
struct WorldMap {
    Vec2 base{};
    Mat2 origin{};
    Mat2 position{};
};

// The steps that a seek has skipped, as far back as a living particle may have been born.
struct SkippedSteps {
    List<float> lengths;
    List<std::uint32_t> counts;  // these and the rest are those of Births
    List<std::uint32_t> seeds;
    List<std::uint32_t> firstIndices;
    List<float> originXs;
    List<float> originYs;
    List<float> aimsDeg;

    void add(float dt, const Births& births);
};

void spawn(Particles& particles, const ParticleProgram& p, const Births& births);

// The last `count`, clockwise about their origins.
void turnBirths(Particles& particles, const ParticleProgram& p, std::size_t count, float turnDeg);

// As spawn(), but fills only the columns below column::LifetimeCount.
void spawnLifetimes(Particles& particles, const ParticleProgram& p, const Births& births, std::uint32_t step);

// Gives such particles the very bits that spawning them and moving them in each step would have.
void completeSpawns(Particles& particles, const ParticleProgram& p, const SkippedSteps& steps);

// Gives living particles the lifespan and looks that they would have been born with under `p`.
void restyle(Particles& particles, const ParticleProgram& p);

// Writes the slots of those with no more time left than `deadline` to `dead`, ascending, and returns their number.
std::size_t age(Particles& particles, float dt, float deadline, std::uint32_t* dead);

// Moves the living that lie before the last of `dead` up against the rest, in order.
void closeGaps(std::span<float* const> columns, std::span<const std::uint32_t> dead);

void move(Particles& particles, const ParticleProgram& p, float dt);

// What is left to do of a step once its deaths are known: the swaps, and the move.
struct PendingStep {
    Swaps swaps{};
    std::optional<float> dt{};
};

// Finishes the step on the way.
void fillQuads(Particles& particles, const ParticleProgram& p, const PendingStep& pending, const WorldMap& map,
               Batch& batch);

// See EarlierQuads. An earlier X that is no number marks a newborn.
void blendQuads(const Batch& earlier, float share, Batch& batch);

Vec2 velocityOf(const Particles& particles, const ParticleProgram& p, std::size_t slot);

// (cos, sin), by the same arithmetic as the passes.
Vec2 direction(float angleRad);
// Counter-clockwise from +x, within ±180; 0 for no vector.
float headingDeg(Vec2 vector);

// The turn is clockwise.
inline Mat2 turnedAndScaled(float turnDeg, float scale) {
    const Vec2 xAxis = direction(-turnDeg * kRadPerDeg) * scale;
    return {xAxis, {-xAxis.y, xAxis.x}};
}

}  // namespace mote
