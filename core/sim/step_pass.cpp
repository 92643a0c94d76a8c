#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/step_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

// Deaths are rare, so they are gathered as bits. Compressing lanes to memory is very slow on some processors.
std::size_t agePass(float* timeLeft, std::size_t count, float dt, float deadline, std::uint32_t* dead) {
    std::size_t deaths = 0;
    for (std::size_t first = 0; first < count; first += kRowsAWord) {
        std::uint64_t dying = 0;
        HWY_UNROLL(16)
        for (std::size_t lane = 0; lane < kRowsAWord; lane += kLanes) {
            const Floats left = load(timeLeft + first + lane) - all(dt);
            store(timeLeft + first + lane, left);
            dying |= hn::BitsFromMask(kFloat, left <= all(deadline)) << lane;
        }
        if (count - first < kRowsAWord) dying &= (std::uint64_t{1} << (count - first)) - 1;
        for (; dying != 0; dying &= dying - 1)
            dead[deaths++] = static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(std::countr_zero(dying));
    }
    return deaths;
}

// From the last of the dead to the front, a vector at a time. One shuffle serves every column.
void closeGapsPass(std::span<float* const> columns, std::span<const std::uint32_t> dead) {
    std::size_t end = dead.back() + 1;
    std::size_t to = end;
    std::size_t left = dead.size();
    for (; end >= kLanes; end -= kLanes) {
        // The living go to the high lanes. What the low ones write is written over, or has been read.
        hn::Vec<decltype(kSigned)> lanes = hn::Iota(kSigned, 0);
        std::size_t living = kLanes;
        for (; left > 0 && dead[left - 1] + kLanes >= end; --left, --living) {
            const auto gap = static_cast<std::int32_t>(dead[left - 1] + kLanes - end);
            lanes = hn::IfThenElse(lanes > hn::Set(kSigned, gap), lanes,
                                   hn::Max(lanes - hn::Set(kSigned, 1), hn::Zero(kSigned)));
        }
        const auto shuffle = hn::IndicesFromVec(kFloat, lanes);
        for (float* values : columns)
            store(values + to - kLanes, hn::TableLookupLanes(load(values + end - kLanes), shuffle));
        to -= living;
    }
    while (end-- > 0) {
        if (left > 0 && dead[left - 1] == end) {
            --left;
            continue;
        }
        --to;
        for (float* values : columns) values[to] = values[end];
    }
}

void movePass(Particles& particles, const ParticleProgram& p, float dt) {
    Mover(particles.columns.view(), p).move(particles.count, dt);
}

HWY_INLINE Vec2 firstOf(Points points) { return {hn::GetLane(points.x), hn::GetLane(points.y)}; }

Vec2 velocityAt(ColumnView columns, std::size_t row, const ParticleProgram& p) {
    return firstOf(velocities(columns, row, p));
}

Vec2 directionOf(float angleRad) { return firstOf(directions(all(angleRad))); }

float headingOf(Vec2 vector) { return hn::GetLane(headingsDeg(allAt(vector))); }

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(agePass);
HWY_EXPORT(closeGapsPass);
HWY_EXPORT(movePass);
HWY_EXPORT(velocityAt);
HWY_EXPORT(directionOf);
HWY_EXPORT(headingOf);

std::size_t age(Particles& particles, float dt, float deadline, std::uint32_t* dead) {
    return HWY_DYNAMIC_DISPATCH(agePass)(particles.columns[column::TimeLeft], particles.count, dt, deadline, dead);
}

void closeGaps(std::span<float* const> columns, std::span<const std::uint32_t> dead) {
    HWY_DYNAMIC_DISPATCH(closeGapsPass)(columns, dead);
}

void move(Particles& particles, const ParticleProgram& p, float dt) {
    HWY_DYNAMIC_DISPATCH(movePass)(particles, p, dt);
}

Vec2 velocityOf(const Particles& particles, const ParticleProgram& p, std::size_t slot) {
    return HWY_DYNAMIC_DISPATCH(velocityAt)(particles.columns.view(), slot, p);
}

Vec2 direction(float angleRad) { return HWY_DYNAMIC_DISPATCH(directionOf)(angleRad); }
float headingDeg(Vec2 vector) { return HWY_DYNAMIC_DISPATCH(headingOf)(vector); }

}  // namespace mote
#endif
