// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_DOUBLE_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_DOUBLE_MATH_INL_H
#undef MOTE_SIM_DOUBLE_MATH_INL_H
#else
#define MOTE_SIM_DOUBLE_MATH_INL_H
#endif

#include <array>
#include <limits>
#include <numbers>

#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
// The functions of formulas, as power series on a reduced range: good to about 14 digits, and the same bits everywhere.
// They are in doubles, since a formula may magnify an error greatly, as mod(sin(i) * 40000, 1) does.
namespace mote::HWY_NAMESPACE::doubles {

constexpr hn::CappedTag<double, kMaxLanes / 2> kDouble;
constexpr hn::RebindToUnsigned<decltype(kDouble)> kWord;
using Doubles = hn::Vec<decltype(kDouble)>;

constexpr double kPi = std::numbers::pi;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kWholeShift = 0x1p52;  // adding it leaves a whole number in the low bits

HWY_INLINE Doubles every(double value) { return hn::Set(kDouble, value); }

// NaN stays NaN. Min() and Max() would leave that to the target.
HWY_INLINE Doubles within(Doubles x, double bound) {
    return hn::IfThenElse(hn::Abs(x) > every(bound), hn::CopySign(every(bound), x), x);
}

HWY_INLINE auto isOdd(Doubles whole) { return hn::Floor(whole * every(0.5)) < whole * every(0.5); }

// For n = first, first + step, ...: 1 / n, or 1 / n!.
template <std::size_t Count>
constexpr std::array<double, Count> reciprocals(int first, int step, bool factorial) {
    std::array<double, Count> terms{};
    for (int n = first; double& term : terms) {
        double divisor = factorial ? 1 : n;
        for (int k = 2; factorial && k <= n; ++k) divisor *= k;
        term = 1 / divisor;
        n += step;
    }
    return terms;
}

constexpr auto kSineTerms = reciprocals<8>(1, 2, true);
constexpr auto kCosineTerms = reciprocals<9>(0, 2, true);
constexpr auto kExpTerms = reciprocals<14>(0, 1, true);
constexpr auto kLogTerms = reciprocals<11>(1, 2, false);
constexpr auto kArctangentTerms = reciprocals<20>(1, 2, false);

template <std::size_t Count>
HWY_INLINE Doubles polynomial(const std::array<double, Count>& terms, Doubles x) {
    Doubles sum = every(terms.back());
    HWY_UNROLL(20)
    for (std::size_t i = 2; i <= Count; ++i) sum = sum * x + every(terms[Count - i]);
    return sum;
}

// Of x plus that many quarter turns.
HWY_INLINE Doubles sine(Doubles x, double moreQuarters) {
    const Doubles quarters = hn::Round(x * every(2 / kPi));
    // π/2 in two parts, of which the first multiplies exactly.
    const Doubles rest =
        within(x - quarters * every(1.5707963267341256) - quarters * every(6.077100506506192e-11), kPi / 2);
    const Doubles square = hn::Neg(rest * rest);
    const Doubles quadrant = quarters + every(moreQuarters);
    const Doubles value =
        hn::IfThenElse(isOdd(quadrant), polynomial(kCosineTerms, square), rest * polynomial(kSineTerms, square));
    return hn::IfThenElse(isOdd(hn::Floor(quadrant * every(0.5))), hn::Neg(value), value);
}

HWY_INLINE Doubles twoToThe(Doubles whole) {
    return hn::BitCast(kDouble, hn::ShiftLeft<52>(hn::BitCast(kWord, whole + every(kWholeShift + 1023))));
}

HWY_INLINE Doubles exponential(Doubles x) {
    x = within(x, 800);
    const Doubles twos = hn::Round(x * every(std::numbers::log2e));
    const Doubles half = hn::Floor(twos * every(0.5));
    // In two factors, so that overflow and underflow come by themselves.
    return polynomial(kExpTerms, x - twos * every(std::numbers::ln2)) * twoToThe(half) * twoToThe(twos - half);
}

HWY_INLINE Doubles logarithm(Doubles x) {
    // x is 2^twos times a number between √½ and √2.
    const auto exponent = hn::ShiftRight<52>(hn::BitCast(kWord, hn::Abs(x) * every(std::numbers::sqrt2)));
    const Doubles twos = hn::Or(hn::BitCast(kDouble, exponent), every(kWholeShift)) - every(kWholeShift + 1023);
    const Doubles scaled = x / twoToThe(twos);
    const Doubles ratio = (scaled - every(1)) / (scaled + every(1));
    const Doubles value = twos * every(std::numbers::ln2) + every(2) * ratio * polynomial(kLogTerms, ratio * ratio);
    const Doubles outside = hn::IfThenElse(x == every(0), every(-kInfinity), every(kNan));
    return hn::IfThenElse(x > every(0), hn::IfThenElse(x == every(kInfinity), x, value), outside);
}

HWY_INLINE Doubles arctangent(Doubles y, Doubles x) {
    const auto steep = hn::Abs(y) > hn::Abs(x);
    const Doubles smaller = hn::Abs(hn::IfThenElse(steep, x, y));
    const Doubles larger = hn::Abs(hn::IfThenElse(steep, y, x));
    const Doubles slope = hn::IfThenZeroElse(smaller + larger == every(0), smaller / larger);
    const auto nearDiagonal = slope > every(std::numbers::sqrt2 - 1);
    const Doubles rest = hn::IfThenElse(nearDiagonal, (slope - every(1)) / (slope + every(1)), slope);
    Doubles angle =
        hn::IfThenElseZero(nearDiagonal, every(kPi / 4)) + rest * polynomial(kArctangentTerms, hn::Neg(rest * rest));
    angle = hn::IfThenElse(steep, every(kPi / 2) - angle, angle);
    return hn::CopySign(hn::IfThenElse(x < every(0), every(kPi) - angle, angle), y);
}

// Small whole exponents are multiplied out, so that floor(2^3) is 8.
HWY_INLINE Doubles power(Doubles base, Doubles exponent) {
    const auto whole = hn::Floor(exponent) == exponent;
    const auto small = hn::And(whole, hn::Abs(exponent) <= every(64));
    Doubles product = every(1);
    Doubles left = hn::IfThenElseZero(small, hn::Abs(exponent));
    for (Doubles factor = base; !hn::AllTrue(kDouble, left == every(0)); factor *= factor) {
        product = hn::IfThenElse(isOdd(left), product * factor, product);
        left = hn::Floor(left * every(0.5));
    }
    product = hn::IfThenElse(exponent < every(0), every(1) / product, product);
    if (hn::AllTrue(kDouble, small)) return product;
    Doubles general = exponential(exponent * logarithm(hn::IfThenElse(whole, hn::Abs(base), base)));
    general = hn::IfThenElse(hn::And(whole, isOdd(exponent)), hn::CopySign(general, base), general);
    return hn::IfThenElse(small, product, hn::IfThenElse(exponent == every(0.5), hn::Sqrt(base), general));
}

}  // namespace mote::HWY_NAMESPACE::doubles
HWY_AFTER_NAMESPACE();

#endif
