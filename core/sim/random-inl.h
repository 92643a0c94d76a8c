// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_RANDOM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_RANDOM_INL_H
#undef MOTE_SIM_RANDOM_INL_H
#else
#define MOTE_SIM_RANDOM_INL_H
#endif

#include "core/base/hash.h"
#include "core/sim/generator_jump.h"
#include "core/sim/passes.h"
#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
// These give one vector of particles their random numbers, each in [-1, 1). Both kinds have one interface.
namespace mote::HWY_NAMESPACE {

// What a number is for. Saved effects depend on these values: only ever append.
enum class Purpose : std::uint32_t {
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
    VelocityX,
    VelocityY,
    VelocityZ,
    Z,
    ForceX,
    ForceY,
    ForceZ,
    Along,
    Across,
    HitLimit,
    Pixel,
    Inherit,
    Gradient,
    Frame,
    RunSpeed,
    Arc,
};

HWY_INLINE Purpose operator+(Purpose first, std::size_t channel) {
    return static_cast<Purpose>(static_cast<std::size_t>(first) + channel);
}

// In the order of Quantity.
constexpr std::array kQuantityPurposes{Purpose::Lifespan,  Purpose::Speed,     Purpose::Angle,
                                       Purpose::StartSize, Purpose::EndSize,   Purpose::StartSpin,
                                       Purpose::EndSpin,   Purpose::VelocityX, Purpose::VelocityY};

HWY_INLINE Floats varied(Varied value, Floats number) { return all(value.base) + all(value.variance) * number; }

// Births, lane by lane, and each particle's rank in its own.
struct BirthLanes {
    Bits count;
    Bits seed;
    Bits firstIndex;
    Bits rank;
};

// cocos2d-x draws one property for all n newborns, then the next. So particle i takes draws i, n + i, 2n + i, ...,
// and the order of the calls is what matters.
class CocosRandom {
public:
    // For the newborns from `first` on.
    HWY_INLINE CocosRandom(const ParticleProgram& /*p*/, const Births& births, std::size_t first) {
        const GeneratorJump toFirst = jumpOver(first);
        const Bits laneFactors = hn::LoadU(kBits, kLaneJumps<&GeneratorJump::factor>.data());
        indexFactor_ = laneFactors * allBits(toFirst.factor);
        indexAddend_ =
            laneFactors * allBits(toFirst.addend) + hn::LoadU(kBits, kLaneJumps<&GeneratorJump::addend>.data());
        state_ = drawn(allBits(births.seed) * indexFactor_ + indexAddend_);
        const GeneratorJump row = jumpOver(births.count);
        rowFactor_ = allBits(row.factor);
        rowAddend_ = allBits(row.addend);
    }

    // For particles of different steps.
    HWY_INLINE CocosRandom(const ParticleProgram& /*p*/, const BirthLanes& births) {
        jumpOverEach(births.rank, indexFactor_, indexAddend_);
        jumpOverEach(births.count, rowFactor_, rowAddend_);
        state_ = drawn(births.seed * indexFactor_ + indexAddend_);
    }

    // As they were saved. They cannot vary a launch.
    HWY_INLINE CocosRandom(const ParticleProgram& /*p*/, ColumnView columns, std::size_t row)
        : state_(hn::BitCast(kBits, load(columns[column::RandomState] + row))),
          rowFactor_(hn::BitCast(kBits, load(columns[column::RandomJump] + row))),
          rowAddend_(hn::ShiftRight<16>(rowFactor_)),
          indexFactor_(allBits(1)),
          indexAddend_(allBits(0)) {}

    HWY_INLINE void save(ColumnView columns, std::size_t row) const {
        const Bits jump = (rowFactor_ & allBits(kGeneratorMask)) | hn::ShiftLeft<16>(rowAddend_);
        store(columns[column::RandomState] + row, hn::BitCast(kFloat, state_));
        store(columns[column::RandomJump] + row, hn::BitCast(kFloat, jump));
    }

    HWY_INLINE Floats next(Purpose /*purpose*/) {
        const Floats number = toNumber(state_);
        state_ = state_ * rowFactor_ + rowAddend_;
        return number;
    }

    HWY_INLINE Floats vary(Varied value, Purpose purpose) { return varied(value, next(purpose)); }

    // The last numbers in gravity mode, for which each particle takes two draws in a row.
    HWY_INLINE Points varyLaunch(Varied angle, Varied speed) const {
        const Bits state = state_ * indexFactor_ + indexAddend_;
        return {varied(angle, toNumber(state)), varied(speed, toNumber(drawn(state)))};
    }

private:
    static HWY_INLINE void jumpOverEach(Bits draws, Bits& factor, Bits& addend) {
        factor = allBits(1);
        addend = allBits(0);
        GeneratorJump power = kOneDraw;
        for (std::uint32_t bit = 1; bit <= kGeneratorMask; bit *= 2, power = power.then(power)) {
            const auto taken = hn::TestBit(draws, allBits(bit));
            factor = hn::IfThenElse(taken, factor * allBits(power.factor), factor);
            addend = hn::IfThenElse(taken, addend * allBits(power.factor) + allBits(power.addend), addend);
        }
    }

    static HWY_INLINE Bits drawn(Bits state) { return state * allBits(kOneDraw.factor) + allBits(kOneDraw.addend); }
    static HWY_INLINE Floats toNumber(Bits state) {
        return toFloats(state & allBits(kGeneratorMask)) * all(1.f / 16384) - all(1);
    }

    Bits state_;
    Bits rowFactor_;  // the jump over n draws
    Bits rowAddend_;
    Bits indexFactor_;  // the jump over i draws
    Bits indexAddend_;
};

// A number depends only on the seed, the birth index and its purpose, so an edit to one property reshuffles no other.
class HashedRandom {
public:
    HWY_INLINE HashedRandom(const ParticleProgram& p, const Births& births, std::size_t first)
        : emission_(&p.emission) {
        const Bits index = hn::Iota(kBits, births.firstIndex + static_cast<std::uint32_t>(first));
        state_ = scrambled(index) ^ allBits(births.seed);
        // Multiples of the golden ratio fill a range evenly, however many there turn out to be.
        const auto multiples = [&](std::uint32_t ratio) {
            return toFloats(hn::ShiftRight<8>(index * allBits(ratio))) * all(1.f / 16777216);
        };
        golden_ = multiples(0x9e3779b9U);
        const bool pairs = emission_->shape == SpawnShape::Disc;  // then the second share must not follow the first
        even_ = births.together
                    ? (hn::Iota(kFloat, static_cast<float>(first)) + all(0.5f)) / all(static_cast<float>(births.count))
                    : multiples(pairs ? 0x6a09e667U : 0x9e3779b9U);
    }

    // For particles of different steps. They have no even shares.
    HWY_INLINE HashedRandom(const ParticleProgram& p, const BirthLanes& births)
        : emission_(&p.emission),
          state_(scrambled(births.firstIndex + births.rank) ^ births.seed),
          even_(all(0)),
          golden_(all(0)) {}

    // As they were saved. They have no even shares.
    HWY_INLINE HashedRandom(const ParticleProgram& p, ColumnView columns, std::size_t row)
        : emission_(&p.emission),
          state_(hn::BitCast(kBits, load(columns[column::RandomState] + row))),
          even_(all(0)),
          golden_(all(0)) {}

    HWY_INLINE void save(ColumnView columns, std::size_t row) const {
        store(columns[column::RandomState] + row, hn::BitCast(kFloat, state_));
    }

    // Other numbers for the same particles, which are new in each step.
    HWY_INLINE HashedRandom inStep(std::uint32_t step) const {
        HashedRandom random = *this;
        random.state_ = scrambled(state_ ^ allBits(scramble(step)));
        return random;
    }

    HWY_INLINE Floats next(Purpose purpose, std::uint32_t variant = 0) const {
        return numberFrom(state_ + allBits(scramble(static_cast<std::uint32_t>(purpose) + 1 + (variant << 16))));
    }

    // These are from 0 up to 1.
    HWY_INLINE Floats share(Purpose purpose, std::uint32_t variant = 0) const {
        return (next(purpose, variant) + all(1)) * all(0.5f);
    }
    HWY_INLINE Floats evenShare() const { return even_; }
    HWY_INLINE Floats goldenShare() const { return golden_; }

    HWY_INLINE Floats vary(Varied value, Purpose purpose) const {
        const Floats number = purpose == Purpose::Angle && spacesAngles() ? even_ * all(2) - all(1) : next(purpose);
        return emission_->ranges.empty() ? varied(value, number) : fromRanges(purpose, number, varied(value, number));
    }

    HWY_INLINE Points varyLaunch(Varied angle, Varied speed) const {
        return {vary(angle, Purpose::Angle), vary(speed, Purpose::Speed)};
    }

    static HWY_INLINE Floats numberFrom(Bits key) {
        return toFloats(hn::ShiftRight<8>(scrambled(key))) * all(1.f / 8388608) - all(1);
    }

private:
    static HWY_INLINE Bits scrambled(Bits x) {
        x = (x ^ hn::ShiftRight<16>(x)) * allBits(kHashFirst);
        x = (x ^ hn::ShiftRight<15>(x)) * allBits(kHashSecond);
        return x ^ hn::ShiftRight<16>(x);
    }

    bool spacesAngles() const {
        const SpawnShape shape = emission_->shape;
        return emission_->evenSpacing && shape != SpawnShape::Line && shape != SpawnShape::Disc &&
               shape != SpawnShape::Ring && shape != SpawnShape::Path;
    }

    // `value`, if there are no ranges for this purpose.
    HWY_NOINLINE Floats fromRanges(Purpose purpose, Floats number, Floats value) const {
        const auto counts = [&](const WeightedRange& range) {
            return range.weight > 0 && kQuantityPurposes[static_cast<std::size_t>(range.quantity)] == purpose;
        };
        float total = 0;
        for (const WeightedRange& range : emission_->ranges) total += counts(range) ? range.weight : 0;
        if (total == 0) return value;
        const Floats pick = share(purpose, 1) * all(total);
        // The mean of three numbers is bell-shaped, and never leaves the range.
        const Floats bell = (next(purpose) + next(purpose, 2) + next(purpose, 3)) * all(1.f / 3);
        float before = 0;
        for (const WeightedRange& range : emission_->ranges) {
            if (!counts(range)) continue;
            const Varied span{(range.from + range.to) / 2, (range.to - range.from) / 2};
            value =
                hn::IfThenElse(pick >= all(before), varied(span, range.spread == Spread::Bell ? bell : number), value);
            before += range.weight;
        }
        return value;
    }

    const EmissionExtensions* emission_;
    Bits state_;
    Floats even_;
    Floats golden_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
