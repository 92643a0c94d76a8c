// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_LIFE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_LIFE_INL_H
#undef MOTE_SIM_LIFE_INL_H
#else
#define MOTE_SIM_LIFE_INL_H
#endif

#include "core/sim/extended/extended_passes.h"
#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

// Extended layers go through their features a block at a time, one short loop a feature. So a feature that is off costs
// one test a block, and what one loop leaves for the next stays in the nearest cache.
constexpr std::size_t kBlockRows = 256;

// A number for each particle of a block.
using Values = std::array<Floats, kBlockRows / kLanes>;
using PointValues = std::array<Points, kBlockRows / kLanes>;

// A vector that straddles two cache lines is slow, so blocks are counted from the columns' aligned start. The rows that
// this takes in before the first particle hold anything, as do those after the last.
HWY_INLINE std::size_t alignedRows(const Particles& particles) { return particles.columns.lead() + particles.count; }

struct Block {
    HWY_INLINE Block(const Particles& particles, std::size_t first)
        : columns(particles.columns.alignedView().from(first)),
          vectors((std::min(alignedRows(particles) - first, kBlockRows) + kLanes - 1) / kLanes),
          sharedOrigin(particles.sharedOrigin) {}

    // Calls work(i, row) for each vector.
    template <class Work>
    HWY_INLINE void each(Work work) const {
        for (std::size_t i = 0, count = vectors; i < count; ++i) work(i, i * kLanes);
    }

    HWY_INLINE Floats at(std::size_t column, std::size_t row) const { return load(columns[column] + row); }
    HWY_INLINE Points origin(std::size_t row) const { return origins(columns, row, sharedOrigin); }

    ColumnView columns;
    std::size_t vectors;
    std::optional<Vec2> sharedOrigin;
};

HWY_INLINE void evaluate(const Ramp& ramp, Block block, const Values& x, Values& result) {
    block.each([&, first = all(ramp.first)](std::size_t i, std::size_t) { result[i] = first; });
    for (const Ramp::Segment segment : ramp.segments) {
        const auto reached = [&](std::size_t i) {
            return clampToUnit((x[i] - all(segment.start)) * all(segment.perLength));
        };
        if (segment.quadratic != 0 || segment.cubic != 0) {
            block.each([&](std::size_t i, std::size_t) {
                const Floats s = reached(i);
                result[i] += s * (all(segment.linear) + s * (all(segment.quadratic) + s * all(segment.cubic)));
            });
        } else if (segment.linear != 0) {
            block.each([&](std::size_t i, std::size_t) { result[i] += reached(i) * all(segment.linear); });
        }
    }
}

// Where a block's particles are in life: all that can drive a curve. Each is worked out when it is first asked for.
class Life {
public:
    Life(Block block, const ParticleProgram& p, float dt) : block_(block), p_(p), dt_(dt) {}

    float dt() const { return dt_; }
    HWY_INLINE Floats age(std::size_t row) const { return block_.at(column::Steps, row) * all(dt_); }

    // Of the lifespan that is over.
    const Values& share() {
        if (std::exchange(hasShare_, true)) return share_;
        block_.each([this, block = block_, dt = all(dt_)](std::size_t i, std::size_t row) {
            share_[i] =
                clampToUnit(block.at(column::Steps, row) * dt / hn::Max(block.at(column::Lifespan, row), all(1e-20f)));
        });
        return share_;
    }

    // A size curve that goes by size sees the size without it.
    const Values& size() {
        if (std::exchange(hasSize_, true)) return size_;
        const Floats growth = all(p_.life.growth);
        block_.each([&, block = block_, dt = all(dt_)](std::size_t i, std::size_t row) {
            size_[i] = notNegative(lookNow(block.columns, row, column::EndSize, column::SizeRate) +
                                   growth * (block.at(column::Steps, row) * dt));
        });
        if (!p_.life.size) return size_;
        const Values& factor = along(*p_.life.size);
        block_.each([&](std::size_t i, std::size_t) { size_[i] = notNegative(size_[i] * factor[i]); });
        return size_;
    }

    // These two hold until the next call of either.
    const Values& inputOf(const CurveInput& input) {
        if (input.driver == Driver::Age) return share();
        const Values* sizes = input.driver == Driver::Size ? &size() : nullptr;
        block_.each([&](std::size_t i, std::size_t row) {
            if (input.driver == Driver::Place) {
                input_[i] = block_.at(column::Place, row);
            } else {
                input_[i] = measured(sizes ? (*sizes)[i] : lengthOf(velocities(block_.columns, row, p_)), input);
            }
        });
        return input_;
    }

    const Values& along(const CompiledCurve& curve) {
        const Values& x = inputOf(curve.input);
        evaluate(curve.ramp, block_, x, result_);
        if (!curve.large) return result_;
        Values large;
        evaluate(*curve.large, block_, x, large);
        block_.each([&](std::size_t i, std::size_t row) {
            const Floats startSize =
                block_.at(column::EndSize, row) - block_.at(column::SizeRate, row) * block_.at(column::Lifespan, row);
            result_[i] += (large[i] - result_[i]) * measured(startSize, curve.input);
        });
        return result_;
    }

    // By the curve, if there is one.
    void multiply(Values& values, const std::optional<CompiledCurve>& curve) {
        if (!curve) return;
        const Values& factor = along(*curve);
        block_.each([&](std::size_t i, std::size_t) { values[i] *= factor[i]; });
    }

private:
    static HWY_INLINE Floats measured(Floats value, const CurveInput& input) {
        return clampToUnit((value - all(input.from)) * all(input.perUnit()));
    }

    Values share_;
    Values size_;
    Values input_;
    Values result_;
    Block block_;
    const ParticleProgram& p_;
    float dt_;
    bool hasShare_ = false;
    bool hasSize_ = false;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
