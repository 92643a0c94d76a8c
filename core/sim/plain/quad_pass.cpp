#include "core/sim/passes.h"
#include "core/sim/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/plain/quad_pass.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// Past these many, the particles no longer fit in a core's own cache; nor in any, and memory sets the pace.
constexpr std::size_t kNearCached = 15'000;
constexpr std::size_t kCached = 200'000;
constexpr std::size_t kFetchAhead = 128;

// One sweep finishes the particles' step and draws them, so that each byte comes from memory once.
template <bool Large>
class QuadWriter {
public:
    QuadWriter(Particles& particles, const ParticleProgram& p, const WorldMap& map, Batch& batch)
        : columns_(particles.columns.view()),
          quads_(batch.columns.view()),
          p_(p),
          map_(map),
          sharedOrigin_(particles.sharedOrigin),
          premultiply_(p.premultiplyColor),
          outgrown_(particles.count > kNearCached) {}

    HWY_INLINE void run(std::size_t count, const PendingStep& pending) const {
        const Mover mover(columns_, p_);
        std::size_t swapped = 0;
        for (std::size_t first = 0; first < count; first += kBlock) {
            const std::size_t end = std::min(count, first + kBlock);
            if (pending.dt) {
                swapped = swapUpTo(pending.swaps, swapped, end);
                const Floats dt = all(*pending.dt);
                for (std::size_t row = first; row < end; row += kLanes) {
                    fetch(row, column::X, column::OriginX);
                    mover.moveVector(row, dt);
                }
            }
            for (std::size_t row = first; row < end; row += kLanes) putGeometry(row);
            for (std::size_t row = first; row < end; row += kLanes) {
                fetch(row, column::EndColor, column::Count);
                put(Batch::Color, row, packed(colorNow(columns_, row), premultiply_));
            }
        }
        if (Large) hwy::FlushStream();
    }

private:
    // Rows that go through several short loops together. The processor overlaps those better than one long one.
    static constexpr std::size_t kBlock = Large ? kMaxLanes : 128;

    HWY_INLINE void fetch(std::size_t row, std::size_t firstColumn, std::size_t endColumn) const {
        HWY_UNROLL(8)
        for (std::size_t c = firstColumn; c < (Large ? endColumn : 0); ++c)
            hwy::Prefetch(columns_[c] + row + kFetchAhead);
    }

    HWY_INLINE void put(Batch::Column to, std::size_t row, Floats values) const {
        Large ? hn::Stream(values, kFloat, quads_[to] + row) : store(quads_[to] + row, values);
    }

    // Does the swaps from `done` on, for the slots below `limit`. Returns how many are done then.
    HWY_INLINE std::size_t swapUpTo(const Swaps& swaps, std::size_t done, std::size_t limit) const {
        for (; done < swaps.count && swaps.slots[done] < limit; ++done) {
            // No frame reads these columns, so a store to them would wait for memory.
            const std::size_t soon = swaps.slots[std::min(done + 2, swaps.count - 1)];
            for (std::size_t c = column::RandomState; outgrown_ && c < column::X; ++c)
                hwy::Prefetch(columns_[c] + soon);

            float* to = columns_.first + swaps.slots[done];
            const float* from = columns_.first + swaps.sources[done];
            copy(from, to, 0, column::OriginX);
            if (!sharedOrigin_) copy(from, to, column::OriginX, column::EndSize);
            copy(from, to, column::EndSize, column::Count);
        }
        return done;
    }

    HWY_INLINE void copy(const float* from, float* to, std::size_t firstColumn, std::size_t endColumn) const {
        HWY_UNROLL(4)
        for (std::size_t c = firstColumn, at = c * columns_.stride; c < endColumn; ++c, at += columns_.stride)
            copyBits(from + at, to + at);
    }

    HWY_INLINE void putGeometry(std::size_t row) const {
        fetch(row, column::TimeLeft, column::TimeLeft + 1);
        fetch(row, column::EndSize, column::EndColor);
        if (!sharedOrigin_) fetch(row, column::OriginX, column::EndSize);
        const Points center = inWorld(map_, origins(columns_, row, sharedOrigin_), positions(columns_, row, p_));
        const Floats size = notNegative(lookNow(columns_, row, column::EndSize, column::SizeRate));
        const Floats spin = lookNow(columns_, row, column::EndSpin, column::SpinRate);
        put(Batch::X, row, center.x);
        put(Batch::Y, row, center.y);
        put(Batch::Size, row, size);
        put(Batch::Rotation, row, spin);
    }

    ColumnView columns_;
    ColumnView quads_;
    const ParticleProgram& p_;
    WorldMap map_;
    std::optional<Vec2> sharedOrigin_;
    bool premultiply_;
    bool outgrown_;
};

void quadPass(Particles& particles, const ParticleProgram& p, const PendingStep& pending, const WorldMap& map,
              Batch& batch) {
    if (particles.count > kCached) {
        QuadWriter<true>(particles, p, map, batch).run(particles.count, pending);
    } else {
        QuadWriter<false>(particles, p, map, batch).run(particles.count, pending);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void fillQuads(Particles& particles, const ParticleProgram& p, const PendingStep& pending, const WorldMap& map,
               Batch& batch) {
    MOTE_DISPATCH(quadPass)(particles, p, pending, map, batch);
}

}  // namespace mote
#endif
