#pragma once

#include <cstdint>

#include "core/model/hash.h"
#include "core/model/resolve.h"
#include "core/sim/draw_list.h"
#include "core/sim/particles.h"

// The loops over particles. Each is written once with Highway, and gives the same bits at every vector width.
namespace mote {

// How much of a step to compute.
enum class Detail {
    Full,
    // Only who lives in which slot. Right for a step whose particles all die before anything is drawn.
    Lifetimes,
};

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
};

inline std::uint32_t hashedSeed(const ResolvedLayer& layer) {
    return hashPair(static_cast<std::uint32_t>(layer.seed), 0);
}

// Takes a particle's origin and position to its centre in the world.
struct WorldMap {
    Vec2 base{};
    Mat2 origin{};
    Mat2 position{};
};

void spawn(Particles& particles, const ResolvedLayer& layer, const Births& births, Detail detail);

// Gives living particles the lifespan and looks that they would have been born with under `layer`.
void restyle(Particles& particles, const ResolvedLayer& layer);

// Writes the slots of those with no more time left than `deadline` to `dead`, ascending, and returns their number.
// `dead` has room for one vector more than there are particles.
std::size_t age(Particles& particles, float dt, float deadline, std::uint32_t* dead);

// The same, for those that column::Alive marks dead.
std::size_t listDead(Particles& particles, std::uint32_t* dead);

void move(Particles& particles, const ParticleDescription& description, float dt);

void fillQuads(const Particles& particles, const ResolvedLayer& layer, const WorldMap& map, Batch& batch);

// (cos, sin), by the same arithmetic as the passes.
Vec2 direction(float angleRad);
// Counter-clockwise from +x, within ±180; 0 for no vector.
float headingDeg(Vec2 vector);

}  // namespace mote
