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
    GpuEmitter(const LayerProgram& layer, int seedShift) : Emitter(layer, seedShift) { renewRing(0); }

    void step(const Step& step) override;
    void restart() override;

    void stopEmitting() override { schedule_.stop(); }

    void draw(const Node& node, Batch& batch) override;
    std::size_t count() const override { return deaths_.size(); }
    bool isSpent() const override { return deaths_.empty() && schedule_.isOver(program()); }

private:
    // What was written at birth cannot be edited.
    bool adaptTo(const ParticleProgram& /*edited*/) override { return false; }
    void emit(Births births, std::uint32_t step);
    // With room for `slots`, and the particles that may be alive.
    void renewRing(std::size_t slots);

    BirthSchedule schedule_;
    Particles newborns_;
    std::shared_ptr<GpuRing> ring_;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> deaths_;  // the step of each
    float dt_ = 0;
};

}  // namespace mote
