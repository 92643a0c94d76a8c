#pragma once

#include <optional>

#include "core/sim/emission_clock.h"
#include "core/sim/emitter.h"

namespace mote {

// A layer that a plist can hold, played as an engine plays it.
class ParticleSystem final : public Emitter {
public:
    // With `firstStepSeed`, Generator::Cocos counts its seeds upward from it, as recordings of the engine do.
    ParticleSystem(ResolvedLayer layer, std::optional<std::uint32_t> firstStepSeed);

    // Emits, ages, removes and moves.
    void step(float dt, const Node& node, Detail detail) override;
    void restart() override;
    void draw(const Node& node, Batch& batch) const override;
    bool retune(const ResolvedLayer& layer) override;

    const ResolvedLayer& layer() const override { return layer_; }
    std::size_t count() const override { return particles_.count; }
    bool isSpent() const override { return !clock_.isActive() && particles_.count == 0; }

private:
    void reservePool();

    std::uint32_t birthSeed() const;

    ResolvedLayer layer_;
    std::optional<std::uint32_t> firstStepSeed_;
    Particles particles_;
    std::vector<std::uint32_t> dead_;
    EmissionClock clock_;
    std::uint32_t steps_ = 0;
    std::uint32_t born_ = 0;
};

}  // namespace mote
