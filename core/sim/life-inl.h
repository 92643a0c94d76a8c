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
    HWY_INLINE Life(const Columns& columns, std::size_t row, const ExtendedProgram& program, float dt)
        : timeLeft(load(columns[column::TimeLeft] + row)),
          age(load(columns[column::Steps] + row) * all(dt)),
          share(clampToUnit(age / hn::Max(load(columns[column::Lifespan] + row), all(1e-20f)))),
          size(notNegative(lookNow(columns, row, column::EndSize, column::SizeRate) +
                           all(program.extensions().life.growth) * age)),
          columns_(columns),
          row_(row),
          description_(program.particles()) {
        if (program.size) size = notNegative(size * along(*program.size));
    }

    HWY_INLINE Floats inputOf(const CurveInput& input) const {
        switch (input.driver) {
            case Driver::Age: return share;
            case Driver::Place: return load(columns_[column::Place] + row_);
            case Driver::Size: return measured(size, input);
            case Driver::Speed: break;
        }
        return measured(lengthOf(velocities(columns_, row_, description_)), input);
    }

    HWY_INLINE Floats along(const CompiledCurve& curve) const {
        const Floats x = inputOf(curve.input);
        const Floats small = evaluate(curve.ramp, x);
        if (!curve.large) return small;
        const Floats startSize = load(columns_[column::EndSize] + row_) -
                                 load(columns_[column::SizeRate] + row_) * load(columns_[column::Lifespan] + row_);
        return small + (evaluate(*curve.large, x) - small) * measured(startSize, curve.input);
    }

    Floats timeLeft;
    Floats age;    // s
    Floats share;  // of the lifespan that is over
    Floats size;

private:
    static HWY_INLINE Floats measured(Floats value, const CurveInput& input) {
        return clampToUnit((value - all(input.from)) * all(input.perUnit()));
    }

    const Columns& columns_;
    std::size_t row_;
    const ParticleDescription& description_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
