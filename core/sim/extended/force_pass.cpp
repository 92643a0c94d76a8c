#include "core/sim/extended/extended_passes.h"
#include "core/sim/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/extended/force_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/extended/life-inl.h"
#include "core/sim/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// The gradient of value noise on a unit lattice.
HWY_INLINE Points noiseSlope(Points at, std::uint32_t seed) {
    const Points bounded{hn::Min(hn::Max(at.x, all(-1e6f)), all(1e6f)), hn::Min(hn::Max(at.y, all(-1e6f)), all(1e6f))};
    const Points cell{hn::Floor(bounded.x), hn::Floor(bounded.y)};
    const Bits x = hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, cell.x));
    const Bits y = hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, cell.y));
    const auto corner = [&](std::uint32_t right, std::uint32_t up) {
        return HashedRandom::numberFrom((x + allBits(right)) * allBits(0x9e3779b1U) +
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
HWY_INLINE Points eddies(Points place, const ParticleProgram& p, const StepContext& context) {
    const ForceExtensions& forces = p.forces;
    const Points drift = allAt(context.drift);
    const std::uint32_t seed = context.seed;
    const Points at = place * all(1 / std::max(forces.turbulenceSize, 1e-3f));
    const Points coarse = noiseSlope(at + turnedBy(allAt({0.37f, -0.6f}), drift), hashPair(seed, 1));
    const Points fine =
        noiseSlope(turnedBy(at, allAt({1.36f, 1.02f})) + turnedBy(allAt({-0.8f, 0.5f}), drift), hashPair(seed, 2));
    const Points slope = coarse + turnedBy(fine, allAt({0.56f, -0.42f}));
    return Points{slope.y, hn::Neg(slope.x)} * all(forces.turbulence);
}

using Lanes = hn::Mask<decltype(kFloat)>;

// Which of a block's rows die in this step.
class Dying {
public:
    HWY_INLINE void add(std::size_t row, Lanes lanes) {
        words_[row / kRowsAWord] |= hn::BitsFromMask(kFloat, lanes) << row % kRowsAWord;
    }

    // Appends their slots to `dead`, and returns its new end.
    std::uint32_t* list(const Particles& particles, std::size_t first, std::uint32_t* dead) const {
        for (std::size_t w = 0; w < words_.size(); ++w) {
            for (std::uint64_t word = words_[w]; word != 0; word &= word - 1) {
                const std::size_t row = first + w * kRowsAWord + static_cast<std::size_t>(std::countr_zero(word));
                if (row >= particles.columns.lead() && row < alignedRows(particles))
                    *dead++ = static_cast<std::uint32_t>(row - particles.columns.lead());
            }
        }
        return dead;
    }

private:
    std::array<std::uint64_t, kBlockRows / kRowsAWord> words_{};
};

// From a particle's position to the effect's coordinates.
HWY_INLINE Points shiftOf(Block block, std::size_t row, const WorldMap& toEffect) {
    return allAt(toEffect.base) + transformed(toEffect.origin, block.origin(row));
}

// Age is counted in whole steps, which no rounding builds up in.
void addAge(Block block, float dt, Dying& dying) {
    block.each([&](std::size_t, std::size_t row) {
        const Floats steps = block.at(column::Steps, row) + all(1);
        const Floats timeLeft = block.at(column::Lifespan, row) - steps * all(dt);
        store(block.columns[column::Steps] + row, steps);
        store(block.columns[column::TimeLeft] + row, notNegative(timeLeft));
        dying.add(row, timeLeft <= all(dt * kStepTolerance));
    });
}

// Until the sweep gets to a particle, its next step is not counted.
void holdBack(Block block, float dt) {
    block.each([&](std::size_t, std::size_t row) {
        const Floats wait = block.at(column::Wait, row);
        store(block.columns[column::Wait] + row, wait - all(dt));
        store(block.columns[column::Steps] + row,
              hn::IfThenElse(wait > all(dt / 2), all(-1), block.at(column::Steps, row)));
    });
}

void attract(Block block, const List<Attractor>& attractors, const WorldMap& toEffect, PointValues& push,
             Dying& dying) {
    block.each([&](std::size_t i, std::size_t row) {
        Points sum = allAt({});
        for (const Attractor& attractor : attractors) {
            const Points toward = allAt({attractor.x, attractor.y}) - loadPoints(block.columns, column::X, row) -
                                  shiftOf(block, row, toEffect);
            const Floats distance = lengthOf(toward);
            const Floats reaches = distance * all(attractor.reach > 1e-6f ? 1 / attractor.reach : 0);
            sum = sum + unitOf(toward) * (all(attractor.strength) / (all(1) + reaches * reaches));
            dying.add(row, distance < all(attractor.swallow));
        }
        push[i] = push[i] + sum;
    });
}

void findPush(Block block, const ParticleProgram& p, const StepContext& context, PointValues& push, Dying& dying) {
    const ForceExtensions& forces = p.forces;
    const Points gravity = allAt(p.gravityMotion.gravity);
    if (!p.hasOwnAccel) {
        block.each([&](std::size_t i, std::size_t) { push[i] = gravity; });
    } else {
        block.each([&](std::size_t i, std::size_t row) {
            push[i] = plistAcceleration(loadPoints(block.columns, column::X, row), block.at(column::RadialAccel, row),
                                        block.at(column::TangentialAccel, row), gravity);
        });
    }
    if (p.carried[column::ForceX])
        block.each([&](std::size_t i, std::size_t row) {
            push[i] = push[i] + loadPoints(block.columns, column::ForceX, row);
        });
    if (!forces.attractors.empty()) attract(block, forces.attractors, context.toEffect, push, dying);
    if (forces.along == Varied{} && forces.across == Varied{}) return;
    block.each([&](std::size_t i, std::size_t row) {
        const HashedRandom random(p, block.columns, row);
        push[i] =
            push[i] + turnedBy({random.vary(forces.along, Purpose::Along), random.vary(forces.across, Purpose::Across)},
                               unitOf(loadPoints(block.columns, column::VelocityX, row)));
    });
}

// The share of its velocity that each keeps.
void findDrag(Block block, const ForceExtensions& forces, Life& life, float dt, PointValues& kept) {
    const auto keptAt = [drag = allAt(forces.drag)](Floats weight) {
        return Points{clampToUnit(all(1) - drag.x * weight), clampToUnit(all(1) - drag.y * weight)};
    };
    if (forces.drag == Vec2{} || (forces.dragLaw == DragLaw::Linear && forces.dragScaling == DragScaling::None)) {
        block.each([&, same = keptAt(all(dt))](std::size_t i, std::size_t) { kept[i] = same; });
        return;
    }
    const Values& size = life.size();
    block.each([&](std::size_t i, std::size_t row) {
        Floats weight = all(dt);
        if (forces.dragLaw == DragLaw::Quadratic)
            weight *= lengthOf(loadPoints(block.columns, column::VelocityX, row)) * all(1 / kDragSpeed);
        if (forces.dragScaling != DragScaling::None) weight *= size[i] * all(1 / kDragSize);
        if (forces.dragScaling == DragScaling::Area) weight *= size[i] * all(1 / kDragSize);
        kept[i] = keptAt(weight);
    });
}

// What moves a particle without changing its velocity.
void addTurbulenceAndJitter(Block block, const ParticleProgram& p, const StepContext& context, PointValues& movement) {
    const ForceExtensions& forces = p.forces;
    if (forces.turbulence != 0) {
        block.each([&](std::size_t i, std::size_t row) {
            movement[i] =
                movement[i] +
                eddies(loadPoints(block.columns, column::X, row) + shiftOf(block, row, context.toEffect), p, context);
        });
    }
    if (forces.jitterX == Varied{} && forces.jitterY == Varied{}) return;
    block.each([&](std::size_t i, std::size_t row) {
        const HashedRandom now = HashedRandom(p, block.columns, row).inStep(context.step);
        movement[i] = movement[i] + Points{now.vary(forces.jitterX, Purpose::X), now.vary(forces.jitterY, Purpose::Y)};
    });
}

void integrate(Block block, const ParticleProgram& p, const StepContext& context, Life& life, Dying& dying) {
    const ColumnView columns = block.columns;
    const Floats dt = all(context.dt);
    Values pace;
    block.each([&](std::size_t i, std::size_t) { pace[i] = dt; });
    life.multiply(pace, p.life.speed);
    PointValues push;
    findPush(block, p, context, push, dying);
    PointValues kept;
    findDrag(block, p.forces, life, context.dt, kept);
    if (p.carried[column::Wait]) {
        block.each([&](std::size_t i, std::size_t row) {
            const Lanes held = block.at(column::Steps, row) == all(0);
            pace[i] = hn::IfThenZeroElse(held, pace[i]);
            push[i] = {hn::IfThenZeroElse(held, push[i].x), hn::IfThenZeroElse(held, push[i].y)};
            kept[i] = {hn::IfThenElse(held, all(1), kept[i].x), hn::IfThenElse(held, all(1), kept[i].y)};
        });
    }

    PointValues movement;
    block.each([&, flip = all(p.yFlip)](std::size_t i, std::size_t row) {
        const Points before = loadPoints(columns, column::VelocityX, row);
        const Points velocity = Points{before.x * kept[i].x, before.y * kept[i].y} + push[i] * dt;
        storePoints(columns, column::VelocityX, row, velocity);
        movement[i] = velocity * flip;
    });
    addTurbulenceAndJitter(block, p, context, movement);
    block.each([&](std::size_t i, std::size_t row) {
        storePoints(columns, column::X, row, loadPoints(columns, column::X, row) + movement[i] * pace[i]);
    });
    if (!p.space.perspective) return;
    block.each([&](std::size_t i, std::size_t row) {
        const Floats velocityZ = block.at(column::VelocityZ, row) * kept[i].x + block.at(column::ForceZ, row) * dt;
        store(columns[column::VelocityZ] + row, velocityZ);
        store(columns[column::Z] + row, block.at(column::Z, row) + velocityZ * pace[i]);
    });
}

// Raises `impact` to the speed of each hit.
void collideWithEdge(Block block, const ParticleProgram& p, Edge edge, WorldMap toEffect, Values& impact,
                     Dying& dying) {
    const std::size_t axis = edge.side == Side::Floor || edge.side == Side::Ceiling ? 1 : 0;
    const Floats inward = all(edge.side == Side::Floor || edge.side == Side::Left ? 1.f : -1.f);
    const Floats outward = inward * all(-p.yFlip);
    const Floats bounce = all(-p.collisions.bounce);
    const Floats grip = all(1 - p.collisions.friction);
    float* positions = block.columns[column::X + axis];
    float* intos = block.columns[column::VelocityX + axis];
    float* alongs = block.columns[column::VelocityY - axis];
    block.each([&](std::size_t i, std::size_t row) {
        const Points shift = shiftOf(block, row, toEffect);
        const Floats line = all(edge.at) - (axis == 1 ? shift.y : shift.x);
        const Lanes beyond = (load(positions + row) - line) * inward < all(0);
        if (hn::AllFalse(kFloat, beyond)) return;
        if (edge.contact == Contact::Kill) {
            dying.add(row, beyond);
            return;
        }
        const Floats into = load(intos + row);
        const Floats along = load(alongs + row);
        const Lanes hit = hn::And(beyond, into * outward > all(0));
        store(positions + row, hn::IfThenElse(beyond, line, load(positions + row)));
        store(intos + row, hn::IfThenElse(hit, into * bounce, into));
        store(alongs + row, hn::IfThenElse(hit, along * grip, along));
        impact[i] = hn::Max(impact[i], hn::IfThenElseZero(hit, into * outward));
    });
}

void collide(Block block, const ParticleProgram& p, const WorldMap& toEffect, Dying& dying) {
    const CollisionExtensions& collisions = p.collisions;
    Values impact;
    block.each([&](std::size_t i, std::size_t) { impact[i] = all(0); });
    for (const Edge& edge : collisions.edges) collideWithEdge(block, p, edge, toEffect, impact, dying);
    if (p.carried[column::Impact]) {
        // One that hit in the last step too is lying on the edge. The negative sign notes that this is no new impact.
        block.each([&](std::size_t i, std::size_t row) {
            store(block.columns[column::Impact] + row,
                  hn::IfThenElse(block.at(column::Impact, row) == all(0), impact[i], hn::Neg(impact[i])));
        });
    }
    if (!p.carried[column::Hits]) return;
    block.each([&](std::size_t i, std::size_t row) {
        const Lanes struck = impact[i] > all(0);
        const Floats hits = block.at(column::Hits, row) + hn::IfThenElseZero(struck, all(1));
        store(block.columns[column::Hits] + row, hits);
        const Floats limit = HashedRandom(p, block.columns, row).vary(collisions.hitLimit, Purpose::HitLimit);
        dying.add(row, hn::And(struck, hits + all(0.5f) > limit));
    });
}

void advanceBlock(Block block, const ParticleProgram& p, const StepContext& context, Dying& dying) {
    Life life(block, p, context.dt);
    if (const float least = p.life.leastSize; least > 0) {
        const Values& size = life.size();
        block.each([&](std::size_t i, std::size_t row) { dying.add(row, size[i] < all(least)); });
    }
    if (p.mode == EmitterMode::Radius) return;
    integrate(block, p, context, life, dying);
    if (!p.collisions.edges.empty()) collide(block, p, context.toEffect, dying);
}

std::size_t forcePass(Particles& particles, const ParticleProgram& p, const StepContext& context, std::uint32_t* dead) {
    if (p.mode == EmitterMode::Radius && !context.onlyAges) move(particles, p, context.dt);
    std::uint32_t* end = dead;
    for (std::size_t first = 0; first < alignedRows(particles); first += kBlockRows) {
        const Block block(particles, first);
        Dying dying;
        if (p.carried[column::Wait]) holdBack(block, context.dt);
        addAge(block, context.dt, dying);
        if (!context.onlyAges) advanceBlock(block, p, context, dying);
        end = dying.list(particles, first, end);
    }
    return static_cast<std::size_t>(end - dead);
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

std::size_t advance(Particles& particles, const ParticleProgram& p, const StepContext& context, std::uint32_t* dead) {
    return MOTE_DISPATCH(forcePass)(particles, p, context, dead);
}

}  // namespace mote
#endif
