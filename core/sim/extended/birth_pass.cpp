#include "core/sim/extended/extended_passes.h"
#include "core/sim/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/extended/birth_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/directed/path-inl.h"
#include "core/sim/motion-inl.h"
#include "core/sim/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

constexpr float kPi = 3.14159265f;

// How far along a path, or through the pixels of an image, each is born.
HWY_INLINE Floats shareAlong(const EmissionExtensions& emission, const Births& births, const HashedRandom& random,
                             Floats rank) {
    if (emission.sweep == Sweep::Births && !births.together) {
        const Floats swept = all(births.swept) + all(births.sweptStep) * rank;
        return swept - hn::Floor(swept);
    }
    const bool even = emission.shape == SpawnShape::Path ? emission.evenSpacing : emission.onGrid;
    return even || emission.sweep != Sweep::None ? random.evenShare() : random.share(Purpose::Pixel);
}

HWY_INLINE Floats ofPixel(const List<float>& values, Floats along) {
    const auto pixels = static_cast<float>(values.size());
    return hn::GatherIndex(kFloat, values.data(),
                           hn::ConvertTo(kSigned, hn::Min(notNegative(along) * all(pixels), all(pixels - 1))));
}

// On the shape, with its half-sides as 1.
HWY_INLINE Points onShape(const ParticleProgram& p, const HashedRandom& random, Floats place, Floats along) {
    const EmissionExtensions& emission = p.emission;
    const bool even = emission.evenSpacing;
    switch (emission.shape) {
        case SpawnShape::Rectangle: return {random.next(Purpose::X), random.next(Purpose::Y)};
        case SpawnShape::Point: return allAt({});
        case SpawnShape::Line: {
            const Floats share = even ? place * all(2) - all(1) : random.next(Purpose::X);
            return {share, share};
        }
        case SpawnShape::Disc:
            // Evenly, they lie as the seeds of a sunflower do.
            if (even) return directions(random.goldenShare() * all(2 * kPi)) * hn::Sqrt(random.evenShare());
            return directions(random.next(Purpose::X) * all(kPi)) * hn::Sqrt(random.share(Purpose::Y));
        case SpawnShape::Ring: {
            const Floats turn = even ? random.evenShare() * all(2) : random.next(Purpose::X);
            return directions(turn * all(kPi)) * (all(1) - all(emission.ringWidth) * random.share(Purpose::Y));
        }
        case SpawnShape::Path: return onPath(*p.path, along).place;
        case SpawnShape::Image: break;
    }
    const Vec2 scatter = emission.onGrid ? Vec2{} : p.mask->halfPixel;
    return {ofPixel(p.mask->xs, along) + random.next(Purpose::X) * all(scatter.x),
            ofPixel(p.mask->ys, along) + random.next(Purpose::Y) * all(scatter.y)};
}

Vec2 halfSidesOf(const ParticleProgram& p) {
    if (p.path) return {1, 1};
    if (!p.emission.keepsProportions) return p.spawnArea;
    const Vec2 image = p.mask->proportions;
    return image * std::min(std::abs(p.spawnArea.x) / image.x, std::abs(p.spawnArea.y) / image.y);
}

HWY_INLINE void tint(ColumnView columns, std::size_t row, std::size_t channel, Floats factor) {
    for (const std::size_t tinted : {column::EndColor + channel, column::ColorRate + channel})
        store(columns[tinted] + row, load(columns[tinted] + row) * factor);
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
                                const HashedRandom& random, Floats along) {
    const ForceExtensions& forces = p.forces;
    const SpaceExtensions& space = p.space;
    const Points unit = onShape(p, random, load(columns[column::Place] + row), along);
    const Vec2 half = halfSidesOf(p);
    const Points fromCenter{unit.x * all(half.x), unit.y * all(half.y)};
    storePoints(columns, column::X, row, (p.runsAlongPath ? allAt({}) : fromCenter) + allAt(p.emission.center));
    if (p.runsAlongPath) store(columns[column::Along] + row, along);
    if (p.carried[column::Wait])
        store(columns[column::Wait] + row, all(p.emission.sweepWait) + along * all(p.emission.sweepTime));
    for (std::size_t channel = 0; p.emission.takesColors && channel < 3; ++channel)
        tint(columns, row, channel, ofPixel(p.mask->colors[channel], along));

    const Floats kept = all(1) - all(births.velocitySpread) * random.share(Purpose::Inherit);
    const Points velocity =
        launched(loadPoints(columns, column::VelocityX, row), fromCenter, p, random) + allAt(births.velocity) * kept;
    storePoints(columns, column::VelocityX, row, velocity);
    if (p.gravityMotion.faceDirection && !p.runsAlongPath)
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
        for (std::size_t channel = 0; channel < 4; ++channel) tint(columns, row, channel, all(births.tint[channel]));
        if (p.mode == EmitterMode::Gravity)
            launchFromShape(columns, row, p, births, random, shareAlong(p.emission, births, random, rank));
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void finishBirths(Particles& particles, const ParticleProgram& p, const Births& births) {
    MOTE_DISPATCH(birthPass)(particles, p, births);
}

}  // namespace mote
#endif
