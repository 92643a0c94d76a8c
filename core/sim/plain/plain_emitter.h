#pragma once

#include <optional>

#include "core/sim/emitter.h"
#include "core/sim/plain/emission_clock.h"

namespace mote {

// A layer that a plist can hold, played as an engine plays it.
class PlainEmitter final : public Emitter {
public:
    // With `firstStepSeed`, Generator::Cocos counts its seeds upward from it, as recordings of the engine do.
    PlainEmitter(ResolvedLayer layer, std::optional<std::uint32_t> firstStepSeed);

    // Emits, ages, removes and moves.
    void step(float dt, const Node& node) override;
    // A step in which only lifetimes and slots are worked out. `node` is null if all that are born in it will be dead
    // by the end of the seek. Only skip() and finishSkipping() may follow, and no earlier particle may be alive by
    // then.
    void skip(float dt, const Node* node);
    void finishSkipping();

    void restart() override;

    void stopEmitting() override { clock_.stop(); }

    void draw(const Node& node, Batch& batch) const override;
    bool applyEdit(const ResolvedLayer& layer) override;

    const ResolvedLayer& layer() const override { return layer_; }
    std::size_t count() const override { return particles_.count; }
    bool isSpent() const override { return !clock_.isActive() && particles_.count == 0; }

private:
    void reservePool();

    Births takeBirths(float dt, const Node& node);
    Swaps ageAndRemove(float dt, std::size_t columnCount);
    void finishStep();
    std::uint32_t birthSeed() const;

    ResolvedLayer layer_;
    std::optional<std::uint32_t> firstStepSeed_;
    // The end of a step waits for draw(), which does it on its way through memory.
    mutable Particles particles_;
    mutable PendingStep pending_;
    std::vector<std::uint32_t> dead_;
    SkippedSteps skipped_;
    EmissionClock clock_;
    std::uint32_t steps_ = 0;
    std::uint32_t born_ = 0;
};

}  // namespace mote
