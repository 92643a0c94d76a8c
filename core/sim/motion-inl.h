// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_MOTION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_MOTION_INL_H
#undef MOTE_SIM_MOTION_INL_H
#else
#define MOTE_SIM_MOTION_INL_H
#endif

#include "core/sim/passes.h"
#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
// The plist's own formulas, which plain and extended layers share.
namespace mote::HWY_NAMESPACE {

HWY_INLINE Points loadPoints(ColumnView columns, std::size_t xColumn, std::size_t row) {
    return {load(columns[xColumn] + row), load(columns[xColumn + 1] + row)};
}

HWY_INLINE void storePoints(ColumnView columns, std::size_t xColumn, std::size_t row, Points points) {
    store(columns[xColumn] + row, points.x);
    store(columns[xColumn + 1] + row, points.y);
}

// Gravity, radial and tangential acceleration, with the operations in cocos2d-x's order.
HWY_INLINE Points plistAcceleration(Points position, Floats radial, Floats tangential, Points gravity,
                                    Floats aimlessAt = all(1)) {
    const Floats squared = position.x * position.x + position.y * position.y;
    // cocos2d-x 3.17 also takes a distance of exactly 1 for no direction.
    const auto aimless = hn::Or(squared == all(0), squared == aimlessAt);
    const Points outward = position * hn::IfThenZeroElse(aimless, all(1) / hn::Sqrt(squared));
    return {outward.x * radial - outward.y * tangential + gravity.x,
            outward.y * radial + outward.x * tangential + gravity.y};
}

// Moves plain particles by a step.
class Mover {
public:
    HWY_INLINE Mover(ColumnView columns, const ParticleProgram& p)
        : gravity_(allAt(p.gravityMotion.gravity)),
          flip_(all(p.yFlip)),
          aimlessAt_(all(p.pushesAtUnitDistance ? 0.f : 1.f)),
          columns_(columns),
          orbits_(p.mode == EmitterMode::Radius) {}

    HWY_INLINE void moveVector(std::size_t row, Floats dt) const { moveLanes<false>(row, dt, kLanes); }

    // The first `count`, and no others.
    HWY_INLINE void move(std::size_t count, float dt) const {
        std::size_t row = 0;
        for (; row + kLanes <= count; row += kLanes) moveVector(row, all(dt));
        if (row < count) moveLanes<true>(row, all(dt), count - row);
    }

private:
    template <bool Partly>
    HWY_INLINE void moveLanes(std::size_t row, Floats dt, std::size_t lanes) const {
        const auto get = [&](std::size_t c) HWY_ATTR { return load(columns_[c] + row); };
        const auto put = [&](std::size_t c, Floats values) HWY_ATTR {
            store(columns_[c] + row, Partly ? hn::IfThenElse(hn::FirstN(kFloat, lanes), values, get(c)) : values);
        };
        if (orbits_) {
            put(column::AngleRad, get(column::AngleRad) + get(column::AngleRate) * dt);
            put(column::Radius, get(column::Radius) + get(column::RadiusRate) * dt);
            return;
        }
        // Semi-implicit Euler. cocos2d-x 3.17 multiplies both axes by yCoordFlipped, so -1 is a half-turn.
        const Points position{get(column::X), get(column::Y)};
        const Points push =
            plistAcceleration(position, get(column::RadialAccel), get(column::TangentialAccel), gravity_, aimlessAt_);
        const Points velocity = Points{get(column::VelocityX), get(column::VelocityY)} + push * dt;
        const Points moved = position + velocity * dt * flip_;
        put(column::VelocityX, velocity.x);
        put(column::VelocityY, velocity.y);
        put(column::X, moved.x);
        put(column::Y, moved.y);
    }

    Points gravity_;
    Floats flip_;
    Floats aimlessAt_;
    ColumnView columns_;
    bool orbits_;
};

HWY_INLINE Points positions(ColumnView columns, std::size_t row, const ParticleProgram& p) {
    if (p.mode == EmitterMode::Gravity) return loadPoints(columns, column::X, row);
    // In cocos2d-x an orbiting particle sits opposite its angle.
    const Points unit = directions(load(columns[column::AngleRad] + row));
    const Floats radius = hn::Neg(load(columns[column::Radius] + row));
    return {unit.x * radius, unit.y * radius * all(p.yFlip)};
}

HWY_INLINE Points velocities(ColumnView columns, std::size_t row, const ParticleProgram& p) {
    const Floats flip = all(p.yFlip);
    if (p.mode == EmitterMode::Gravity) return loadPoints(columns, column::VelocityX, row) * flip;
    const Points unit = directions(load(columns[column::AngleRad] + row));
    const Floats around = load(columns[column::Radius] + row) * load(columns[column::AngleRate] + row);
    const Floats outward = load(columns[column::RadiusRate] + row);
    return {unit.y * around - unit.x * outward, hn::Neg(unit.x * around + unit.y * outward) * flip};
}

HWY_INLINE Points inWorld(const WorldMap& map, Points origin, Points position) {
    return allAt(map.base) + transformed(map.origin, origin) + transformed(map.position, position);
}

HWY_INLINE Points origins(ColumnView columns, std::size_t row, const std::optional<Vec2>& shared) {
    return shared ? allAt(*shared) : loadPoints(columns, column::OriginX, row);
}

HWY_INLINE Floats lookNow(ColumnView columns, std::size_t row, std::size_t endColumn, std::size_t rateColumn) {
    return load(columns[endColumn] + row) - load(columns[rateColumn] + row) * load(columns[column::TimeLeft] + row);
}

HWY_INLINE std::array<Floats, 4> colorNow(ColumnView columns, std::size_t row) {
    const auto channel = [&](std::size_t i) {
        return lookNow(columns, row, column::EndColor + i, column::ColorRate + i);
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

// Four bytes in the place of a float. cocos2d-x truncates.
HWY_INLINE Floats packed(const std::array<Floats, 4>& color, bool premultiply) {
    static_assert(std::endian::native == std::endian::little, "red goes in the lowest byte");
    const auto bytes = [](Floats channel) {
        return hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, clampToUnit(channel) * all(255)));
    };
    const Floats weight = premultiply ? color[3] : all(1);
    return hn::BitCast(kFloat, bytes(color[0] * weight) | hn::ShiftLeft<8>(bytes(color[1] * weight)) |
                                   hn::ShiftLeft<16>(bytes(color[2] * weight)) | hn::ShiftLeft<24>(bytes(color[3])));
}

HWY_INLINE void setStartSpin(ColumnView columns, std::size_t row, Floats lifespan, Floats spin) {
    store(columns[column::EndSpin] + row, spin + load(columns[column::SpinRate] + row) * lifespan);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
