#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/quad_pass.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// Past this many, the particles no longer fit in a cache, and memory sets the pace.
constexpr std::size_t kCached = 200'000;
constexpr std::size_t kSwapAhead = 2 * kMaxLanes;
constexpr std::size_t kFetchAhead = kRowsAWord;

HWY_INLINE void fetch(ColumnView columns, std::size_t row, bool origins) {
    hwy::Prefetch(columns[column::TimeLeft] + row);
    HWY_UNROLL(32)
    for (std::size_t c = column::X; c < column::Count; ++c) {
        if (origins || (c != column::OriginX && c != column::OriginY)) hwy::Prefetch(columns[c] + row);
    }
}

// Does the swaps from `done` on, for the slots below `limit`. Returns how many are done then.
HWY_INLINE std::size_t swapUpTo(ColumnView columns, const Swaps& swaps, std::size_t done, std::size_t limit) {
    for (; done < swaps.count && swaps.slots[done] < limit; ++done) {
        const std::size_t slot = swaps.slots[done];
        const std::size_t source = swaps.sources[done];
        HWY_UNROLL(32)
        for (std::size_t c = 0; c < column::Count; ++c) columns[c][slot] = columns[c][source];
    }
    return done;
}

// One sweep finishes the particles' step and draws them, so that each byte comes from memory once.
template <bool Large>
void sweep(Particles& particles, const ResolvedLayer& layer, OwedStep owed, WorldMap map, Batch& batch) {
    const ColumnView columns = particles.columns.view();
    const ColumnView quads = batch.columns.view();
    const ParticleDescription& p = layer.particles;
    const bool premultiply = layer.premultiplyColor;
    const std::optional<Vec2> sharedOrigin = particles.sharedOrigin;
    const Mover mover(columns, p);
    std::size_t swapped = 0;
    for (std::size_t row = 0, count = particles.count; row < count; row += kLanes) {
        if (Large) fetch(columns, row + kFetchAhead, !sharedOrigin);
        if (owed.dt) {
            swapped = swapUpTo(columns, owed.swaps, swapped, row + kLanes + kSwapAhead);
            mover.moveVector(row, all(*owed.dt));
        }
        const auto put = [&](Batch::Column to, Floats values) HWY_ATTR {
            Large ? hn::Stream(values, kFloat, quads[to] + row) : store(quads[to] + row, values);
        };
        const Points origin = sharedOrigin ? allAt(*sharedOrigin) : loadPoints(columns, column::OriginX, row);
        const Points center = inWorld(map, origin, positions(columns, row, p));
        const Floats size = notNegative(lookNow(columns, row, column::EndSize, column::SizeRate));
        const Floats spin = lookNow(columns, row, column::EndSpin, column::SpinRate);
        put(Batch::Color, packed(colorNow(columns, row), premultiply));
        put(Batch::X, center.x);
        put(Batch::Y, center.y);
        put(Batch::Size, size);
        put(Batch::Rotation, spin);
    }
    if (Large) hwy::FlushStream();
}

void quadPass(Particles& particles, const ResolvedLayer& layer, const OwedStep& owed, const WorldMap& map,
              Batch& batch) {
    (particles.count > kCached ? sweep<true> : sweep<false>)(particles, layer, owed, map, batch);
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(quadPass);

void fillQuads(Particles& particles, const ResolvedLayer& layer, const OwedStep& owed, const WorldMap& map,
               Batch& batch) {
    HWY_DYNAMIC_DISPATCH(quadPass)(particles, layer, owed, map, batch);
}

}  // namespace mote
#endif
