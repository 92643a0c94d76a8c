#pragma once

#include "core/model/formula.h"
#include "core/sim/emitter.h"
#include "core/sim/extended/birth_schedule.h"
#include "core/sim/extended/extended_passes.h"

namespace mote {

// A layer that uses features beyond the plist. Its steps must all be equally long.
class ExtendedEmitter final : public Emitter {
public:
    // Unless `loopSteps` is 0, its births, jitter and turbulence repeat after that many steps.
    ExtendedEmitter(const ResolvedLayer& layer, std::uint32_t loopSteps);

    void step(float dt, const Node& node) override;
    void stepUnseen(float dt, const Node& node) override;
    void restart() override;

    void stopEmitting() override { schedule_.stop(); }

    void takeHits(std::vector<Hit>& hits) override;
    void draw(const Node& node, Batch& batch) const override;
    bool applyEdit(const ResolvedLayer& layer) override;

    const ResolvedLayer& layer() const override { return program_.layer; }
    std::size_t count() const override { return particles_.count; }
    bool isSpent() const override;

    // One for each of the layer's sub-emitters; null where that layer is not playing.
    void setChildren(std::vector<ExtendedEmitter*> children) { children_ = std::move(children); }

private:
    void prepare();
    void emit(Births births, bool onlyAges);
    Vec2 drift() const;
    void takeStep(float dt, const Node& node, bool onlyAges);
    void fill(const Node& node, QuadUse use, Batch& batch) const;
    void evaluateFormulas() const;
    void triggerChildren(const Node& node, std::span<const std::uint32_t> dead);
    void noteHits(const Node& node);
    // Queues births, from a parent, for the next step. What the pool could not hold is dropped.
    void request(const Births& births);
    std::size_t room() const { return static_cast<std::size_t>(program_.particles().maxParticles) - particles_.count; }

    ExtendedProgram program_;
    std::uint32_t loopSteps_;
    mutable Formula formulaX_;
    mutable Formula formulaY_;
    BirthSchedule schedule_;
    Particles particles_;
    std::vector<std::uint32_t> dead_;
    std::vector<ExtendedEmitter*> children_;
    std::vector<Hit> hits_;
    std::vector<Births> requests_;
    std::size_t requested_ = 0;
    std::uint32_t born_ = 0;
    std::uint32_t steps_ = 0;
    float dt_ = 0;
    // Scratch space, kept so that a steady frame allocates nothing.
    mutable Batch quads_;
    mutable std::vector<std::uint64_t> strandOrder_;
};

}  // namespace mote
