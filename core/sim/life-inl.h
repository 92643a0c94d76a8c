// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_LIFE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_LIFE_INL_H
#undef MOTE_SIM_LIFE_INL_H
#else
#define MOTE_SIM_LIFE_INL_H
#endif

#include "core/sim/extended_passes.h"
#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

HWY_INLINE Floats evaluate(const Ramp& ramp, Floats x) {
    Floats value = all(ramp.first());
    for (const Ramp::Segment& segment : ramp.segments()) {
        const Floats s = clampToUnit((x - all(segment.start)) * all(segment.perLength));
        value += s * (all(segment.linear) + s * (all(segment.quadratic) + s * all(segment.cubic)));
    }
    return value;
}

// Where one vector of particles is in life: all that can drive a curve.
class Life {
public:
    HWY_INLINE Life(ColumnView columns, std::size_t row, const ExtendedProgram& program, float dt)
        : timeLeft(load(columns[column::TimeLeft] + row)),
          age(load(columns[column::Steps] + row) * all(dt)),
          share(clampToUnit(age / hn::Max(load(columns[column::Lifespan] + row), all(1e-20f)))),
          columns_(columns),
          row_(row),
          program_(program) {}

    HWY_INLINE Floats size() const {
        const Floats plain = notNegative(lookNow(columns_, row_, column::EndSize, column::SizeRate) +
                                         all(program_.extensions().life.growth) * age);
        if (!program_.size) return plain;
        const CurveInput& input = program_.size->input;
        return notNegative(plain *
                           at(*program_.size, input.driver == Driver::Size ? measured(plain, input) : unsized(input)));
    }

    HWY_INLINE Floats inputOf(const CurveInput& input) const {
        return input.driver == Driver::Size ? measured(size(), input) : unsized(input);
    }

    HWY_INLINE Floats along(const CompiledCurve& curve) const { return at(curve, inputOf(curve.input)); }

    Floats timeLeft;
    Floats age;    // s
    Floats share;  // of the lifespan that is over

private:
    static HWY_INLINE Floats measured(Floats value, const CurveInput& input) {
        return clampToUnit((value - all(input.from)) * all(input.perUnit()));
    }

    HWY_INLINE Floats unsized(const CurveInput& input) const {
        if (input.driver == Driver::Age) return share;
        if (input.driver == Driver::Place) return load(columns_[column::Place] + row_);
        return measured(lengthOf(velocities(columns_, row_, program_.particles())), input);
    }

    HWY_INLINE Floats at(const CompiledCurve& curve, Floats x) const {
        const Floats small = evaluate(curve.ramp, x);
        if (!curve.large) return small;
        const Floats startSize = load(columns_[column::EndSize] + row_) -
                                 load(columns_[column::SizeRate] + row_) * load(columns_[column::Lifespan] + row_);
        return small + (evaluate(*curve.large, x) - small) * measured(startSize, curve.input);
    }

    ColumnView columns_;
    std::size_t row_;
    const ExtendedProgram& program_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
