#include "core/sim/extended_passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/force_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/dice-inl.h"
#include "core/sim/life-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// One vector of particles, for the length of a step.
struct Bodies {
    Points position;
    Points velocity;
    Points shift;  // from a position to the effect's coordinates
    hn::Mask<decltype(kFloat)> dead;
};

// The gradient of value noise on a unit lattice.
HWY_INLINE Points noiseSlope(Points at, std::uint32_t seed) {
    const Points bounded{hn::Min(hn::Max(at.x, all(-1e6f)), all(1e6f)), hn::Min(hn::Max(at.y, all(-1e6f)), all(1e6f))};
    const Points cell{hn::Floor(bounded.x), hn::Floor(bounded.y)};
    const Bits x = hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, cell.x));
    const Bits y = hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, cell.y));
    const auto corner = [&](std::uint32_t right, std::uint32_t up) {
        return HashedDice::numberFrom((x + allBits(right)) * allBits(0x9e3779b1U) +
                                      (y + allBits(up)) * allBits(0x85ebca77U) + allBits(seed));
    };
    const Floats a = corner(0, 0);
    const Floats alongX = corner(1, 0) - a;
    const Floats alongY = corner(0, 1) - a;
    const Floats twist = corner(1, 1) - a - alongX - alongY;
    const Points t = bounded - cell;
    const auto eased = [](Floats s) { return s * s * (all(3) - all(2) * s); };
    const auto slope = [](Floats s) { return all(6) * s * (all(1) - s); };
    return {slope(t.x) * (alongX + twist * eased(t.y)), slope(t.y) * (alongY + twist * eased(t.x))};
}

// The curl of two layers of noise, turned against each other to hide the lattice, and drifting apart.
HWY_INLINE Points eddies(Points place, const ExtendedProgram& program, const StepContext& context) {
    const ForceExtensions& forces = program.extensions().forces;
    const Points drift = allAt(context.drift);
    const auto seed = static_cast<std::uint32_t>(program.layer.seed);
    const Points at = place * all(1 / std::max(forces.turbulenceSize, 1e-3f));
    const Points coarse = noiseSlope(at + turnedBy(allAt({0.37f, -0.6f}), drift), hashPair(seed, 1));
    const Points fine =
        noiseSlope(turnedBy(at, allAt({1.36f, 1.02f})) + turnedBy(allAt({-0.8f, 0.5f}), drift), hashPair(seed, 2));
    const Points slope = coarse + turnedBy(fine, allAt({0.56f, -0.42f}));
    return Points{slope.y, hn::Neg(slope.x)} * all(forces.turbulence);
}

HWY_INLINE Points attraction(Bodies& bodies, const std::vector<Attractor>& attractors) {
    Points sum = allAt({});
    for (const Attractor& attractor : attractors) {
        const Points toward = allAt({attractor.x, attractor.y}) - bodies.position - bodies.shift;
        const Floats distance = lengthOf(toward);
        const Floats reaches = distance * all(attractor.reach > 1e-6f ? 1 / attractor.reach : 0);
        sum = sum + unitOf(toward) * (all(attractor.strength) / (all(1) + reaches * reaches));
        bodies.dead = hn::Or(bodies.dead, distance < all(attractor.swallow));
    }
    return sum;
}

// What multiplies the drag on each axis, to give the share of velocity that a step takes.
HWY_INLINE Floats dragWeight(const ForceExtensions& forces, const Life& life, Points velocity, float dt) {
    Floats weight = all(dt);
    if (forces.dragLaw == DragLaw::Quadratic) weight *= lengthOf(velocity) * all(1 / kDragSpeed);
    if (forces.dragScaling == DragScaling::None) return weight;
    const Floats size = life.size();
    weight *= size * all(1 / kDragSize);
    if (forces.dragScaling == DragScaling::Area) weight *= size * all(1 / kDragSize);
    return weight;
}

HWY_INLINE void collide(Bodies& bodies, ColumnView columns, std::size_t row, const ExtendedProgram& program,
                        const HashedDice& dice) {
    const ParticleDescription& p = program.particles();
    const ColumnSet& carried = program.carried;
    const CollisionExtensions& collisions = p.extensions.collisions;
    Floats impact = all(0);
    for (const Edge& edge : collisions.edges) {
        const bool level = edge.side == Side::Floor || edge.side == Side::Ceiling;
        const Floats inward = all(edge.side == Side::Floor || edge.side == Side::Left ? 1.f : -1.f);
        Floats& position = level ? bodies.position.y : bodies.position.x;
        const Floats line = all(edge.at) - (level ? bodies.shift.y : bodies.shift.x);
        const auto beyond = (position - line) * inward < all(0);
        if (edge.contact == Contact::Kill) {
            bodies.dead = hn::Or(bodies.dead, beyond);
            continue;
        }
        Floats& into = level ? bodies.velocity.y : bodies.velocity.x;
        Floats& along = level ? bodies.velocity.x : bodies.velocity.y;
        const Floats speed = hn::Neg(into * inward * all(static_cast<float>(p.yFlip)));
        const auto hit = hn::And(beyond, speed > all(0));
        position = hn::IfThenElse(beyond, line, position);
        into = hn::IfThenElse(hit, into * all(-collisions.bounce), into);
        along = hn::IfThenElse(hit, along * all(1 - collisions.friction), along);
        impact = hn::Max(impact, hn::IfThenElseZero(hit, speed));
    }
    const auto struck = impact > all(0);
    // One that hit in the last step too is lying on the edge. The negative sign notes that this is no new impact.
    if (carried[column::Impact])
        store(columns[column::Impact] + row,
              hn::IfThenElse(load(columns[column::Impact] + row) == all(0), impact, hn::Neg(impact)));
    if (!carried[column::Hits]) return;
    const Floats hits = load(columns[column::Hits] + row) + hn::IfThenElseZero(struck, all(1));
    store(columns[column::Hits] + row, hits);
    bodies.dead =
        hn::Or(bodies.dead, hn::And(struck, hits + all(0.5f) > dice.vary(collisions.hitLimit, Roll::HitLimit)));
}

// Returns which of them died of it.
HWY_INLINE auto fly(ColumnView columns, std::size_t row, const ExtendedProgram& program, const StepContext& context,
                    const Life& life, Points push) {
    const ParticleDescription& p = program.particles();
    const ForceExtensions& forces = p.extensions.forces;
    const HashedDice dice(program.layer, columns, row);
    const Floats dt = all(context.dt);
    Bodies bodies{loadPoints(columns, column::X, row), loadPoints(columns, column::VelocityX, row),
                  inWorld(columns, row, context.toEffect, allAt({})), hn::MaskFalse(kFloat)};

    if (program.carried[column::ForceX]) push = push + loadPoints(columns, column::ForceX, row);
    if (!forces.attractors.empty()) push = push + attraction(bodies, forces.attractors);
    if (forces.along != Varied{} || forces.across != Varied{}) {
        push = push + turnedBy({dice.vary(forces.along, Roll::Along), dice.vary(forces.across, Roll::Across)},
                               unitOf(bodies.velocity));
    }
    Points kept = allAt({1, 1});
    if (forces.drag != Vec2{}) {
        const Points lost = allAt(forces.drag) * dragWeight(forces, life, bodies.velocity, context.dt);
        kept = {clampToUnit(all(1) - lost.x), clampToUnit(all(1) - lost.y)};
    }
    bodies.velocity = Points{bodies.velocity.x * kept.x, bodies.velocity.y * kept.y} + push * dt;

    Points movement = bodies.velocity * all(static_cast<float>(p.yFlip));
    if (forces.turbulence != 0) movement = movement + eddies(bodies.position + bodies.shift, program, context);
    if (forces.jitterX != Varied{} || forces.jitterY != Varied{}) {
        const HashedDice now = dice.inStep(context.step);
        movement = movement + Points{now.vary(forces.jitterX, Roll::X), now.vary(forces.jitterY, Roll::Y)};
    }
    const Floats pace = program.speed ? dt * life.along(*program.speed) : dt;
    bodies.position = bodies.position + movement * pace;
    if (p.extensions.space.perspective) {
        const Floats velocityZ =
            load(columns[column::VelocityZ] + row) * kept.x + load(columns[column::ForceZ] + row) * dt;
        store(columns[column::VelocityZ] + row, velocityZ);
        store(columns[column::Z] + row, load(columns[column::Z] + row) + velocityZ * pace);
    }
    if (!p.extensions.collisions.edges.empty()) collide(bodies, columns, row, program, dice);
    storePoints(columns, column::X, row, bodies.position);
    storePoints(columns, column::VelocityX, row, bodies.velocity);
    return bodies.dead;
}

HWY_INLINE void advanceVector(ColumnView columns, std::size_t row, const ExtendedProgram& program,
                              const StepContext& context, Points push) {
    // Age is counted in whole steps, which no rounding builds up in.
    const Floats steps = load(columns[column::Steps] + row) + all(1);
    const Floats timeLeft = load(columns[column::Lifespan] + row) - steps * all(context.dt);
    store(columns[column::Steps] + row, steps);
    store(columns[column::TimeLeft] + row, notNegative(timeLeft));
    const Life life(columns, row, program, context.dt);
    auto dead = timeLeft <= all(context.dt * kLastSliver);
    if (const float least = program.extensions().life.leastSize; least > 0)
        dead = hn::Or(dead, life.size() < all(least));
    if (program.particles().mode == EmitterMode::Gravity && !context.onlyAges)
        dead = hn::Or(dead, fly(columns, row, program, context, life, push));
    store(columns[column::Alive] + row, hn::IfThenZeroElse(dead, all(1)));
}

void forcePass(Particles& particles, const ExtendedProgram& program, StepContext context) {
    const ColumnView columns = particles.columns.view();
    const ParticleDescription& p = program.particles();
    if (p.mode == EmitterMode::Radius) move(particles, p, context.dt);
    const GravityMotion& motion = p.gravityMotion;
    const bool swirls = !context.onlyAges && p.mode == EmitterMode::Gravity &&
                        (motion.radialAccel != Varied{} || motion.tangentialAccel != Varied{});
    // The square roots go first, in a loop short enough for the processor to have several under way.
    std::array<Points, 16> pushes;
    pushes.fill(allAt(motion.gravity));
    for (std::size_t first = 0; first < particles.count; first += pushes.size() * kLanes) {
        const std::size_t vectors = std::min(pushes.size(), (particles.count - first + kLanes - 1) / kLanes);
        for (std::size_t i = 0, row = first; swirls && i < vectors; ++i, row += kLanes) {
            pushes[i] = plistAcceleration(loadPoints(columns, column::X, row), load(columns[column::RadialAccel] + row),
                                          load(columns[column::TangentialAccel] + row), allAt(motion.gravity));
        }
        for (std::size_t i = 0; i < vectors; ++i)
            advanceVector(columns, first + i * kLanes, program, context, pushes[i]);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(forcePass);

void advance(Particles& particles, const ExtendedProgram& program, const StepContext& context) {
    HWY_DYNAMIC_DISPATCH(forcePass)(particles, program, context);
}

}  // namespace mote
#endif
