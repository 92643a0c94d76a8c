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

HWY_INLINE Points loadPoints(const Columns& columns, std::size_t xColumn, std::size_t row) {
    return {load(columns[xColumn] + row), load(columns[xColumn + 1] + row)};
}

HWY_INLINE void storePoints(Columns& columns, std::size_t xColumn, std::size_t row, Points points) {
    store(columns[xColumn] + row, points.x);
    store(columns[xColumn + 1] + row, points.y);
}

// Gravity, radial and tangential acceleration, with the operations in cocos2d-x's order.
HWY_INLINE Points plistAcceleration(Points position, Floats radial, Floats tangential, Points gravity) {
    const Floats squared = position.x * position.x + position.y * position.y;
    // cocos2d-x 3.17 also takes a distance of exactly 1 for no direction.
    const auto aimless = hn::Or(squared == all(0), squared == all(1));
    const Points outward = position * hn::IfThenZeroElse(aimless, all(1) / hn::Sqrt(squared));
    return {outward.x * radial - outward.y * tangential + gravity.x,
            outward.y * radial + outward.x * tangential + gravity.y};
}

HWY_INLINE Points positions(const Columns& columns, std::size_t row, const ParticleDescription& p) {
    if (p.mode == EmitterMode::Gravity) return loadPoints(columns, column::X, row);
    // In cocos2d-x an orbiting particle sits opposite its angle.
    const Points unit = directions(load(columns[column::AngleRad] + row));
    const Floats radius = hn::Neg(load(columns[column::Radius] + row));
    return {unit.x * radius, unit.y * radius * all(static_cast<float>(p.yFlip))};
}

HWY_INLINE Points velocities(const Columns& columns, std::size_t row, const ParticleDescription& p) {
    const Floats flip = all(static_cast<float>(p.yFlip));
    if (p.mode == EmitterMode::Gravity) return loadPoints(columns, column::VelocityX, row) * flip;
    const Points unit = directions(load(columns[column::AngleRad] + row));
    const Floats around = load(columns[column::Radius] + row) * load(columns[column::AngleRate] + row);
    const Floats outward = load(columns[column::RadiusRate] + row);
    return {unit.y * around - unit.x * outward, hn::Neg(unit.x * around + unit.y * outward) * flip};
}

HWY_INLINE Points inWorld(const Columns& columns, std::size_t row, const WorldMap& map, Points position) {
    return allAt(map.base) + transformed(map.origin, loadPoints(columns, column::OriginX, row)) +
           transformed(map.position, position);
}

HWY_INLINE Floats lookNow(const Columns& columns, std::size_t row, std::size_t endColumn, std::size_t rateColumn) {
    return load(columns[endColumn] + row) - load(columns[rateColumn] + row) * load(columns[column::TimeLeft] + row);
}

HWY_INLINE std::array<Floats, 4> colorNow(const Columns& columns, std::size_t row) {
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

HWY_INLINE void setStartSpin(Columns& columns, std::size_t row, Floats lifespan, Floats spin) {
    store(columns[column::EndSpin] + row, spin + load(columns[column::SpinRate] + row) * lifespan);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
