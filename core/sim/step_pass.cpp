#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/step_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

std::size_t agePass(float* timeLeft, std::size_t count, float dt, float deadline, std::uint32_t* dead) {
    std::size_t deaths = 0;
    Bits slots = hn::Iota(kBits, 0);
    for (std::size_t row = 0; row < count; row += kLanes, slots += allBits(kLanes)) {
        const Floats left = load(timeLeft + row) - all(dt);
        store(timeLeft + row, left);
        deaths += hn::CompressStore(slots, hn::RebindMask(kBits, left <= all(deadline)), kBits, dead + deaths);
    }
    while (deaths > 0 && dead[deaths - 1] >= count) --deaths;
    return deaths;
}

// Semi-implicit Euler.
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
        const Points position{load(xs + row), load(ys + row)};
        const Points push = plistAcceleration(position, load(radials + row), load(tangentials + row), gravity);
        const Points velocity = Points{load(velocityXs + row), load(velocityYs + row)} + push * step;
        const Points moved = position + velocity * step * flip;
        store(velocityXs + row, velocity.x);
        store(velocityYs + row, velocity.y);
        store(xs + row, moved.x);
        store(ys + row, moved.y);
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

float headingOf(Vec2 vector) { return hn::GetLane(headingsDeg(allAt(vector))); }

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(agePass);
HWY_EXPORT(movePass);
HWY_EXPORT(directionOf);
HWY_EXPORT(headingOf);

std::size_t age(Particles& particles, float dt, float deadline, std::uint32_t* dead) {
    return HWY_DYNAMIC_DISPATCH(agePass)(particles.columns[column::TimeLeft], particles.count, dt, deadline, dead);
}

std::size_t listDead(Particles& particles, std::uint32_t* dead) {
    return HWY_DYNAMIC_DISPATCH(agePass)(particles.columns[column::Alive], particles.count, 0, 0, dead);
}

void move(Particles& particles, const ParticleDescription& description, float dt) {
    HWY_DYNAMIC_DISPATCH(movePass)(particles, description, dt);
}

Vec2 direction(float angleRad) { return HWY_DYNAMIC_DISPATCH(directionOf)(angleRad); }
float headingDeg(Vec2 vector) { return HWY_DYNAMIC_DISPATCH(headingOf)(vector); }

}  // namespace mote
#endif
