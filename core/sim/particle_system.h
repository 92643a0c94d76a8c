#pragma once

#include <optional>

#include "core/sim/passes.h"

namespace mote {

// Where a game has put an emitter.
struct Node {
    Vec2 position{};  // in its parent
    Vec2 parent{};    // in the world
    Mat2 transform{};

    Vec2 world() const { return parent + position; }
};

// One emitter and its pool.
class ParticleSystem {
public:
    // With `firstStepSeed`, Generator::Cocos counts its seeds upward from it, as recordings of the engine do.
    explicit ParticleSystem(ResolvedLayer layer, std::optional<std::uint32_t> firstStepSeed = {});

    // Emits, ages, removes and moves.
    void step(float dt, const Node& node, Detail detail = Detail::Full);
    void restart();
    void draw(const Node& node, Batch& batch) const;

    // Whether retune() can go on with the particles that are alive now.
    bool canRetune(const ResolvedLayer& layer) const;
    void retune(ResolvedLayer layer);

    const ResolvedLayer& layer() const { return layer_; }
    std::size_t count() const { return particles_.count; }
    // It has no particles and will emit no more.
    bool isSpent() const;
    // No particle lives longer than this many seconds.
    float longestLife() const;

private:
    struct Emission {
        bool active = true;
        float elapsed = 0;      // s
        float accumulated = 0;  // s not yet turned into births
        std::uint32_t steps = 0;
        std::uint32_t born = 0;
    };

    void reservePool();
    std::size_t takeBirths(float dt);
    std::uint32_t birthSeed() const;

    ResolvedLayer layer_;
    std::optional<std::uint32_t> firstStepSeed_;
    Particles particles_;
    std::vector<std::uint32_t> dead_;
    Emission emission_;
};

}  // namespace mote
