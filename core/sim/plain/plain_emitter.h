#pragma once

#include "core/sim/emitter.h"
#include "core/sim/plain/byte_colors.h"
#include "core/sim/plain/emission_clock.h"
#include "core/sim/removal.h"

namespace mote {

// A layer that a plist can hold, played as an engine plays it.
class PlainEmitter final : public Emitter {
public:
    // With `firstStepSeed`, Generator::Cocos counts its seeds upward from it, as recordings of the engine do.
    PlainEmitter(const LayerProgram& layer, int seedShift, std::optional<std::uint32_t> firstStepSeed,
                 float stepLength);

    // Emits, ages, removes and moves. In a seek it works out only lifetimes and slots, and finishSeek() does the rest.
    void step(const Step& step) override;
    void finishSeek() override;
    void restart() override;
    void stopEmitting() override { clock_.stop(); }
    void draw(const Node& node, Batch& batch) override;
    void prefetch() const override;
    void remember(const Node& node) override { fill(node, earlier().begin()); }
    std::size_t count() const override { return particles_.count; }
    bool isSpent() const override { return !clock_.isActive() && particles_.count == 0; }

private:
    bool adaptTo(const ParticleProgram& edited) override;
    void reservePool(std::size_t capacity);
    Births takeBirths(const Step& step);
    Swaps ageAndRemove(float dt, std::size_t columnCount);
    void finishStep();
    void fill(const Node& node, Batch& batch);
    void recolor(const ParticleProgram& p);
    std::uint32_t birthSeed() const;

    std::optional<std::uint32_t> firstStepSeed_;
    ByteColors byteColors_;
    Particles particles_;
    PendingStep pending_;  // waits for draw(), which does it on its way through memory
    List<std::uint32_t> dead_;
    SkippedSteps skipped_;
    EmissionClock clock_;
    std::uint32_t steps_ = 0;
    std::uint32_t born_ = 0;
};

}  // namespace mote
