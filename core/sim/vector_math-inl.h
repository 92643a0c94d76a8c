// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_VECTOR_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_VECTOR_MATH_INL_H
#undef MOTE_SIM_VECTOR_MATH_INL_H
#else
#define MOTE_SIM_VECTOR_MATH_INL_H
#endif

#include <hwy/highway.h>

#include "core/base/geometry.h"
#include "core/sim/columns.h"

static_assert(HWY_MAJOR * 100 + HWY_MINOR >= 103, "Mote needs Highway 1.3 or later");

HWY_BEFORE_NAMESPACE();
// MulAdd, approximate operations and Highway's Sin differ between targets, so no pass uses them.
namespace mote::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, kMaxLanes> kFloat;
constexpr hn::RebindToSigned<decltype(kFloat)> kSigned;
constexpr hn::RebindToUnsigned<decltype(kFloat)> kBits;
constexpr std::size_t kLanes = hn::MaxLanes(kFloat);

using Floats = hn::Vec<decltype(kFloat)>;
using Bits = hn::Vec<decltype(kBits)>;

HWY_INLINE Floats all(float value) { return hn::Set(kFloat, value); }
HWY_INLINE Bits allBits(std::uint32_t value) { return hn::Set(kBits, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(kFloat, from); }
HWY_INLINE void store(float* to, Floats values) { hn::StoreU(values, kFloat, to); }
HWY_INLINE Floats toFloats(Bits small) { return hn::ConvertTo(kFloat, hn::BitCast(kSigned, small)); }
// These make NaN 0. Max() alone would leave that to the target.
HWY_INLINE Floats notNegative(Floats values) { return hn::IfThenElseZero(values > all(0), values); }
HWY_INLINE Floats clampToUnit(Floats values) { return hn::Min(notNegative(values), all(1)); }

struct Points {
    Floats x;
    Floats y;

    HWY_INLINE Points operator+(Points other) const { return {x + other.x, y + other.y}; }
    HWY_INLINE Points operator-(Points other) const { return {x - other.x, y - other.y}; }
    HWY_INLINE Points operator*(Floats factor) const { return {x * factor, y * factor}; }
};

HWY_INLINE Points allAt(Vec2 point) { return {all(point.x), all(point.y)}; }
HWY_INLINE Floats lengthOf(Points p) { return hn::Sqrt(p.x * p.x + p.y * p.y); }
HWY_INLINE Points unitOf(Points p) { return p * hn::IfThenElseZero(lengthOf(p) > all(0), all(1) / lengthOf(p)); }
HWY_INLINE Points transformed(const Mat2& m, Points p) { return allAt(m.xAxis) * p.x + allAt(m.yAxis) * p.y; }
// By the angle of `turn`, and scaled by its length.
HWY_INLINE Points turnedBy(Points p, Points turn) { return {p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x}; }

// atan2, within 0.001°.
HWY_INLINE Floats headingsDeg(Points p) {
    const Floats larger = hn::Max(hn::Abs(p.x), hn::Abs(p.y));
    const Floats t = hn::IfThenElseZero(larger > all(0), hn::Min(hn::Abs(p.x), hn::Abs(p.y)) / larger);
    const Floats tt = t * t;
    // Abramowitz and Stegun, 4.4.49.
    const Floats series =
        all(0.9998660f) +
        tt * (all(-0.3302995f) + tt * (all(0.1801410f) + tt * (all(-0.0851330f) + tt * all(0.0208351f))));
    Floats angle = t * series * all(1 / kRadPerDeg);
    angle = hn::IfThenElse(hn::Abs(p.y) > hn::Abs(p.x), all(90) - angle, angle);
    return hn::CopySign(hn::IfThenElse(p.x < all(0), all(180) - angle, angle), p.y);
}

// (cos, sin), within 2e-7 for angles up to several thousand radians.
HWY_INLINE Points directions(Floats angleRad) {
    // Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
    const Floats shifted = angleRad * all(0.63661977236f) + all(12582912.f);
    const Floats quarters = shifted - all(12582912.f);
    const Bits quadrant = hn::BitCast(kBits, shifted);
    // π/2 in three parts, of which the first two multiply exactly.
    const Floats x = angleRad - quarters * all(1.5703125f) - quarters * all(4.837512969970703125e-4f) -
                     quarters * all(7.549789954891882e-8f);
    const Floats xx = x * x;
    // Minimax polynomials on ±π/4.
    const Floats sine =
        x + x * xx * (all(-1.6666654611e-1f) + xx * (all(8.3321608736e-3f) + xx * all(-1.9515295891e-4f)));
    const Floats cosine =
        all(1) +
        xx * (all(-0.5f) + xx * (all(4.1666645683e-2f) + xx * (all(-1.3887316255e-3f) + xx * all(2.4433157118e-5f))));

    const auto odd = hn::RebindMask(kFloat, hn::TestBit(quadrant, allBits(1)));
    const auto signOf = [](Bits q) { return hn::BitCast(kFloat, hn::ShiftLeft<30>(q & allBits(2))); };
    return {hn::Xor(hn::IfThenElse(odd, sine, cosine), signOf(quadrant + allBits(1))),
            hn::Xor(hn::IfThenElse(odd, cosine, sine), signOf(quadrant))};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
