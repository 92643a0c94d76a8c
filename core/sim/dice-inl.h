// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_DICE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_DICE_INL_H
#undef MOTE_SIM_DICE_INL_H
#else
#define MOTE_SIM_DICE_INL_H
#endif

#include "core/model/hash.h"
#include "core/sim/leap.h"
#include "core/sim/passes.h"
#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
// Dice give one vector of particles their random numbers, each in [-1, 1). Both kinds have one interface.
namespace mote::HWY_NAMESPACE {

// What a number is for. Saved effects depend on these values: only ever append.
enum class Roll : std::uint32_t {
    Lifespan,
    X,
    Y,
    StartColor,
    EndColor = StartColor + 4,
    StartSize = EndColor + 4,
    EndSize,
    StartSpin,
    EndSpin,
    RadialAccel,
    TangentialAccel,
    Angle,
    Speed,
    StartRadius,
    OrbitSpeed,
    EndRadius,
};

HWY_INLINE Roll operator+(Roll first, std::size_t channel) {
    return static_cast<Roll>(static_cast<std::size_t>(first) + channel);
}

// cocos2d-x draws one property for all n newborns, then the next. So particle i takes draws i, n + i, 2n + i, ...,
// and the order of the rolls is what matters.
class CocosDice {
public:
    // For the newborns from `first` on.
    HWY_INLINE CocosDice(const Births& births, std::size_t first) {
        const Leap toFirst = leapOver(first);
        const Bits laneFactors = hn::LoadU(kBits, kLaneLeaps<&Leap::factor>.data());
        indexFactor_ = laneFactors * allBits(toFirst.factor);
        indexAddend_ = laneFactors * allBits(toFirst.addend) + hn::LoadU(kBits, kLaneLeaps<&Leap::addend>.data());
        state_ = drawn(allBits(births.seed) * indexFactor_ + indexAddend_);
        const Leap row = leapOver(births.count);
        rowFactor_ = allBits(row.factor);
        rowAddend_ = allBits(row.addend);
    }

    // As they were saved. They cannot roll a pair.
    HWY_INLINE CocosDice(const Columns& columns, std::size_t row)
        : state_(hn::BitCast(kBits, load(columns[column::DiceState] + row))),
          rowFactor_(hn::BitCast(kBits, load(columns[column::DiceLeap] + row))),
          rowAddend_(hn::ShiftRight<16>(rowFactor_)),
          indexFactor_(allBits(1)),
          indexAddend_(allBits(0)) {}

    HWY_INLINE void save(Columns& columns, std::size_t row) const {
        const Bits leap = (rowFactor_ & allBits(kGeneratorMask)) | hn::ShiftLeft<16>(rowAddend_);
        store(columns[column::DiceState] + row, hn::BitCast(kFloat, state_));
        store(columns[column::DiceLeap] + row, hn::BitCast(kFloat, leap));
    }

    HWY_INLINE Floats roll(Roll /*purpose*/) {
        const Floats number = toNumber(state_);
        state_ = state_ * rowFactor_ + rowAddend_;
        return number;
    }

    // The last roll in gravity mode, for which each particle takes two draws in a row.
    HWY_INLINE Points rollPair(Roll /*first*/, Roll /*second*/) const {
        const Bits state = state_ * indexFactor_ + indexAddend_;
        return {toNumber(state), toNumber(drawn(state))};
    }

private:
    static HWY_INLINE Bits drawn(Bits state) { return state * allBits(kOneDraw.factor) + allBits(kOneDraw.addend); }
    static HWY_INLINE Floats toNumber(Bits state) {
        return toFloats(state & allBits(kGeneratorMask)) * all(1.f / 16384) - all(1);
    }

    Bits state_;
    Bits rowFactor_;  // the leap over n draws
    Bits rowAddend_;
    Bits indexFactor_;  // the leap over i draws
    Bits indexAddend_;
};

// A number depends only on the seed, the birth index and its purpose, so an edit to one property reshuffles no other.
class HashedDice {
public:
    HWY_INLINE HashedDice(const Births& births, std::size_t first)
        : state_(scrambled(hn::Iota(kBits, births.firstIndex + static_cast<std::uint32_t>(first))) ^
                 allBits(births.seed)) {}

    HWY_INLINE HashedDice(const Columns& columns, std::size_t row)
        : state_(hn::BitCast(kBits, load(columns[column::DiceState] + row))) {}

    HWY_INLINE void save(Columns& columns, std::size_t row) const {
        store(columns[column::DiceState] + row, hn::BitCast(kFloat, state_));
    }

    HWY_INLINE Floats roll(Roll purpose) const {
        const Bits bits = scrambled(state_ + allBits(scramble(static_cast<std::uint32_t>(purpose) + 1)));
        return toFloats(hn::ShiftRight<8>(bits)) * all(1.f / 8388608) - all(1);
    }

    HWY_INLINE Points rollPair(Roll first, Roll second) const { return {roll(first), roll(second)}; }

private:
    static HWY_INLINE Bits scrambled(Bits x) {
        x = (x ^ hn::ShiftRight<16>(x)) * allBits(kHashFirst);
        x = (x ^ hn::ShiftRight<15>(x)) * allBits(kHashSecond);
        return x ^ hn::ShiftRight<16>(x);
    }

    Bits state_;
};

HWY_INLINE Floats vary(Varied value, Floats roll) { return all(value.base) + all(value.variance) * roll; }

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
