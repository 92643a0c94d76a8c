#include "core/sim/passes.h"
#include "core/sim/vector_target.h"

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
    for (; kLanes > 1 && end >= kLanes; end -= kLanes) {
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
        for (float* values : columns) copyBits(values + end, values + to);
    }
}

void movePass(Particles& particles, const ParticleProgram& p, float dt) {
    Mover(particles.columns.view(), p).move(particles.count, dt);
}

void turnPass(Particles& particles, const ParticleProgram& p, std::size_t count, float turnDeg) {
    const ColumnView columns = particles.columns.view();
    const Floats angleRad = all(-turnDeg * kRadPerDeg);
    const Points turn = directions(angleRad);
    for (std::size_t row = particles.count - count; row < particles.count; row += kLanes) {
        store(columns[column::EndSpin] + row, load(columns[column::EndSpin] + row) + all(turnDeg));
        if (p.mode == EmitterMode::Radius) {
            store(columns[column::AngleRad] + row, load(columns[column::AngleRad] + row) + angleRad);
            continue;
        }
        for (const std::size_t turned : {column::X, column::VelocityX, column::ForceX}) {
            if (turned < column::Count || p.extended)
                storePoints(columns, turned, row, turnedBy(loadPoints(columns, turned, row), turn));
        }
    }
}

void blendPass(ColumnView earlier, float share, Batch& batch) {
    const ColumnView quads = batch.columns.view();
    for (std::size_t row = 0; row < batch.count; row += kLanes) {
        const auto newborn = hn::IsNaN(load(earlier[Batch::X] + row));
        const auto blend = [&](Batch::Column c) HWY_ATTR {
            const Floats now = load(quads[c] + row);
            Floats back = load(earlier[c] + row) - now;
            if (c == Batch::Rotation) back -= all(360) * hn::Round(back * all(1.f / 360));  // the short way round
            store(quads[c] + row, now + hn::IfThenZeroElse(newborn, back * all(1 - share)));
        };
        for (const Batch::Column c : {Batch::X, Batch::Y, Batch::Size, Batch::Rotation}) blend(c);
        if (batch.kind != Batch::Kind::Quads) blend(Batch::Height);
    }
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

std::size_t age(Particles& particles, float dt, float deadline, std::uint32_t* dead) {
    return MOTE_DISPATCH(agePass)(particles.columns[column::TimeLeft], particles.count, dt, deadline, dead);
}

void closeGaps(std::span<float* const> columns, std::span<const std::uint32_t> dead) {
    MOTE_DISPATCH(closeGapsPass)(columns, dead);
}

void move(Particles& particles, const ParticleProgram& p, float dt) { MOTE_DISPATCH(movePass)(particles, p, dt); }

void turnBirths(Particles& particles, const ParticleProgram& p, std::size_t count, float turnDeg) {
    if (turnDeg != 0) MOTE_DISPATCH(turnPass)(particles, p, count, turnDeg);
}

void blendQuads(const Batch& earlier, float share, Batch& batch) {
    MOTE_DISPATCH(blendPass)(earlier.columns.view(), share, batch);
}

Vec2 velocityOf(const Particles& particles, const ParticleProgram& p, std::size_t slot) {
    return MOTE_DISPATCH(velocityAt)(particles.columns.view(), slot, p);
}

Vec2 direction(float angleRad) { return MOTE_DISPATCH(directionOf)(angleRad); }
float headingDeg(Vec2 vector) { return MOTE_DISPATCH(headingOf)(vector); }

}  // namespace mote
#endif
