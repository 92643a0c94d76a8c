#include "core/sim/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/quad_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

HWY_INLINE Points transformed(const Mat2& m, Points p) {
    return {all(m.xAxis.x) * p.x + all(m.yAxis.x) * p.y, all(m.xAxis.y) * p.x + all(m.yAxis.y) * p.y};
}

HWY_INLINE Points positions(const Columns& columns, std::size_t row, const ParticleDescription& p) {
    if (p.mode == EmitterMode::Gravity) return {load(columns[column::X] + row), load(columns[column::Y] + row)};
    // In cocos2d-x an orbiting particle sits opposite its angle.
    const Points unit = directions(load(columns[column::AngleRad] + row));
    const Floats radius = hn::Neg(load(columns[column::Radius] + row));
    return {unit.x * radius, unit.y * radius * all(static_cast<float>(p.yFlip))};
}

// cocos2d-x truncates.
HWY_INLINE Bits toBytes(Floats channel) {
    return hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, clampToUnit(channel) * all(255)));
}

void quadPass(const Particles& particles, const ResolvedLayer& layer, const WorldMap& map, Batch& batch) {
    const Columns& columns = particles.columns;
    for (std::size_t row = 0; row < particles.count; row += kLanes) {
        const Points origin =
            transformed(map.origin, {load(columns[column::OriginX] + row), load(columns[column::OriginY] + row)});
        const Points position = transformed(map.position, positions(columns, row, layer.particles));
        store(batch.columns[Batch::X] + row, all(map.base.x) + origin.x + position.x);
        store(batch.columns[Batch::Y] + row, all(map.base.y) + origin.y + position.y);

        const Floats timeLeft = load(columns[column::TimeLeft] + row);
        const auto now = [&](std::size_t end, std::size_t rate) {
            return load(columns[end] + row) - load(columns[rate] + row) * timeLeft;
        };
        store(batch.columns[Batch::Size] + row, notNegative(now(column::EndSize, column::SizeRate)));
        store(batch.columns[Batch::Rotation] + row, now(column::EndSpin, column::SpinRate));

        const Floats alpha = now(column::EndColor + 3, column::ColorRate + 3);
        const Floats weight = layer.premultiplyColor ? alpha : all(1);
        const auto bytes = [&](std::size_t i) {
            return toBytes(now(column::EndColor + i, column::ColorRate + i) * weight);
        };
        const Bits color =
            bytes(0) | hn::ShiftLeft<8>(bytes(1)) | hn::ShiftLeft<16>(bytes(2)) | hn::ShiftLeft<24>(toBytes(alpha));
        store(batch.columns[Batch::Color] + row, hn::BitCast(kFloat, color));
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

static_assert(std::endian::native == std::endian::little, "colours are packed with red in the lowest byte");

HWY_EXPORT(quadPass);

void fillQuads(const Particles& particles, const ResolvedLayer& layer, const WorldMap& map, Batch& batch) {
    HWY_DYNAMIC_DISPATCH(quadPass)(particles, layer, map, batch);
}

}  // namespace mote
#endif
