#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/step_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

std::size_t agePass(Particles& particles, float dt, std::uint32_t* dead) {
    float* timeLeft = particles.columns[column::TimeLeft];
    const std::size_t count = particles.count;
    std::size_t deaths = 0;
    Bits slots = hn::Iota(kBits, 0);
    for (std::size_t row = 0; row < count; row += kLanes, slots += allBits(kLanes)) {
        const Floats left = load(timeLeft + row) - all(dt);
        store(timeLeft + row, left);
        deaths += hn::CompressStore(slots, hn::RebindMask(kBits, left <= all(0)), kBits, dead + deaths);
    }
    while (deaths > 0 && dead[deaths - 1] >= count) --deaths;
    return deaths;
}

// Semi-implicit Euler, with the operations in cocos2d-x's order.
void fall(Particles& particles, const ParticleDescription& p, float dt) {
    Columns& columns = particles.columns;
    float* xs = columns[column::X];
    float* ys = columns[column::Y];
    float* velocityXs = columns[column::VelocityX];
    float* velocityYs = columns[column::VelocityY];
    const float* radials = columns[column::RadialAccel];
    const float* tangentials = columns[column::TangentialAccel];
    const Points gravity{all(p.gravityMotion.gravity.x), all(p.gravityMotion.gravity.y)};
    // cocos2d-x 3.17 multiplies both axes by yCoordFlipped, so -1 is a half-turn.
    const Floats flip = all(static_cast<float>(p.yFlip));
    const Floats step = all(dt);

    for (std::size_t row = 0, count = particles.count; row < count; row += kLanes) {
        const Floats x = load(xs + row);
        const Floats y = load(ys + row);
        const Floats squared = x * x + y * y;
        // cocos2d-x 3.17 also takes a distance of exactly 1 for no direction.
        const auto aimless = hn::Or(squared == all(0), squared == all(1));
        const Floats inverse = hn::IfThenZeroElse(aimless, all(1) / hn::Sqrt(squared));
        const Points outward{x * inverse, y * inverse};
        const Floats radial = load(radials + row);
        const Floats tangential = load(tangentials + row);
        const Floats vx = load(velocityXs + row) + (outward.x * radial - outward.y * tangential + gravity.x) * step;
        const Floats vy = load(velocityYs + row) + (outward.y * radial + outward.x * tangential + gravity.y) * step;
        store(velocityXs + row, vx);
        store(velocityYs + row, vy);
        store(xs + row, x + vx * step * flip);
        store(ys + row, y + vy * step * flip);
    }
}

void integrate(float* values, const float* rates, std::size_t count, float dt) {
    for (std::size_t row = 0; row < count; row += kLanes) {
        store(values + row, load(values + row) + load(rates + row) * all(dt));
    }
}

void movePass(Particles& particles, const ParticleDescription& p, float dt) {
    if (p.mode == EmitterMode::Gravity) {
        fall(particles, p, dt);
        return;
    }
    Columns& columns = particles.columns;
    integrate(columns[column::AngleRad], columns[column::AngleRate], particles.count, dt);
    integrate(columns[column::Radius], columns[column::RadiusRate], particles.count, dt);
}

Vec2 directionOf(float angleRad) {
    const Points unit = directions(all(angleRad));
    return {hn::GetLane(unit.x), hn::GetLane(unit.y)};
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(agePass);
HWY_EXPORT(movePass);
HWY_EXPORT(directionOf);

std::size_t age(Particles& particles, float dt, std::uint32_t* dead) {
    return HWY_DYNAMIC_DISPATCH(agePass)(particles, dt, dead);
}

void move(Particles& particles, const ParticleDescription& description, float dt) {
    HWY_DYNAMIC_DISPATCH(movePass)(particles, description, dt);
}

Vec2 direction(float angleRad) { return HWY_DYNAMIC_DISPATCH(directionOf)(angleRad); }

}  // namespace mote
#endif
