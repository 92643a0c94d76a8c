#include <cmath>
#include <random>
#include <set>

#include "core/analysis/survey.h"
#include "core/base/job_queue.h"
#include "core/compile/compile.h"
#include "core/io/presets.h"
#include "core/model/property.h"
#include "core/sim/removal.h"
#include "core/sim/vector_target.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// After a short seek, a long one and a single step.
std::string bitsAlong(const Effect& effect, int threads) {
    EffectPlayer player(compile(effect), {.workers = sharedWorkers(threads)});
    std::string bits;
    for (const int frame : {20, 330, 331}) {
        player.seek(frame);
        bits += bitsOf(quadsOf(player));
    }
    return bits;
}

}  // namespace

TEST_CASE("layers too large for a cache give the same bits at every vector target and on any threads") {
    Effect effect = preset("explosion");
    effect.layers.resize(3);
    for (int count = 210'000; Layer & layer : effect.layers) {
        layer.particles.maxParticles = std::exchange(count, 20'000);
        layer.particles.duration = kEndless;
        layer.particles.lifespan = {0.1f, 0.05f};
    }
    effect.layers[2].particles.extensions.forces.drag = {1, 1};
    const auto bits = [&](int threads, int stride) {
        EffectPlayer player(compile(effect), {.workers = sharedWorkers(threads)});
        while (player.frame() < 20) player.seek(player.frame() + stride);
        return bitsOf(quadsOf(player));
    };
    const std::string expected = bits(1, 20);
    for (const VectorTarget target : vectorTargets()) {
        useVectorTarget(target);
        for (const int threads : {1, 2, 8}) CHECK((bits(threads, 1) == expected));
    }
    useVectorTarget(vectorTargets().back());
}

TEST_CASE("removal in order leaves the living as they were, whichever die, at every vector target") {
    std::mt19937 random(1);
    for (const VectorTarget target : vectorTargets()) {
        useVectorTarget(target);
        for (std::uint32_t count = 1; count < 300; ++count) {
            Particles particles{.columns = {}, .count = count, .slack = count, .sharedOrigin = {}};
            particles.columns.reserve(2, std::size_t{2} * count, 0);
            std::vector<std::uint32_t> dead;
            std::vector<float> living;
            for (std::uint32_t row = 0; row < count; ++row) {
                particles.columns[1][row] = static_cast<float>(row);
                const bool dies = random() % 8 <= count % 8 && row < count * (1 + count % 3) / 3;
                dies ? dead.push_back(row) : living.push_back(static_cast<float>(row));
            }
            removeDead(particles, dead.data(), dead.size(), Removal::KeepOrder, columnsBelow(2));
            CHECK(std::ranges::equal(std::span(particles.columns[1], particles.count), living));
        }
    }
    useVectorTarget(vectorTargets().back());
}

TEST_CASE("seeking gives the bits that stepping and drawing do, in every engine and whatever the game does") {
    constexpr GameScenario kBusy{
        .mover = GameScenario::Mover::Emitter, .travel = 50, .turnDeg = 40, .longFrame = 0.3f, .longFrameAt = 4};
    for (const char* name : {"fire", "radius-spiral", "explosion", "fireworks"}) {
        for (const EngineProfile& engine : engineProfiles()) {
            INFO(name, " in ", engine.target.name);
            Effect effect = preset(name);
            effect.target = engine.target;
            EffectPlayer stepped(compile(effect), {.scenario = kBusy});
            DrawList list;
            for (const int frame : {40, 250, 275}) {
                while (stepped.frame() < frame) stepped.step(), stepped.draw(list);
                EffectPlayer sought(compile(effect), {.scenario = kBusy});
                sought.seek(frame);
                CHECK((bitsOf(quadsOf(sought)) == bitsOf(quadsOf(stepped))));
            }
        }
    }
}

TEST_CASE("every vector target gives the same bits, at 1, 2 and 8 threads") {
    for (const std::string_view name : presetNames()) {
        for (const Target rules : {kCocos2dX, kMoteRules}) {
            INFO(name);
            Effect effect = preset(name);
            effect.target = rules;
            std::set<std::string> results;
            for (const VectorTarget target : vectorTargets()) {
                useVectorTarget(target);
                for (const int threads : {1, 2, 8}) results.insert(bitsAlong(effect, threads));
            }
            useVectorTarget(vectorTargets().back());
            CHECK(results.size() == 1);
        }
    }
}

TEST_CASE("seeking gives the bits that stepping does, from anywhere") {
    for (const std::string_view name : presetNames()) {
        INFO(name);
        EffectPlayer stepped(compile(preset(name)));
        EffectPlayer sought(compile(preset(name)));
        sought.seek(77);
        for (const int frame : {30, 600}) {
            while (stepped.frame() < frame) stepped.step();
            sought.seek(frame);
            CHECK((bitsOf(quadsOf(sought)) == bitsOf(quadsOf(stepped))));
        }
    }
}

TEST_CASE("the simulator's sine and cosine are within 2e-7") {
    double worst = 0;
    for (int i = -100'000; i <= 100'000; ++i) {
        const float angle = static_cast<float>(i) * 0.0371f;
        const Vec2 unit = direction(angle);
        worst =
            std::max({worst, std::abs(unit.x - std::cos(double{angle})), std::abs(unit.y - std::sin(double{angle}))});
    }
    CHECK(worst < 2e-7);
}

TEST_CASE("an edit to the looks reaches the particles that are alive, as if they had been born so") {
    for (const Target rules : {kCocos2dX, kMoteRules}) {
        Effect effect = preset("fallen-leaves");
        effect.target = rules;
        EffectPlayer player(compile(effect));
        player.seek(400);
        ParticleDescription& p = effect.layers[0].particles;
        p.startSize = {90, 30};
        p.endColor = {{0.1f, 0.9f, 0.3f, 0.5f}, {0.1f, 0.2f, 0.3f, 0.1f}};
        p.startSpin = {10, 45};
        CHECK(player.applyEdit(compile(effect)));
        REQUIRE(player.count() > 20);
        CHECK((bitsOf(quadsOf(player)) == bitsOf(quadsAt(effect, 400))));
    }
}

TEST_CASE("changing the lifespan or the count while playing leaves no gap in the stream") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    EffectPlayer player(compile(effect));
    player.seek(200);
    for (const float lifespan : {0.4f, 6.f}) {
        p.lifespan.base = lifespan;
        CHECK(player.applyEdit(compile(effect)));
        for (int i = 0; i < 400; ++i) {
            player.step();
            REQUIRE(player.count() > 85);
        }
    }
    p.maxParticles = 10;
    CHECK(player.applyEdit(compile(effect)));
    CHECK(player.count() == 10);
}

TEST_CASE("a layer starts after its delay, at its offset, and a hidden one not at all") {
    Effect effect = newEffect();
    Layer& layer = effect.layers[0];
    layer.particles.gravityMotion.speed = {};
    layer.offset = {30, -40};
    layer.delay = 0.5f;
    CHECK(quadsAt(effect, 30).empty());
    REQUIRE(quadsAt(effect, 31).size() == 1);
    CHECK(quadsAt(effect, 31)[0].center == Vec2{30, -40});
    layer.visible = false;
    CHECK(quadsAt(effect, 60).empty());
}

TEST_CASE("a path takes the emitter along a line or around a circle") {
    const EmitterPath line{PathShape::Line, 100, 90, 4};
    CHECK(pathOffset(line, 1).y == within(1e-3, 100));
    CHECK(pathOffset(line, 3).y == within(1e-3, -100));
    CHECK(pathOffset(line, 1).x == within(1e-3, 0));
    const EmitterPath clockwise{PathShape::Circle, 50, 0, -4};
    CHECK(pathOffset(clockwise, 0) == Vec2{50, 0});
    CHECK(pathOffset(clockwise, 1).y == within(1e-3, -50));
}

TEST_CASE("Mote's rules lose no particle, and draw in birth order") {
    Effect effect = newEffect();
    effect.target = kMoteRules;
    ParticleDescription& p = effect.layers[0].particles;
    p.maxParticles = 20'000;
    p.lifespan = {1, 0.9f};
    p.duration = 0.5f;
    p.gravityMotion.speed = {60, 0};
    const std::vector<Quad> quads = quadsAt(effect, 60);
    // Born evenly over 0.5 s, so aged 0.5 to 1 s; one of age a is alive with chance (1.9 - a) / 1.8.
    CHECK(static_cast<double>(quads.size()) == within(300, 10'000 * (1.9 - 0.75) / 1.8));
    CHECK(std::ranges::is_sorted(quads, std::greater(), [](const Quad& q) { return std::round(q.center.length()); }));
}

TEST_CASE("absurd numbers neither crash nor hang the simulation") {
    for (const Property& property : properties()) {
        for (const float absurd : {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-44f, 0.f}) {
            for (const EmitterMode mode : {EmitterMode::Gravity, EmitterMode::Radius}) {
                Effect effect = newEffect();
                Layer& layer = effect.layers[0];
                layer.particles.mode = mode;
                layer.path.shape = PathShape::Circle;
                Value value = property.get(layer);
                if (!property.options.empty() || (holdsWholeNumbers(value) && std::isnan(absurd))) continue;
                assignNumbers(value, std::vector<double>(numbersOf(value).size(), absurd));
                property.set(layer, value);
                layer.particles.maxParticles = std::min(layer.particles.maxParticles, 100);
                INFO(property.id, " = ", absurd);
                CHECK(quadsAt(effect, 30).size() <= 100);
                const Survey seen = survey(effect);
                CHECK(std::isfinite(seen.bounds.size().length()));
            }
        }
    }
}
