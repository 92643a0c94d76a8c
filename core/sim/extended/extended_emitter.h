#pragma once

#include "core/sim/emitter.h"
#include "core/sim/extended/birth_schedule.h"
#include "core/sim/extended/extended_passes.h"

namespace mote {

// A layer that uses features beyond the plist. Its steps must all be equally long.
class ExtendedEmitter final : public Emitter {
public:
    // Unless `loopSteps` is 0, its births, jitter and turbulence repeat after that many steps.
    ExtendedEmitter(const LayerProgram& layer, int seedShift, std::uint32_t loopSteps);

    void step(const Step& step) override;
    void request(const Births& births) override;
    bool takesRequests() const override { return requested_ < room(); }
    void restart() override;
    void stopEmitting() override { schedule_.stop(); }
    void takeEvents(List<Event>& events) override;
    void draw(const Node& node, Batch& batch) override;
    void remember(const Node& node) override;
    void forgetPlace() override;
    std::size_t count() const override { return particles_.count; }
    bool isSpent() const override;

private:
    bool adaptTo(const ParticleProgram& edited) override;
    void reservePool(std::size_t capacity);
    void emit(Births births, float turnDeg, bool onlyAges);
    std::uint32_t stepsInLoop() const { return loopSteps_ == 0 ? steps_ : (steps_ - 1) % loopSteps_ + 1; }
    Vec2 drift() const;
    WorldMap mapToEffect(Node node) const;
    void fill(const Node& node, QuadUse use, Batch& batch);
    void triggerChildren(const Step& step, std::span<const std::uint32_t> dead);
    void noteEvents(const Node& node);
    std::size_t room() const { return program().maxParticles - particles_.count; }

    std::uint32_t loopSteps_;
    BirthSchedule schedule_;
    Particles particles_;
    List<std::uint32_t> dead_;
    List<Event> events_;
    List<Births> requests_;
    std::size_t requested_ = 0;
    std::uint32_t born_ = 0;
    std::uint32_t steps_ = 0;
    float dt_ = 0;
    double nextFlight_ = 0;  // s; the earliest that another particle may leave for its target

    // Scratch space, kept so that a steady frame allocates nothing.
    Batch quads_;
    List<std::uint64_t> strandOrder_;
    std::uint32_t jumps_ = 0;  // each begins new ribbons
    List<double> formulaResults_;
};

}  // namespace mote
