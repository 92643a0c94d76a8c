#include "core/sim/extended_passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/looks_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/dice-inl.h"
#include "core/sim/life-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

HWY_INLINE std::array<Floats, 4> colorsOf(ColumnView columns, std::size_t row, const ExtendedProgram& program,
                                          const Life& life, const HashedDice& dice) {
    const LifeExtensions& extensions = program.extensions().life;
    std::array<Floats, 4> color = colorNow(columns, row);
    if (!program.gradients.empty()) {
        const Floats x = life.inputOf(extensions.gradients.input);
        const Floats pick = dice.share(Roll::Gradient) * all(static_cast<float>(program.gradients.size()));
        HWY_UNROLL(4)
        for (std::size_t channel = 0; channel < 4; ++channel) {
            Floats picked = all(1);
            for (std::size_t i = 0; i < program.gradients.size(); ++i) {
                picked = hn::IfThenElse(pick >= all(static_cast<float>(i)), evaluate(program.gradients[i][channel], x),
                                        picked);
            }
            color[channel] *= picked;
        }
    }
    HWY_UNROLL(4)
    for (std::size_t channel = 0; channel < 4; ++channel) {
        if (const std::optional<CompiledCurve>& curve = program.channels[channel]) color[channel] *= life.along(*curve);
    }
    if (extensions.fadeIn > 0) color[3] *= clampToUnit(life.age / all(extensions.fadeIn));
    if (extensions.fadeOut > 0) color[3] *= clampToUnit(life.timeLeft / all(extensions.fadeOut));
    return color;
}

HWY_INLINE Floats framesOf(const LookExtensions& looks, const Life& life, const HashedDice& dice) {
    const Floats count = all(static_cast<float>(looks.sheetColumns() * looks.sheetRows()));
    Floats share = looks.frameOrder == FrameOrder::OverLife ? life.share : dice.share(Roll::Frame);
    if (looks.frameOrder == FrameOrder::Loop) {
        const Floats laps = (hn::Floor(share * count) + life.age * all(looks.frameRate) + all(1e-3f)) / count;
        share = laps - hn::Floor(laps);
    }
    return hn::Min(hn::Floor(share * count), count - all(1));
}

// An odd width is centred on a pixel, and an even one between two.
HWY_INLINE Floats snapped(Floats center, Floats side) {
    const Floats half = side * all(0.5f);
    return hn::Floor(center - half + all(0.5f)) + half;
}

void looksPass(const Particles& particles, const ExtendedProgram& program, WorldMap map, float dt, Finish finish,
               Batch& batch) {
    const ColumnView columns = particles.columns.view();
    const ColumnView quads = batch.columns.view();
    const bool hasFrames = program.extensions().looks.sheetColumns() * program.extensions().looks.sheetRows() > 1;
    const ParticleDescription& p = program.particles();
    const LookExtensions& looks = p.extensions.looks;
    const SpaceExtensions& space = p.extensions.space;
    const bool drawn = finish == Finish::Drawn;
    for (std::size_t row = 0; row < particles.count; row += kLanes) {
        const Life life(columns, row, program, dt);
        const HashedDice dice(program.layer, columns, row);
        Floats height = life.size();
        Floats scale = all(1);
        if (space.perspective) {
            const Floats distance = all(space.cameraZ) - load(columns[column::Z] + row);
            const Floats nearest = all(std::max(space.nearPlane, 1e-3f));
            const Floats nearness = all(1) / hn::Max(distance, nearest);
            scale = all(program.focalLength) * nearness;
            height =
                hn::IfThenElseZero(hn::And(distance >= nearest, distance <= all(space.farPlane)), height * nearness);
        }
        Points position = positions(columns, row, p);
        if (program.hasFormula) position = position + loadPoints(columns, column::OffsetX, row);
        Points center = inWorld(columns, row, map, position * scale);
        Floats width = program.width ? height * life.along(*program.width) : height;
        Floats spin = lookNow(columns, row, column::EndSpin, column::SpinRate);
        if (program.spin) spin += life.along(*program.spin);

        if (drawn && looks.pixelArt) {
            const auto whole = [](Floats side) { return hn::CopySign(hn::Ceil(hn::Abs(side) - all(0.499f)), side); };
            width = whole(width);
            height = whole(height);
            center = {snapped(center.x, width), snapped(center.y, height)};
        }
        if (drawn && looks.streak != 0) {
            const Points velocity =
                velocities(columns, row, p) * (program.speed ? scale * life.along(*program.speed) : scale);
            width += lengthOf(velocity) * all(std::abs(looks.streak));
            spin = hn::Neg(headingsDeg(velocity));
            center = center - transformed(map.position, velocity) * all(looks.streak / 2);
        }
        storePoints(quads, Batch::X, row, center);
        store(quads[Batch::Size] + row, width);
        store(quads[Batch::Height] + row, height);
        store(quads[Batch::Rotation] + row, spin);
        store(quads[Batch::Frame] + row, hasFrames ? framesOf(looks, life, dice) : all(0));
        store(quads[Batch::Color] + row,
              packed(colorsOf(columns, row, program, life, dice), drawn && program.layer.premultiplyColor));
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(looksPass);

void fillExtendedQuads(const Particles& particles, const ExtendedProgram& program, const WorldMap& map, float dt,
                       Finish finish, Batch& batch) {
    batch.kind = Batch::Kind::Sprites;
    batch.count = particles.count;
    batch.columns.reserve(Batch::ColumnCount, static_cast<std::size_t>(program.particles().maxParticles), 0);
    HWY_DYNAMIC_DISPATCH(looksPass)(particles, program, map, dt, finish, batch);
}

}  // namespace mote
#endif
