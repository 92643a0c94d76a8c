#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/spawn_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/dice-inl.h"
#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// A particle with no life is removed before it is drawn; this only keeps its rates finite.
HWY_INLINE Floats divisor(Floats lifespan) { return hn::Max(lifespan, all(1e-20f)); }

template <class Dice>
HWY_INLINE void rollLooks(Columns& columns, std::size_t row, const ParticleDescription& p, Floats lifespan,
                          Dice& dice) {
    const Floats perLife = all(1) / divisor(lifespan);
    const auto ramp = [&](std::size_t endColumn, std::size_t rateColumn, Floats start, Floats end) {
        store(columns[endColumn] + row, end);
        store(columns[rateColumn] + row, (end - start) * perLife);
    };
    const auto channel = [&](const VariedColor& color, Roll purpose, std::size_t i) {
        return clampToUnit(dice.vary({color.base[i], color.variance[i]}, purpose + i));
    };

    std::array<Floats, 4> startColor;
    for (std::size_t i = 0; i < 4; ++i) startColor[i] = channel(p.startColor, Roll::StartColor, i);
    for (std::size_t i = 0; i < 4; ++i) {
        ramp(column::EndColor + i, column::ColorRate + i, startColor[i], channel(p.endColor, Roll::EndColor, i));
    }

    const Floats size = notNegative(dice.vary(p.startSize, Roll::StartSize));
    ramp(column::EndSize, column::SizeRate, size,
         p.endSize.base == kSameAsStart ? size : notNegative(dice.vary(p.endSize, Roll::EndSize)));

    const Floats spin = dice.vary(p.startSpin, Roll::StartSpin);
    ramp(column::EndSpin, column::SpinRate, spin, dice.vary(p.endSpin, Roll::EndSpin));
}

// -atan2(velocity), in degrees, without an arctangent.
HWY_INLINE Floats spinFacing(Floats angleDeg, Floats speed, Points velocity) {
    const Floats heading = angleDeg + hn::IfThenElseZero(speed < all(0), all(180));
    const Floats wrapped = hn::Abs(heading - all(360) * hn::Round(heading / all(360)));
    const Floats atRest = hn::IfThenElseZero(hn::IsNegative(velocity.x), all(180));
    return hn::Neg(hn::CopySign(hn::IfThenElse(speed == all(0), atRest, wrapped), velocity.y));
}

template <class Dice>
HWY_INLINE void launch(Columns& columns, std::size_t row, const ParticleDescription& p, Varied angle, Floats lifespan,
                       Dice& dice) {
    const GravityMotion& motion = p.gravityMotion;
    store(columns[column::RadialAccel] + row, dice.vary(motion.radialAccel, Roll::RadialAccel));
    store(columns[column::TangentialAccel] + row, dice.vary(motion.tangentialAccel, Roll::TangentialAccel));

    const auto [angleDeg, speed] = dice.varyLaunch(angle, motion.speed);
    const Points heading = directions(angleDeg * all(kRadPerDeg));
    const Points velocity{heading.x * speed, heading.y * speed};
    store(columns[column::VelocityX] + row, velocity.x);
    store(columns[column::VelocityY] + row, velocity.y);
    if (motion.faceDirection) setStartSpin(columns, row, lifespan, spinFacing(angleDeg, speed, velocity));
}

template <class Dice>
HWY_INLINE void setInOrbit(Columns& columns, std::size_t row, const ParticleDescription& p, Varied angle,
                           Floats lifespan, Dice& dice) {
    const RadiusMotion& motion = p.radiusMotion;
    const Floats radius = dice.vary(motion.startRadius, Roll::StartRadius);
    store(columns[column::Radius] + row, radius);
    store(columns[column::AngleRad] + row, dice.vary(angle, Roll::Angle) * all(kRadPerDeg));
    store(columns[column::AngleRate] + row, dice.vary(motion.orbitSpeed, Roll::OrbitSpeed) * all(kRadPerDeg));
    const Floats endRadius =
        motion.endRadius.base == kSameAsStart ? radius : dice.vary(motion.endRadius, Roll::EndRadius);
    store(columns[column::RadiusRate] + row, (endRadius - radius) / divisor(lifespan));
}

// The order of the rolls is cocos2d-x's.
template <class Dice>
void spawnWith(Particles& particles, const ResolvedLayer& layer, const Births& births, Detail detail) {
    const ParticleDescription& p = layer.particles;
    Columns& columns = particles.columns;
    const Varied angle{p.angle.base + births.aimDeg, p.angle.variance};
    for (std::size_t i = 0; i < births.count; i += kLanes) {
        const std::size_t row = particles.count + i;
        Dice dice(layer, births, i);
        if (detail == Detail::Full) dice.save(columns, row);
        const Floats lifespan = notNegative(dice.vary(p.lifespan, Roll::Lifespan));
        store(columns[column::TimeLeft] + row, lifespan);
        if (detail == Detail::Lifetimes) continue;

        store(columns[column::Lifespan] + row, lifespan);
        store(columns[column::OriginX] + row, all(births.origin.x));
        store(columns[column::OriginY] + row, all(births.origin.y));
        store(columns[column::X] + row, all(p.spawnArea.x) * dice.roll(Roll::X));
        store(columns[column::Y] + row, all(p.spawnArea.y) * dice.roll(Roll::Y));
        rollLooks(columns, row, p, lifespan, dice);
        if (p.mode == EmitterMode::Gravity) {
            launch(columns, row, p, angle, lifespan, dice);
        } else {
            setInOrbit(columns, row, p, angle, lifespan, dice);
        }
    }
    particles.count += births.count;
}

template <class Dice>
void restyleWith(Particles& particles, const ResolvedLayer& layer) {
    const ParticleDescription& p = layer.particles;
    Columns& columns = particles.columns;
    for (std::size_t row = 0; row < particles.count; row += kLanes) {
        Dice dice(layer, columns, row);
        const Floats before = load(columns[column::Lifespan] + row);
        const Floats lifespan = notNegative(dice.vary(p.lifespan, Roll::Lifespan));
        store(columns[column::Lifespan] + row, lifespan);
        // Each particle stays as far through its life as it was, so the stream neither gaps nor bunches.
        store(columns[column::TimeLeft] + row, load(columns[column::TimeLeft] + row) * (lifespan / divisor(before)));
        if (layer.extended)
            store(columns[column::Steps] + row,
                  hn::Round(load(columns[column::Steps] + row) * (lifespan / divisor(before))));
        if (p.mode == EmitterMode::Radius) {
            const Floats rate = load(columns[column::RadiusRate] + row);
            store(columns[column::RadiusRate] + row, rate * (before / divisor(lifespan)));
        }

        const Floats startSpin = load(columns[column::EndSpin] + row) - load(columns[column::SpinRate] + row) * before;
        dice.roll(Roll::X);
        dice.roll(Roll::Y);
        rollLooks(columns, row, p, lifespan, dice);
        if (p.mode == EmitterMode::Gravity && p.gravityMotion.faceDirection) {
            setStartSpin(columns, row, lifespan, startSpin);
        }
    }
}

void spawnPass(Particles& particles, const ResolvedLayer& layer, const Births& births, Detail detail) {
    const auto pass = layer.engine->generator == Generator::Cocos ? spawnWith<CocosDice> : spawnWith<HashedDice>;
    pass(particles, layer, births, detail);
}

void restylePass(Particles& particles, const ResolvedLayer& layer) {
    const auto pass = layer.engine->generator == Generator::Cocos ? restyleWith<CocosDice> : restyleWith<HashedDice>;
    pass(particles, layer);
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(spawnPass);
HWY_EXPORT(restylePass);

void spawn(Particles& particles, const ResolvedLayer& layer, const Births& births, Detail detail) {
    HWY_DYNAMIC_DISPATCH(spawnPass)(particles, layer, births, detail);
}

void restyle(Particles& particles, const ResolvedLayer& layer) { HWY_DYNAMIC_DISPATCH(restylePass)(particles, layer); }

}  // namespace mote
#endif
