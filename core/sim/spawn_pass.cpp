#include "core/sim/passes.h"
#include "core/sim/vector_target.h"

#include <numeric>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/spawn_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"
#include "core/sim/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// A particle with no life is removed before it is drawn; this only keeps its rates finite.
HWY_INLINE Floats divisor(Floats lifespan) { return hn::Max(lifespan, all(1e-20f)); }

template <class Random>
HWY_INLINE void randomizeLooks(ColumnView columns, std::size_t row, const ParticleProgram& p, Floats lifespan,
                               Random& random) {
    const Floats perLife = all(1) / divisor(lifespan);
    const auto ramp = [&](std::size_t endColumn, std::size_t rateColumn, Floats start, Floats end) {
        store(columns[endColumn] + row, end);
        store(columns[rateColumn] + row, (end - start) * perLife);
    };
    const auto channel = [&](const VariedColor& color, Purpose purpose, std::size_t i) {
        return clampToUnit(random.vary({color.base[i], color.variance[i]}, purpose + (p.sharesColorVariance ? 0 : i)));
    };

    std::array<Floats, 4> startColor;
    for (std::size_t i = 0; i < 4; ++i) startColor[i] = channel(p.startColor, Purpose::StartColor, i);
    for (std::size_t i = 0; i < 4; ++i) {
        ramp(column::EndColor + i, column::ColorRate + i, startColor[i], channel(p.endColor, Purpose::EndColor, i));
    }

    const Floats size = notNegative(random.vary(p.startSize, Purpose::StartSize));
    ramp(column::EndSize, column::SizeRate, size,
         p.endSize.base == kSameAsStart ? size : notNegative(random.vary(p.endSize, Purpose::EndSize)));

    const Floats spin = random.vary(p.startSpin, Purpose::StartSpin);
    ramp(column::EndSpin, column::SpinRate, spin, random.vary(p.endSpin, Purpose::EndSpin));
}

// -atan2(velocity), in degrees, without an arctangent.
HWY_INLINE Floats spinFacing(Floats angleDeg, Floats speed, Points velocity) {
    const Floats heading = angleDeg + hn::IfThenElseZero(speed < all(0), all(180));
    const Floats wrapped = hn::Abs(heading - all(360) * hn::Round(heading / all(360)));
    const Floats atRest = hn::IfThenElseZero(hn::IsNegative(velocity.x), all(180));
    return hn::Neg(hn::CopySign(hn::IfThenElse(speed == all(0), atRest, wrapped), velocity.y));
}

template <class Random>
HWY_INLINE void launch(ColumnView columns, std::size_t row, const ParticleProgram& p, Floats aimDeg, Floats lifespan,
                       Random& random) {
    const GravityMotion& motion = p.gravityMotion;
    store(columns[column::RadialAccel] + row, random.vary(motion.radialAccel, Purpose::RadialAccel));
    store(columns[column::TangentialAccel] + row, random.vary(motion.tangentialAccel, Purpose::TangentialAccel));

    const auto [unaimedDeg, anySpeed] = random.varyLaunch(p.angle, motion.speed);
    const Floats speed = hn::Max(anySpeed, all(p.leastMotion));
    const Floats angleDeg = unaimedDeg + aimDeg;
    const Points heading = directions(angleDeg * all(kRadPerDeg));
    const Points velocity{heading.x * speed, heading.y * speed};
    store(columns[column::VelocityX] + row, velocity.x);
    store(columns[column::VelocityY] + row, velocity.y);
    if (motion.faceDirection) setStartSpin(columns, row, lifespan, spinFacing(angleDeg, speed, velocity));
}

template <class Random>
HWY_INLINE void startOrbit(ColumnView columns, std::size_t row, const ParticleProgram& p, Floats aimDeg,
                           Floats lifespan, Random& random) {
    const RadiusMotion& motion = p.radiusMotion;
    const Floats least = all(p.leastMotion);
    const Floats radius = hn::Max(random.vary(motion.startRadius, Purpose::StartRadius), least);
    store(columns[column::Radius] + row, radius);
    store(columns[column::AngleRad] + row, (random.vary(p.angle, Purpose::Angle) + aimDeg) * all(kRadPerDeg));
    store(columns[column::AngleRate] + row, random.vary(motion.orbitSpeed, Purpose::OrbitSpeed) * all(kRadPerDeg));
    const Floats endRadius = motion.endRadius.base == kSameAsStart
                                 ? radius
                                 : hn::Max(random.vary(motion.endRadius, Purpose::EndRadius), least);
    store(columns[column::RadiusRate] + row, (endRadius - radius) / divisor(lifespan));
}

// Fills every column but the time left, and returns the lifespan. The order of the random numbers is cocos2d-x's.
template <class Random>
HWY_INLINE Floats initialize(ColumnView columns, std::size_t row, const ParticleProgram& p, Random random,
                             Points origin, Floats aimDeg) {
    random.save(columns, row);
    const Floats lifespan = notNegative(random.vary(p.lifespan, Purpose::Lifespan));
    store(columns[column::Lifespan] + row, lifespan);
    storePoints(columns, column::OriginX, row, origin);
    store(columns[column::X] + row, all(p.spawnArea.x) * random.next(Purpose::X));
    store(columns[column::Y] + row, all(p.spawnArea.y) * random.next(Purpose::Y));
    randomizeLooks(columns, row, p, lifespan, random);
    if (p.mode == EmitterMode::Gravity) {
        launch(columns, row, p, aimDeg, lifespan, random);
    } else {
        startOrbit(columns, row, p, aimDeg, lifespan, random);
    }
    return lifespan;
}

template <class Random>
void spawnWith(Particles& particles, const ParticleProgram& p, const Births& births) {
    const ColumnView columns = particles.columns.view();
    for (std::size_t i = 0; i < births.count; i += kLanes) {
        const std::size_t row = particles.count + i;
        store(columns[column::TimeLeft] + row,
              initialize(columns, row, p, Random(p, births, i), allAt(births.origin), all(births.aimDeg)));
    }
    particles.count += births.count;
}

template <class Random>
void spawnLifetimesWith(Particles& particles, const ParticleProgram& p, const Births& births, std::uint32_t step) {
    const ColumnView columns = particles.columns.view();
    for (std::size_t i = 0; i < births.count; i += kLanes) {
        const std::size_t row = particles.count + i;
        store(columns[column::TimeLeft] + row, notNegative(Random(p, births, i).vary(p.lifespan, Purpose::Lifespan)));
        store(columns[column::BirthStep] + row, hn::BitCast(kFloat, allBits(step)));
        store(columns[column::BirthRank] + row, hn::BitCast(kFloat, hn::Iota(kBits, static_cast<std::uint32_t>(i))));
    }
    particles.count += births.count;
}

// Moves a block of newborns through the steps that each has lived. It works on a copy, sorted oldest first, which stays
// in the nearest cache and in which those that a step moves lie together.
class StepReplay {
public:
    static constexpr std::size_t kBlock = 768;

    StepReplay(const ParticleProgram& p, std::span<const float> lengths) : p_(p), lengths_(lengths) {
        sorted_.reserve(column::OriginX, kBlock, 0);
    }

    void run(ColumnView columns, std::size_t first, std::span<const std::int32_t> birthSteps) {
        bornBy_.assign(lengths_.size() + 1, 0);
        for (const std::int32_t step : birthSteps) ++bornBy_[static_cast<std::size_t>(step) + 1];
        std::partial_sum(bornBy_.begin(), bornBy_.end(), bornBy_.begin());
        for (std::size_t i = 0; i < birthSteps.size(); ++i)
            places_[i] = bornBy_[static_cast<std::size_t>(birthSteps[i])]++;
        for (std::size_t c = column::X; c < column::OriginX; ++c) {
            for (std::size_t i = 0; i < birthSteps.size(); ++i) sorted_[c][places_[i]] = columns[c][first + i];
        }
        const Mover mover(sorted_.view(), p_);
        for (std::size_t step = 0; step < lengths_.size(); ++step) mover.move(bornBy_[step], lengths_[step]);
        for (std::size_t c = column::X; c < column::OriginX; ++c) {
            for (std::size_t i = 0; i < birthSteps.size(); ++i) columns[c][first + i] = sorted_[c][places_[i]];
        }
    }

private:
    const ParticleProgram& p_;
    std::span<const float> lengths_;
    Columns sorted_;
    List<std::uint32_t> bornBy_;
    std::array<std::uint32_t, kBlock> places_{};
};

template <class Random>
void completeSpawnsWith(Particles& particles, const ParticleProgram& p, const SkippedSteps& steps) {
    const ColumnView columns = particles.columns.view();
    const auto last = hn::Set(kSigned, static_cast<std::int32_t>(steps.lengths.size()) - 1);
    constexpr std::size_t kBlock = StepReplay::kBlock;
    StepReplay replay(p, steps.lengths);
    std::array<std::int32_t, kBlock> birthSteps{};
    for (std::size_t first = 0; first < particles.count; first += kBlock) {
        std::size_t size = 0;
        for (std::size_t row = first; size < kBlock && row < particles.count; row += kLanes, size += kLanes) {
            // Lanes past the count hold anything, and so does a particle that outlives its program's longest life.
            const auto stored = hn::BitCast(kSigned, load(columns[column::BirthStep] + row));
            const auto step = hn::IfThenElse(hn::FirstN(kSigned, particles.count - row),
                                             hn::Clamp(stored, hn::Zero(kSigned), last), last);
            hn::StoreU(step, kSigned, &birthSteps[size]);
            const auto bits = [&](const List<std::uint32_t>& of)
                                  HWY_ATTR { return hn::GatherIndex(kBits, of.data(), step); };
            const auto floats = [&](const List<float>& of)
                                    HWY_ATTR { return hn::GatherIndex(kFloat, of.data(), step); };
            const BirthLanes births{bits(steps.counts), bits(steps.seeds), bits(steps.firstIndices),
                                    hn::BitCast(kBits, load(columns[column::BirthRank] + row))};
            initialize(columns, row, p, Random(p, births), {floats(steps.originXs), floats(steps.originYs)},
                       floats(steps.aimsDeg));
        }
        replay.run(columns, first, {birthSteps.data(), size});
    }
}

template <class Random>
void restyleWith(Particles& particles, const ParticleProgram& p) {
    const ColumnView columns = particles.columns.view();
    for (std::size_t row = 0; row < particles.count; row += kLanes) {
        Random random(p, columns, row);
        const Floats before = load(columns[column::Lifespan] + row);
        const Floats lifespan = notNegative(random.vary(p.lifespan, Purpose::Lifespan));
        store(columns[column::Lifespan] + row, lifespan);
        // Each particle stays as far through its life as it was, so the stream neither gaps nor bunches.
        store(columns[column::TimeLeft] + row, load(columns[column::TimeLeft] + row) * (lifespan / divisor(before)));
        if (p.extended)
            store(columns[column::Steps] + row,
                  hn::Round(load(columns[column::Steps] + row) * (lifespan / divisor(before))));
        if (p.mode == EmitterMode::Radius) {
            const Floats rate = load(columns[column::RadiusRate] + row);
            store(columns[column::RadiusRate] + row, rate * (before / divisor(lifespan)));
        }

        const Floats startSpin = load(columns[column::EndSpin] + row) - load(columns[column::SpinRate] + row) * before;
        random.next(Purpose::X);
        random.next(Purpose::Y);
        randomizeLooks(columns, row, p, lifespan, random);
        if (p.mode == EmitterMode::Gravity && p.gravityMotion.faceDirection) {
            setStartSpin(columns, row, lifespan, startSpin);
        }
    }
}

void spawnPass(Particles& particles, const ParticleProgram& p, const Births& births) {
    const auto pass = p.generator == Generator::Cocos ? spawnWith<CocosRandom> : spawnWith<HashedRandom>;
    pass(particles, p, births);
}

void spawnLifetimesPass(Particles& particles, const ParticleProgram& p, const Births& births, std::uint32_t step) {
    const auto pass =
        p.generator == Generator::Cocos ? spawnLifetimesWith<CocosRandom> : spawnLifetimesWith<HashedRandom>;
    pass(particles, p, births, step);
}

void completeSpawnsPass(Particles& particles, const ParticleProgram& p, const SkippedSteps& steps) {
    const auto pass =
        p.generator == Generator::Cocos ? completeSpawnsWith<CocosRandom> : completeSpawnsWith<HashedRandom>;
    pass(particles, p, steps);
}

void restylePass(Particles& particles, const ParticleProgram& p) {
    const auto pass = p.generator == Generator::Cocos ? restyleWith<CocosRandom> : restyleWith<HashedRandom>;
    pass(particles, p);
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void SkippedSteps::add(float dt, const Births& births) {
    lengths.push_back(dt);
    counts.push_back(static_cast<std::uint32_t>(births.count));
    seeds.push_back(births.seed);
    firstIndices.push_back(births.firstIndex);
    originXs.push_back(births.origin.x);
    originYs.push_back(births.origin.y);
    aimsDeg.push_back(births.aimDeg);
}

void spawn(Particles& particles, const ParticleProgram& p, const Births& births) {
    MOTE_DISPATCH(spawnPass)(particles, p, births);
}

void spawnLifetimes(Particles& particles, const ParticleProgram& p, const Births& births, std::uint32_t step) {
    MOTE_DISPATCH(spawnLifetimesPass)(particles, p, births, step);
}

void completeSpawns(Particles& particles, const ParticleProgram& p, const SkippedSteps& steps) {
    MOTE_DISPATCH(completeSpawnsPass)(particles, p, steps);
}

void restyle(Particles& particles, const ParticleProgram& p) { MOTE_DISPATCH(restylePass)(particles, p); }

}  // namespace mote
#endif
