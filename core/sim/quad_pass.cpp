#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/quad_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

void quadPass(const Particles& particles, const ResolvedLayer& layer, const WorldMap& map, Batch& batch) {
    const Columns& columns = particles.columns;
    for (std::size_t row = 0; row < particles.count; row += kLanes) {
        const Points center = inWorld(columns, row, map, positions(columns, row, layer.particles));
        const Floats size = notNegative(lookNow(columns, row, column::EndSize, column::SizeRate));
        const Floats spin = lookNow(columns, row, column::EndSpin, column::SpinRate);
        store(batch.columns[Batch::Color] + row, packed(colorNow(columns, row), layer.premultiplyColor));
        storePoints(batch.columns, Batch::X, row, center);
        store(batch.columns[Batch::Size] + row, size);
        store(batch.columns[Batch::Rotation] + row, spin);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(quadPass);

void fillQuads(const Particles& particles, const ResolvedLayer& layer, const WorldMap& map, Batch& batch) {
    HWY_DYNAMIC_DISPATCH(quadPass)(particles, layer, map, batch);
}

}  // namespace mote
#endif
