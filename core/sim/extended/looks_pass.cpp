#include "core/sim/extended/extended_passes.h"
#include "core/sim/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/extended/looks_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/directed/path-inl.h"
#include "core/sim/extended/life-inl.h"
#include "core/sim/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

void applyGradients(Block block, const ParticleProgram& p, Life& life, std::array<Values, 4>& color) {
    const Values& x = life.inputOf(p.life.gradientInput);
    const Floats count = all(static_cast<float>(p.life.gradients.size()));
    Values pick;
    block.each([&](std::size_t i, std::size_t row) {
        pick[i] = HashedRandom(p, block.columns, row).share(Purpose::Gradient) * count;
    });
    for (std::size_t channel = 0; channel < 4; ++channel) {
        Values picked;
        evaluate(p.life.gradients[0][channel], block, x, picked);
        for (std::size_t g = 1; g < p.life.gradients.size(); ++g) {
            Values other;
            evaluate(p.life.gradients[g][channel], block, x, other);
            block.each([&](std::size_t i, std::size_t) {
                picked[i] = hn::IfThenElse(pick[i] >= all(static_cast<float>(g)), other[i], picked[i]);
            });
        }
        block.each([&](std::size_t i, std::size_t) { color[channel][i] *= picked[i]; });
    }
}

// With the colour multiplied by its opacity first, taking opacity away turns covering into adding.
void addGlow(Block block, const ParticleProgram& p, Life& life, std::array<Values, 4>& color) {
    Values glow;
    block.each([&](std::size_t i, std::size_t) { glow[i] = all(p.looks.glow); });
    life.multiply(glow, p.life.glow);
    block.each([&](std::size_t i, std::size_t) {
        const Floats opacity = clampToUnit(color[3][i]);
        for (std::size_t channel = 0; channel < 3; ++channel)
            color[channel][i] = clampToUnit(color[channel][i]) * opacity;
        color[3][i] = opacity * (all(1) - clampToUnit(glow[i]));
    });
}

void putColors(Block block, const ParticleProgram& p, Life& life, bool drawn, float* out) {
    std::array<Values, 4> color;
    block.each([&](std::size_t i, std::size_t row) {
        const auto [red, green, blue, alpha] = colorNow(block.columns, row);
        color[0][i] = red, color[1][i] = green, color[2][i] = blue, color[3][i] = alpha;
    });
    if (!p.life.gradients.empty()) applyGradients(block, p, life, color);
    for (std::size_t channel = 0; channel < 4; ++channel) life.multiply(color[channel], p.life.channels[channel]);
    if (const float fade = p.life.fadeIn; fade > 0)
        block.each([&](std::size_t i, std::size_t row) { color[3][i] *= clampToUnit(life.age(row) / all(fade)); });
    if (const float fade = p.life.fadeOut; fade > 0)
        block.each([&](std::size_t i, std::size_t row) {
            color[3][i] *= clampToUnit(block.at(column::TimeLeft, row) / all(fade));
        });
    if (p.opacity != 1) block.each([&](std::size_t i, std::size_t) { color[3][i] *= all(p.opacity); });
    const bool glows = drawn && p.looks.glow != kNoGlow;
    if (glows) addGlow(block, p, life, color);
    const bool premultiply = drawn && p.premultiplyColor && !glows;
    block.each([&](std::size_t i, std::size_t row) {
        store(out + row, packed({color[0][i], color[1][i], color[2][i], color[3][i]}, premultiply));
    });
}

void putFrames(Block block, const ParticleProgram& p, Life& life, float* out) {
    const LookExtensions& looks = p.looks;
    if (looks.sheetColumns() * looks.sheetRows() == 1) {
        block.each([&](std::size_t, std::size_t row) { store(out + row, all(0)); });
        return;
    }
    const Floats count = all(static_cast<float>(looks.sheetColumns() * looks.sheetRows()));
    const Values& lived = life.share();
    block.each([&](std::size_t i, std::size_t row) {
        Floats share = looks.frameOrder == FrameOrder::OverLife
                           ? lived[i]
                           : HashedRandom(p, block.columns, row).share(Purpose::Frame);
        if (looks.frameOrder == FrameOrder::Loop) {
            const Floats laps = (hn::Floor(share * count) + life.age(row) * all(looks.frameRate) + all(1e-3f)) / count;
            share = laps - hn::Floor(laps);
        }
        store(out + row, hn::Min(hn::Floor(share * count), count - all(1)));
    });
}

// Sets how much each particle's movement is magnified, and magnifies its height.
void project(Block block, const ParticleProgram& p, Values& scale, Values& height) {
    const SpaceExtensions& space = p.space;
    const Floats nearest = all(std::max(space.nearPlane, 1e-3f));
    block.each([&](std::size_t i, std::size_t row) {
        const Floats distance = all(space.cameraZ) - block.at(column::Z, row);
        const Floats nearness = all(1) / hn::Max(distance, nearest);
        scale[i] = all(p.focalLength) * nearness;
        height[i] =
            hn::IfThenElseZero(hn::And(distance >= nearest, distance <= all(space.farPlane)), height[i] * nearness);
    });
}

// An odd width is centred on a pixel, and an even one between two.
void snapToPixels(Block block, float* centers, float* sides) {
    block.each([&](std::size_t, std::size_t row) {
        const Floats side = hn::CopySign(hn::Ceil(hn::Abs(load(sides + row)) - all(0.499f)), load(sides + row));
        const Floats half = side * all(0.5f);
        store(sides + row, side);
        store(centers + row, hn::Floor(load(centers + row) - half + all(0.5f)) + half);
    });
}

void stretch(Block block, const ParticleProgram& p, const WorldMap& map, const Values& pace, ColumnView quads) {
    const float streak = p.looks.streak;
    block.each([&](std::size_t i, std::size_t row) {
        const Points velocity = velocities(block.columns, row, p) * pace[i];
        store(quads[Batch::Size] + row, load(quads[Batch::Size] + row) + lengthOf(velocity) * all(std::abs(streak)));
        store(quads[Batch::Rotation] + row, hn::Neg(headingsDeg(velocity)));
        storePoints(quads, Batch::X, row,
                    loadPoints(quads, Batch::X, row) - transformed(map.position, velocity) * all(streak / 2));
    });
}

// Past the end of the path they start again.
void runAlongPath(Block block, const ParticleProgram& p, const Life& life, const WorldMap& map, ColumnView quads) {
    const Mat2 axes = map.position * turnedAndScaled(p.birthTurnDeg, 1);
    const Floats perLength = all(1 / std::max(p.path->length, 1e-3f));
    block.each([&](std::size_t, std::size_t row) {
        const Floats speed = HashedRandom(p, block.columns, row).vary(p.emission.runSpeed, Purpose::RunSpeed);
        const Floats laps = block.at(column::Along, row) + speed * life.age(row) * perLength;
        const OnPath now = onPath(*p.path, laps - hn::Floor(laps));
        storePoints(quads, Batch::X, row, loadPoints(quads, Batch::X, row) + transformed(axes, now.place));
        if (p.gravityMotion.faceDirection)
            store(quads[Batch::Rotation] + row, load(quads[Batch::Rotation] + row) - headingsDeg(now.onward * speed));
    });
}

// Each goes on moving as it did, and is drawn ever nearer to the target. So it ends there, however either moves.
void fly(Block block, const ParticleProgram& p, float dt, ColumnView quads) {
    const FlightExtensions& flight = p.flight;
    const std::array<float, 3> cubic = cubicOf(flight.ease);
    block.each([&](std::size_t, std::size_t row) {
        const Floats stepsLeft = hn::Round(block.at(column::TimeLeft, row) / all(dt)) - all(1);
        const Floats s = clampToUnit(all(1) - stepsLeft * all(dt / std::max(flight.time, dt)));
        const Floats flown = s * (all(cubic[0]) + s * (all(cubic[1]) + s * all(cubic[2])));
        const Floats arc = HashedRandom(p, block.columns, row).vary(flight.arc, Purpose::Arc);
        const Points left = (allAt(p.target) - loadPoints(quads, Batch::X, row)) * (all(1) - flown);
        storePoints(quads, Batch::X, row, allAt(p.target) - turnedBy(left, {all(1), arc * all(-2) * flown}));
    });
}

void putGeometry(Block block, const ParticleProgram& p, Life& life, WorldMap map, bool drawn, ColumnView quads) {
    Values height = life.size();
    Values scale;
    block.each([&](std::size_t i, std::size_t) { scale[i] = all(1); });
    if (p.space.perspective) project(block, p, scale, height);
    block.each([&, offset = p.formulas.has_value()](std::size_t i, std::size_t row) {
        Points position = positions(block.columns, row, p);
        if (offset) position = position + loadPoints(block.columns, column::OffsetX, row);
        const Floats spin = lookNow(block.columns, row, column::EndSpin, column::SpinRate);
        storePoints(quads, Batch::X, row, inWorld(map, block.origin(row), position * scale[i]));
        store(quads[Batch::Size] + row, height[i]);
        store(quads[Batch::Rotation] + row, spin);
    });
    if (p.runsAlongPath) runAlongPath(block, p, life, map, quads);
    if (p.flight.flies) fly(block, p, life.dt(), quads);
    if (!p.isSquare) block.each([&](std::size_t i, std::size_t row) { store(quads[Batch::Height] + row, height[i]); });
    if (p.life.width) {
        const Values& factor = life.along(*p.life.width);
        block.each([&](std::size_t i, std::size_t row) { store(quads[Batch::Size] + row, height[i] * factor[i]); });
    }
    if (p.life.spin) {
        const Values& added = life.along(*p.life.spin);
        block.each([&](std::size_t i, std::size_t row) {
            store(quads[Batch::Rotation] + row, load(quads[Batch::Rotation] + row) + added[i]);
        });
    }
    if (drawn && p.looks.pixelArt) {
        snapToPixels(block, quads[Batch::X], quads[Batch::Size]);
        snapToPixels(block, quads[Batch::Y], quads[Batch::Height]);
    }
    if (drawn && p.looks.streak != 0) {
        life.multiply(scale, p.life.speed);
        stretch(block, p, map, scale, quads);
    }
}

void looksPass(const Particles& particles, const ParticleProgram& p, const WorldMap& map, float dt, QuadUse use,
               Batch& batch) {
    const bool drawn = use == QuadUse::Drawing;
    for (std::size_t first = 0; first < alignedRows(particles); first += kBlockRows) {
        const Block block(particles, first);
        const ColumnView quads = batch.columns.alignedView().from(first);
        Life life(block, p, dt);
        putGeometry(block, p, life, map, drawn, quads);
        if (!p.isSquare) putFrames(block, p, life, quads[Batch::Frame]);
        putColors(block, p, life, drawn, quads[Batch::Color]);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void fillExtendedQuads(const Particles& particles, const ParticleProgram& p, const WorldMap& map, float dt, QuadUse use,
                       Batch& batch) {
    batch.kind = p.isSquare ? Batch::Kind::Quads : Batch::Kind::Sprites;
    batch.count = particles.count;
    batch.columns.reserve(Batch::ColumnCount, p.maxParticles + kMaxLanes, 0);
    // So that its vectors are aligned where the particles' are.
    batch.columns.slide(static_cast<std::ptrdiff_t>(particles.columns.lead()));
    MOTE_DISPATCH(looksPass)(particles, p, map, dt, use, batch);
}

}  // namespace mote
#endif
