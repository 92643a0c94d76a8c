#pragma once

#include <queue>

#include "core/sim/emitter.h"
#include "core/sim/extended/birth_schedule.h"
#include "core/sim/extended/extended_passes.h"

namespace mote {

// A layer whose motion has a closed form. A step touches only the particles that are born or die in it; the vertex
// shader works out where the others are. It draws what ExtendedEmitter would.
class GpuEmitter final : public Emitter {
public:
    explicit GpuEmitter(const ResolvedLayer& layer) : program_(layer) { renewRing(0); }

    void step(float dt, const Node& node) override;
    void restart() override;

    void stopEmitting() override { schedule_.stop(); }

    void draw(const Node& node, Batch& batch) const override;
    // What was written at birth cannot be edited, so only a change of texture or placement is taken up.
    bool applyEdit(const ResolvedLayer& layer) override;

    const ResolvedLayer& layer() const override { return program_.layer; }
    std::size_t count() const override { return deaths_.size(); }
    bool isSpent() const override { return deaths_.empty() && schedule_.isOver(program_.particles()); }

private:
    void emit(Births births, std::uint32_t step);
    // With room for `slots`, and the particles that may be alive.
    void renewRing(std::size_t slots);

    ExtendedProgram program_;
    BirthSchedule schedule_;
    Particles newborns_;
    std::shared_ptr<GpuRing> ring_;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> deaths_;  // the step of each
    float dt_ = 0;
};

}  // namespace mote
