#include <map>
#include <set>

#include "core/compile/compile.h"
#include "core/compile/formula.h"
#include "core/io/presets.h"
#include "core/model/property.h"
#include "core/transform/nearest_plain.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// One burst of still, white particles, 10 wide, that live for 2 s.
struct Bench {
    explicit Bench(int count = 1) {
        p = {.maxParticles = 100'000,
             .lifespan = {2, 0},
             .angle = {},
             .gravityMotion = {.speed = {}},
             .startSize = {10, 0},
             .endSize = {10, 0},
             .endColor = {}};
        x.emission.bursts = {{0, count, 0}};
    }

    // Adding a layer must not move the first.
    static Effect roomy() {
        Effect effect = newEffect();
        effect.layers.reserve(3);
        return effect;
    }

    // A copy of the first layer, as its sub-emitter.
    ParticleDescription& addChild(SubEmitter row) {
        Layer& child = effect.layers.emplace_back(effect.layers[0]);
        child.id = row.layer = 2;
        child.particles.gravityMotion = {.speed = {}};
        child.particles.lifespan = {9, 0};
        effect.layers[0].visible = false;
        x.subEmitters = {row};
        return child.particles;
    }

    std::vector<Quad> at(int frame) const { return quadsAt(effect, frame); }

    Effect effect = roomy();
    ParticleDescription& p = effect.layers[0].particles;
    Extensions& x = p.extensions;
};

template <class Holds>
double shareOf(const std::vector<Quad>& quads, Holds holds) {
    return static_cast<double>(std::ranges::count_if(quads, holds)) / static_cast<double>(quads.size());
}

}  // namespace

TEST_CASE("plain layers run none of the extended passes, and keep cocos2d-x's rules") {
    int plain = 0;
    for (const std::string_view name : presetNames()) {
        const Effect effect = preset(name);
        if (!isPlain(effect)) continue;
        ++plain;
        DrawList list;
        EffectPlayer(compile(effect), {.gpu = true}).draw(list);
        for (const Batch& batch : list.batches) CHECK(batch.kind == Batch::Kind::Quads);
        for (const Layer& layer : effect.layers) {
            const ResolvedLayer resolved = resolve(layer, effect);
            CHECK_FALSE(resolved.extended);
            CHECK(resolved.engine->generator == Generator::Cocos);
        }
    }
    CHECK(plain >= 36);
    CHECK(presetNames().size() >= 64);
}

TEST_CASE("a rate, repeating bursts and a distance emit exactly what they say") {
    Bench b(30);
    b.p.lifespan.base = 100;
    b.p.duration = 1.1f;
    b.x.emission.bursts = {{0.25f, 30, 0.25f}};
    for (const auto& [frame, count] : std::map<int, std::size_t>{{15, 0}, {16, 30}, {31, 60}, {300, 120}})
        CHECK(b.at(frame).size() == count);

    b.x.emission = {.rate = 50};
    CHECK(b.at(60).size() == 50);
    CHECK(b.at(300).size() == 55);

    b.x.emission = {.spacing = 4};
    EffectPlayer player(compile(b.effect));
    player.step();
    player.place({.offset = {41, 0}});
    player.step();
    const std::vector<Quad> trail = quadsOf(player);
    REQUIRE(trail.size() == 10);
    for (std::size_t i = 0; i < trail.size(); ++i)
        CHECK(trail[i].center.x == within(1e-3, 4.0 * static_cast<double>(i + 1)));
}

TEST_CASE("particles stay where they were born when a still emitter moves on") {
    Bench b;
    b.p.lifespan.base = 0.5f;
    b.x.emission = {.rate = 60};
    EffectPlayer player(compile(b.effect));
    // Long enough for the pool to have slid by a part of a vector.
    player.seek(37);
    player.place({.offset = {100, 0}});
    for (int step = 0; step < 10; ++step) player.step();
    const std::vector<Quad> quads = quadsOf(player);
    REQUIRE(quads.size() == 29);
    for (std::size_t i = 0; i < quads.size(); ++i) CHECK(quads[i].center.x == (i < 19 ? 0 : 100));
}

TEST_CASE("a warmed-up layer starts where it would have been") {
    Bench b;
    b.x.emission = {.rate = 20};
    b.p.gravityMotion.speed = {50, 30};
    const std::vector<Quad> later = b.at(100);
    b.x.emission.warmUp = 1.5f;
    CHECK((bitsOf(b.at(10)) == bitsOf(later)));
}

TEST_CASE("each shape holds its particles, spread evenly by area") {
    Bench b(4000);
    b.p.spawnArea = {100, 100};
    const auto born = [&](SpawnShape shape) {
        b.x.emission.shape = shape;
        return b.at(1);
    };
    CHECK(shareOf(born(SpawnShape::Point), [](const Quad& q) { return q.center == Vec2{}; }) == 1);
    CHECK(shareOf(born(SpawnShape::Line), [](const Quad& q) { return q.center.x == q.center.y && q.center.x > 50; }) ==
          within(0.03, 0.25));
    CHECK(shareOf(born(SpawnShape::Disc), [](const Quad& q) { return q.center.length() <= 100.01f; }) == 1);
    CHECK(shareOf(born(SpawnShape::Disc), [](const Quad& q) { return q.center.length() < 50; }) == within(0.03, 0.25));
    CHECK(shareOf(born(SpawnShape::Ring), [](const Quad& q) { return std::abs(q.center.length() - 100) < 0.01f; }) ==
          1);
    // Opaque only at the top right.
    b.effect.layers[0].spawnImage.image =
        Shared(Image{.size = {2, 2}, .rgba = {0, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 100}});
    CHECK(shareOf(born(SpawnShape::Image), [](const Quad& q) { return q.center.x >= 0 && q.center.y >= 0; }) == 1);
}

TEST_CASE("an even ring launches outward at equal angles") {
    Bench b(8);
    b.p.spawnArea = {50, 50};
    b.p.gravityMotion.speed.base = 60;
    b.x.emission.shape = SpawnShape::Ring;
    b.x.emission.evenSpacing = true;
    b.x.emission.launch = Launch::Outward;
    const std::vector<Quad> quads = b.at(60);
    for (std::size_t i = 0; i < 8; ++i) {
        CHECK(quads[i].center.length() == within(0.01, 110));
        CHECK((quads[i].center - quads[(i + 1) % 8].center).length() ==
              within(0.01, 220 * std::sin(22.5 * kRadPerDeg)));
    }
}

TEST_CASE("ranges are weighted, picked or bell-shaped") {
    Bench b(6000);
    b.p.endSize.base = kSameAsStart;
    b.x.emission.ranges = {{Quantity::StartSize, 3, 3, Spread::Even, 1},
                           {Quantity::StartSize, 10, 40, Spread::Even, 3}};
    CHECK(shareOf(b.at(1), [](const Quad& q) { return q.size == 3; }) == within(0.02, 0.25));
    CHECK(shareOf(b.at(1), [](const Quad& q) { return q.size > 20 && q.size < 30; }) == within(0.02, 0.25));
    // The mean of three even rolls falls in the middle third two times in three.
    b.x.emission.ranges = {{Quantity::StartSize, 10, 40, Spread::Bell, 1}};
    CHECK(shareOf(b.at(1), [](const Quad& q) { return q.size > 20 && q.size < 30; }) == within(0.02, 2.0 / 3));
}

TEST_CASE("ramps pass through their points, and a smooth one never overshoots") {
    const std::vector<Vec2> points{{0.2f, 0}, {0.3f, 1}, {1, 0.9f}};
    CHECK(rampOf(points, Easing::Linear).at(0.25f) == within(1e-5, 0.5));
    CHECK(rampOf(points, Easing::Stepped).at(0.29f) == 0);
    for (const Easing easing : {Easing::Linear, Easing::Smooth, Easing::Stepped}) {
        for (const Vec2 point : points) CHECK(rampOf(points, easing).at(point.x) == within(1e-5, point.y));
        for (int i = 0; i <= 100; ++i)
            CHECK(rampOf(points, easing).at(static_cast<float>(i) / 100) == within(0.50001, 0.5));
    }
}

TEST_CASE("curves and gradients follow age, size or speed") {
    Bench b;
    b.p.gravityMotion.speed.base = 60;
    b.x.life = {.size = {{{0, 1}, {1, 3}}},
                .spin = {{{0, 0}, {1, 90}}},
                .green = {.points = {{0, 0}, {1, 1}}, .input = {Driver::Size, 0, 80}},
                .blue = {.points = {{0, 0}, {1, 1}}, .input = {Driver::Speed, 0, 120}},
                .gradients = {{{{0, {1, 1, 1, 1}}, {1, {0.2f, 1, 1, 1}}}}},
                .fadeOut = 4};
    const Quad middle = b.at(60)[0];
    CHECK(middle.size == within(1e-3, 20));
    CHECK(middle.rotationDeg == within(1e-3, 45));
    for (const auto& [channel, share] : std::map<std::size_t, double>{{0, 0.6}, {1, 0.25}, {2, 0.5}, {3, 0.25}})
        CHECK(middle.color[channel] == within(1, share * 255));
    b.x.life.speed.points = {{0, 1}, {1, 0}};
    CHECK(b.at(119)[0].center.x == within(0.6, 60));
}

TEST_CASE("linear and quadratic drag follow their laws") {
    Bench b;
    b.p.gravityMotion.speed.base = 300;
    b.x.forces.drag = {3, 0};
    const auto speedAt = [&](int frame) { return (b.at(frame)[0].center.x - b.at(frame - 1)[0].center.x) * 60; };
    CHECK(speedAt(20) == within(0.05, 300 * std::pow(0.95, 20)));
    b.x.forces = {.drag = {0.5f, 0.5f}, .dragLaw = DragLaw::Quadratic};
    CHECK(speedAt(60) == within(1.5, 300 / (1 + 0.005 * 300)));
}

TEST_CASE("an attractor pulls steadily, weakens with its reach, and swallows") {
    Bench b;
    b.x.forces.attractors = {{.x = 0, .y = 300, .strength = 100}};
    CHECK(b.at(60)[0].center.y == within(0.01, 100 * (1 + 1.0 / 60) / 2));
    b.x.forces.attractors[0].reach = 300;
    CHECK(b.at(1)[0].center.y * 3600 == within(0.01, 50));
    b.x.forces.attractors = {{.x = 0, .y = 50, .strength = 100, .swallow = 10}};
    CHECK(b.at(50).size() == 1);
    CHECK(b.at(58).empty());
}

TEST_CASE("curl noise moves particles without bunching them") {
    Bench b(20'000);
    b.p.spawnArea = {600, 600};
    b.x.forces.turbulence = 60;
    const std::vector<Quad> before = b.at(1);
    const std::vector<Quad> after = b.at(90);
    double travelled = 0;
    std::map<std::pair<int, int>, int> cells;
    for (std::size_t i = 0; i < after.size(); ++i) {
        travelled += (after[i].center - before[i].center).length();
        const Vec2 cell = after[i].center * (1.f / 80);
        if (std::abs(cell.x) < 4 && std::abs(cell.y) < 4)
            ++cells[{static_cast<int>(cell.x + 4), static_cast<int>(cell.y + 4)}];
    }
    CHECK(travelled / 20'000 > 40);
    REQUIRE(cells.size() == 64);
    for (const auto& cell : cells)
        CHECK(cell.second == within(38, 20'000.0 * 80 * 80 / 1200 / 1200));  // four deviations
}

TEST_CASE("a wall returns its share of speed, and friction takes its own") {
    Bench b;
    b.x.emission.launch = Launch::Axes;
    b.x.emission.velocityX = {120, 0};
    b.x.emission.velocityY = {60, 0};
    b.x.collisions = {.edges = {{Side::Right, 51}}, .bounce = 0.5f, .friction = 0.25f};
    const Vec2 velocity = (b.at(61)[0].center - b.at(60)[0].center) * 60;
    CHECK(velocity.x == within(0.01, -60));
    CHECK(velocity.y == within(0.01, 45));
    b.x.collisions.edges[0].contact = Contact::Kill;
    CHECK(b.at(25).size() == 1);
    CHECK(b.at(26).empty());
}

TEST_CASE("floors and attractors are measured from the layer's Position") {
    Bench b;
    b.p.gravityMotion.gravity = {0, -400};
    b.x.collisions.edges = {{Side::Floor, -30}};
    b.x.forces.attractors = {{.x = 80, .y = 0, .strength = 40}};
    const Vec2 fromHome = b.at(100)[0].center;
    CHECK(fromHome.x > 20);
    CHECK(fromHome.y >= -30);
    b.p.sourcePosition = {160, 240};
    CHECK((b.at(100)[0].center - b.p.sourcePosition - fromHome).length() < 0.05f);
}

TEST_CASE("a formula moves particles, and a mistake in one is named and does nothing") {
    Bench b(3);
    b.x.formulas.x = "10 * i + t^2 + 100 * place";
    CHECK(b.at(90)[1].center.x == within(1e-3, 10 + 2.25 + 50));
    for (const char* wrong : {"2 * age", "sin(", "1,5", "rnd()"}) {
        CHECK(!compileFormula(wrong).mistake.empty());
        b.x.formulas.x = wrong;
        CHECK(b.at(9)[0].center == Vec2{});
    }
    b.x.formulas.x = "1 / (t - t)";
    CHECK(b.at(9)[0].center == Vec2{});
}

TEST_CASE("sub-emitters fire at birth, along the path and at death") {
    for (const auto& [trigger, counts] :
         std::map<Trigger, std::array<std::size_t, 3>>{{Trigger::Birth, {12, 12, 12}},
                                                       {Trigger::Path, {0, 12, 24}},
                                                       {Trigger::Death, {0, 0, 12}},
                                                       {Trigger::Collision, {0, 0, 0}}}) {
        Bench b(2);
        b.addChild({.trigger = trigger, .count = 6});
        CHECK(std::array{b.at(1).size(), b.at(60).size(), b.at(200).size()} == counts);
    }
}

TEST_CASE("children start where their parent died, with its velocity and colour") {
    Bench b;
    b.addChild({.count = 1, .inheritX = 0.5f, .inheritColor = true});
    b.p.gravityMotion.speed.base = 60;
    b.p.startColor.base = b.p.endColor.base = {1, 0.4f, 0, 1};
    const Quad child = b.at(179).at(0);
    CHECK(child.center.x == within(0.01, 120 + 30));
    CHECK(child.color[1] == within(1, 102));
    CHECK(child.color[2] == 0);
}

TEST_CASE("growth is capped by the child's pool, and a cycle is refused") {
    Bench b(1000);
    ParticleDescription& child = b.addChild({.trigger = Trigger::Path, .count = 1e9f});
    child.maxParticles = 500;
    CHECK(b.at(30).size() == 500);
    child.extensions.subEmitters = {{.layer = 1}};
    CHECK_CONTAINS(errorOf([&] { checkLimits(b.effect); }), "would trigger itself");
}

TEST_CASE("sprite frames are random, once over a life, or looped") {
    Bench b(200);
    b.x.looks.sheet = {4, 2};
    std::set<float> seen;
    for (const Quad& quad : b.at(5)) seen.insert(quad.frame);
    CHECK(seen == std::set<float>{0, 1, 2, 3, 4, 5, 6, 7});
    b.x.looks.frameOrder = FrameOrder::OverLife;
    CHECK(b.at(80)[0].frame == 5);
    b.x.looks.frameOrder = FrameOrder::Loop;
    CHECK(b.at(56)[0].frame == std::fmod(b.at(1)[0].frame + 11, 8.f));
}

TEST_CASE("a streak lies along the velocity, behind the particle") {
    Bench b;
    b.p.angle.base = 120;
    b.p.gravityMotion.speed.base = 200;
    b.x.looks.streak = 0.1f;
    const Quad quad = b.at(60)[0];
    CHECK(quad.size == within(1e-3, 30));
    CHECK(quad.height == 10);
    CHECK(quad.rotationDeg == within(0.01, -120));
    CHECK(quad.center.length() == within(0.01, 190));
}

namespace {

void spoil(Layer& layer, const Property& property, float absurd) {
    Value value = property.get(layer);
    if (auto* rows = std::get_if<Rows>(&value)) {
        if (rows->empty()) rows->resize(2, Row(property.columns.size(), 5));
        for (std::size_t i = 0; i < property.columns.size(); ++i)
            (*rows)[0][i] = property.columns[i].kind == Column::Kind::Number ? absurd : (*rows)[0][i];
    } else if (auto* curve = std::get_if<Curve>(&value)) {
        *curve = {{{absurd, 1}, {0.5f, absurd}}, {}, Easing::Smooth, {Driver::Size, absurd, absurd}};
    } else if (!holdsWholeNumbers(value)) {
        assignNumbers(value, std::vector<double>(numbersOf(value).size(), absurd));
    }
    property.set(layer, value);
}

}  // namespace

TEST_CASE("absurd numbers in every feature at once neither crash nor hang") {
    for (const float absurd : {NAN, INFINITY, -3e38f, 1e-44f, 0.f}) {
        for (const Property& spoilt : properties()) {
            Bench b;
            Layer& layer = b.effect.layers[0];
            b.addChild({.trigger = Trigger::Path}).maxParticles = 50;
            for (const Property& feature : properties()) {
                if (feature.isFeature() && feature.id != "subEmitters" && feature.id != "warmUp")
                    feature.set(layer, feature.starter.value());
            }
            spoil(layer, spoilt, absurd);
            b.p.maxParticles = 50;
            INFO(spoilt.id, " = ", absurd);
            CHECK(b.at(6).size() <= 50);
            CHECK(featuresOf(nearestPlain(layer)).empty());
        }
    }
}
