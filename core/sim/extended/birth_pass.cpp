#include "core/sim/extended/extended_passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/extended/birth_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"
#include "core/sim/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

constexpr float kPi = 3.14159265f;

// On the shape, with its half-sides as 1.
HWY_INLINE Points onShape(const ParticleProgram& p, const HashedRandom& random, Floats place) {
    const EmissionExtensions& emission = p.emission;
    const bool even = emission.evenSpacing;
    switch (emission.shape) {
        case SpawnShape::Rectangle: return {random.next(Purpose::X), random.next(Purpose::Y)};
        case SpawnShape::Point: return allAt({});
        case SpawnShape::Line: {
            const Floats along = even ? place * all(2) - all(1) : random.next(Purpose::X);
            return {along, along};
        }
        case SpawnShape::Disc:
            // Evenly, they lie as the seeds of a sunflower do.
            if (even) return directions(random.goldenShare() * all(2 * kPi)) * hn::Sqrt(random.evenShare());
            return directions(random.next(Purpose::X) * all(kPi)) * hn::Sqrt(random.share(Purpose::Y));
        case SpawnShape::Ring: {
            const Floats turn = even ? random.evenShare() * all(2) : random.next(Purpose::X);
            return directions(turn * all(kPi)) * (all(1) - all(emission.ringWidth) * random.share(Purpose::Y));
        }
        case SpawnShape::Image: break;
    }
    const auto pixels = static_cast<float>(p.mask->xs.size());
    const auto index = hn::ConvertTo(kSigned, hn::Min(random.share(Purpose::Pixel) * all(pixels), all(pixels - 1)));
    return {hn::GatherIndex(kFloat, p.mask->xs.data(), index) + random.next(Purpose::X) * all(p.mask->halfPixel.x),
            hn::GatherIndex(kFloat, p.mask->ys.data(), index) + random.next(Purpose::Y) * all(p.mask->halfPixel.y)};
}

HWY_INLINE Points launched(Points byAngle, Points fromCenter, const ParticleProgram& p, const HashedRandom& random) {
    const EmissionExtensions& emission = p.emission;
    if (emission.launch == Launch::Angle) return byAngle;
    if (emission.launch == Launch::Axes)
        return {random.vary(emission.velocityX, Purpose::VelocityX),
                random.vary(emission.velocityY, Purpose::VelocityY)};
    // A particle in the very middle has no outward, and takes any way.
    const auto inMiddle = lengthOf(fromCenter) == all(0);
    const Points any = directions(random.next(Purpose::X) * all(kPi));
    const Points outward{hn::IfThenElse(inMiddle, any.x, unitOf(fromCenter).x),
                         hn::IfThenElse(inMiddle, any.y, unitOf(fromCenter).y)};
    return turnedBy(turnedBy(byAngle, directions(all(-p.angle.base * kRadPerDeg))), outward);
}

HWY_INLINE void launchFromShape(ColumnView columns, std::size_t row, const ParticleProgram& p, const Births& births,
                                const HashedRandom& random) {
    const ForceExtensions& forces = p.forces;
    const SpaceExtensions& space = p.space;
    const Points unit = onShape(p, random, load(columns[column::Place] + row));
    const Points fromCenter{unit.x * all(p.spawnArea.x), unit.y * all(p.spawnArea.y)};
    storePoints(columns, column::X, row, fromCenter + allAt(p.emission.center));

    const Floats kept = all(1) - all(births.velocitySpread) * random.share(Purpose::Inherit);
    const Points velocity =
        launched(loadPoints(columns, column::VelocityX, row), fromCenter, p, random) + allAt(births.velocity) * kept;
    storePoints(columns, column::VelocityX, row, velocity);
    if (p.gravityMotion.faceDirection)
        setStartSpin(columns, row, load(columns[column::Lifespan] + row), hn::Neg(headingsDeg(velocity)));

    const Points own{random.vary(forces.forceX, Purpose::ForceX), random.vary(forces.forceY, Purpose::ForceY)};
    storePoints(columns, column::ForceX, row, own + velocity * all(forces.forceByVelocity));
    const Floats velocityZ = random.vary(space.velocityZ, Purpose::VelocityZ);
    store(columns[column::Z] + row, random.vary(space.depth, Purpose::Z));
    store(columns[column::VelocityZ] + row, velocityZ);
    store(columns[column::ForceZ] + row,
          random.vary(space.forceZ, Purpose::ForceZ) + velocityZ * all(forces.forceByVelocity));
}

void birthPass(Particles& particles, const ParticleProgram& p, const Births& births) {
    const ColumnView columns = particles.columns.view();
    const auto count = static_cast<float>(births.count);
    for (std::size_t i = 0; i < births.count; i += kLanes) {
        const std::size_t row = particles.count - births.count + i;
        const HashedRandom random(p, births, i);
        const Floats rank = hn::Iota(kFloat, static_cast<float>(i));
        store(columns[column::Place] + row,
              births.together && births.count > 1 ? rank / all(count - 1) : random.evenShare());
        store(columns[column::Index] + row,
              hn::BitCast(kFloat, hn::Iota(kBits, births.firstIndex + static_cast<std::uint32_t>(i))));
        store(columns[column::Strand] + row, hn::BitCast(kFloat, allBits(births.strand)));
        for (const std::size_t zeroed : {column::Steps, column::Hits, column::Impact})
            store(columns[zeroed] + row, all(0));
        storePoints(columns, column::OriginX, row, allAt(births.origin) + allAt(births.originStep) * rank);
        for (std::size_t channel = 0; channel < 4; ++channel) {
            for (const std::size_t tinted : {column::EndColor + channel, column::ColorRate + channel}) {
                store(columns[tinted] + row, load(columns[tinted] + row) * all(births.tint[channel]));
            }
        }
        if (p.mode == EmitterMode::Gravity) launchFromShape(columns, row, p, births, random);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(birthPass);

void finishBirths(Particles& particles, const ParticleProgram& p, const Births& births) {
    HWY_DYNAMIC_DISPATCH(birthPass)(particles, p, births);
}

}  // namespace mote
#endif
