#include <cmath>
#include <numbers>
#include <set>

#include "core/compile/compile.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

using Vec3 = std::array<double, 3>;

constexpr double kPi = std::numbers::pi;
constexpr double kDt = 1.0 / 60;
constexpr int kSeeds = 80;

// All lie in the range, and some come within a tenth of it from each end.
void checkFills(const std::vector<double>& values, double from, double to) {
    REQUIRE(!values.empty());
    const double margin = (to - from) / 20;
    CHECK(std::ranges::min(values) == within(margin + 1e-3, from + margin));
    CHECK(std::ranges::max(values) == within(margin + 1e-3, to - margin));
}

// Of the first particle of an effect with one layer.
Life lifeOf(Effect effect, int seed) {
    effect.layers[0].seed = seed;
    effect.layers[0].particles.maxParticles = 1;
    EffectPlayer player(compile(effect));
    Life life;
    for (player.step(); player.count() > 0 && player.frame() < 600; player.step())
        life.push_back(quadsOf(player).front());
    REQUIRE(life.size() > 2);
    return life;
}

double angleOf(Vec2 v) { return std::atan2(v.y, v.x); }

void checkBlastColors(const Life& life) {
    for (std::size_t i = 0; i < life.size(); ++i) {
        const double remaining = 1 - static_cast<double>(i + 1) / 30;
        const std::array<std::uint8_t, 4>& color = life[i].color;
        CHECK(color[0] == 255);
        CHECK(color[2] == within(1.5, 255 * std::pow(remaining, 16)));
        CHECK(color[1] >= color[2]);
        if (i > 0) CHECK(color[1] <= life[i - 1].color[1]);
    }
    CHECK(life[5].color[1] > life[5].color[2] + 100);
    CHECK(life[9].color[3] == 255);
    CHECK(life.back().color[1] < 16);
    CHECK(life.back().color[3] < 48);
}

// Returns where it was born.
Vec2 checkBlastFlight(const Life& life) {
    const float kept = 1 - 0.0003f * life[0].size * life[0].size;
    for (std::size_t i = 1; i < life.size(); ++i) {
        CHECK(moveInto(life, i).length() == within(1e-3, 4.5 * std::pow(kept, i + 1)));
        CHECK(life[i].size == life[0].size);
        CHECK(life[i].rotationDeg == life[0].rotationDeg);
    }
    return life[0].center - moveInto(life, 1) * (1 / kept);
}

// One row of the table of GPU effects, in scene units and seconds.
struct GpuRow {
    std::string_view name;
    int count;
    double every;
    Vec3 start{};
    Vec3 acceleration{};
    double forceByVelocity = 0;
    double size;
    double life;
    double fade;
};

// Undoes the view from z = 1, with its 85° field.
Vec3 inScene(const Quad& quad, const GpuRow& row, const Effect& effect) {
    const double distance = row.size / quad.size;
    const double focalLength = effect.layers[0].particles.extensions.space.viewHeight / 2 / std::tan(85 * kPi / 360);
    return {quad.center.x * distance / focalLength, quad.center.y * distance / focalLength, 1 - distance};
}

Vec3 positionAt(const GpuRow& row, const Vec3& velocity, double t) {
    Vec3 at{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double acceleration = row.acceleration[axis] + row.forceByVelocity * velocity[axis];
        at[axis] = row.start[axis] + velocity[axis] * t + acceleration * t * (t + kDt) / 2;
    }
    return at;
}

Vec3 velocityToReach(const GpuRow& row, const Vec3& at, double t) {
    const Vec3 still = positionAt(row, {0, 0, 0}, t);
    const Vec3 unit = positionAt(row, {1, 1, 1}, t);
    Vec3 velocity{};
    for (std::size_t axis = 0; axis < 3; ++axis) velocity[axis] = (at[axis] - still[axis]) / (unit[axis] - still[axis]);
    return velocity;
}

// Returns its start velocity.
Vec3 checkGpuLife(const Life& life, const GpuRow& row, const Effect& effect) {
    CHECK(static_cast<double>(life.size() + 1) * kDt == within(1e-6, row.life));
    const Vec3 velocity = velocityToReach(row, inScene(life[0], row, effect), kDt);
    for (std::size_t i = 0; i < life.size(); ++i) {
        const double t = static_cast<double>(i + 1) * kDt;
        const Vec3 expected = positionAt(row, velocity, t);
        CHECK(life[i].color[3] == within(1.01, 255 * std::min(1.0, (row.life - t) / row.fade)));
        const double pastNearPlane = expected[2] - 0.9;
        if (pastNearPlane > 1e-3) CHECK(life[i].size == 0);
        if (pastNearPlane > -1e-3) continue;
        const Vec3 at = inScene(life[i], row, effect);
        CHECK(std::hypot(at[0] - expected[0], at[1] - expected[1], at[2] - expected[2]) < 1e-3);
    }
    return velocity;
}

// For two lifetimes, so that slots are used again.
void checkGpuEmission(const GpuRow& row, const Effect& effect) {
    const auto every = static_cast<int>(std::lround(row.every / kDt));
    const auto life = static_cast<int>(std::lround(row.life / kDt));
    EffectPlayer player(compile(effect));
    for (int frame = 1; frame < 2 * life; ++frame) {
        player.step();
        int alive = 0;
        for (int born = 0; born < frame; born += every) alive += frame - born < life ? row.count : 0;
        CHECK(static_cast<int>(player.count()) == alive);
    }
}

void checkGpuStyle(const Effect& effect) {
    const Layer& layer = effect.layers.at(0);
    CHECK(layer.texture.recipe.shape == "ball");
    CHECK(layer.particles.blend == BlendPair{1, 771});
    CHECK(layer.particles.extensions.space.farPlane == 20);
    EffectPlayer player(compile(effect), {.gpu = true});
    player.step();
    DrawList list;
    player.draw(list);
    CHECK(list.batches.at(0).kind == Batch::Kind::Stateless);
}

// Returns many start velocities, axis by axis.
std::array<std::vector<double>, 3> checkGpuRow(const GpuRow& row) {
    const Effect effect = preset(row.name);
    checkGpuStyle(effect);
    checkGpuEmission(row, effect);
    std::array<std::vector<double>, 3> velocities;
    for (int seed = 0; seed < kSeeds; ++seed) {
        const Vec3 velocity = checkGpuLife(lifeOf(effect, seed), row, effect);
        for (std::size_t axis = 0; axis < 3; ++axis) velocities[axis].push_back(velocity[axis]);
    }
    return velocities;
}

// The classic heart curve, which is 32 wide.
Vec2 onHeart(double a) {
    const double y = 13 * std::cos(a) - 5 * std::cos(2 * a) - 2 * std::cos(3 * a) - std::cos(4 * a);
    return {static_cast<float>(16 * std::pow(std::sin(a), 3)), static_cast<float>(y)};
}

// Returns how far its joints stray from the straight line.
float checkBolt(const Batch& batch) {
    REQUIRE(batch.kind == Batch::Kind::Strips);
    REQUIRE(batch.count > 2);
    float furthest = 0;
    for (std::size_t i = 0; i < batch.count; ++i) {
        const double place = static_cast<double>(i) / static_cast<double>(batch.count - 1);
        CHECK(batch.quad(i).frame == within(1e-5, place));
        CHECK(batch.quad(i).center.x == within(1e-3, -240 + 480 * place));
        furthest = std::max(furthest, std::abs(batch.quad(i).center.y));
    }
    CHECK(batch.quad(0).center.y == within(1e-3, 0));
    CHECK(batch.quad(batch.count - 1).center.y == within(1e-3, 0));
    return furthest;
}

}  // namespace

TEST_CASE("physical-explosion slows each particle by its area, and cools it from white to red") {
    const Effect effect = preset("physical-explosion");
    CHECK(effect.layers[0].particles.blend == BlendPair{770, 1});
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> headings;
    std::vector<double> spins;
    std::vector<Life> lives;
    for (int seed = 0; seed < kSeeds; ++seed) {
        const Life& life = lives.emplace_back(lifeOf(effect, seed));
        REQUIRE(life.size() == 30 - 1);
        checkBlastColors(life);
        const Vec2 born = checkBlastFlight(life);
        x.push_back(born.x);
        y.push_back(born.y);
        headings.push_back(angleOf(moveInto(life, 1)));
        spins.push_back(std::remainder(life[0].rotationDeg, 360));
    }
    checkFills(x, -5, 5);
    checkFills(y, -5, 5);
    checkFills(headings, -kPi, kPi);
    checkFills(spins, -180, 180);

    const auto [smallest, largest] = std::ranges::minmax(lives, {}, [](const Life& life) { return life[0].size; });
    CHECK(largest[14].color[1] + 30 < smallest[14].color[1]);
    CHECK(largest[20].color[3] + 30 < smallest[20].color[3]);

    std::vector<double> sizes;
    EffectPlayer player(compile(effect));
    for (int second = 0; second < 40; ++second) {
        player.seek(60 * second);
        CHECK(player.count() == 0);
        player.step();
        CHECK(player.count() == 128);
        for (const Quad& quad : quadsOf(player)) sizes.push_back(quad.size);
    }
    checkFills(sizes, 6, 35);
    // Only the half that runs to 35 can be over 24.
    const auto large = std::ranges::count_if(sizes, [](double size) { return size > 24; });
    CHECK(static_cast<double>(large) / static_cast<double>(sizes.size()) == within(0.02, 0.5 * (35 - 24) / (35 - 6)));
}

TEST_CASE("gpu-cannon lobs a ball away from the camera twice a second") {
    const auto [x, y, z] = checkGpuRow({.name = "gpu-cannon",
                                        .count = 1,
                                        .every = 0.5,
                                        .start = {0, 0, 0.9},
                                        .acceleration = {0, 9 - 9.8, 0},
                                        .size = 8,
                                        .life = 3.2,
                                        .fade = 0.5});
    checkFills(x, -0.5, 0.5);
    checkFills(y, 1, 1);
    checkFills(z, -1, -1);
}

TEST_CASE("gpu-billow rises toward the camera, never fully opaque") {
    const auto [x, y, z] = checkGpuRow({.name = "gpu-billow",
                                        .count = 50,
                                        .every = 0.05,
                                        .start = {0, -0.5, 0},
                                        .acceleration = {0, 0.5, 0},
                                        .size = 16,
                                        .life = 2.2,
                                        .fade = 3});
    checkFills(x, -0.1, 0.1);
    checkFills(y, 0, 0);
    checkFills(z, 0.1, 0.3);
}

TEST_CASE("gpu-pulse spreads as a cube, and hides what passes the near plane") {
    const GpuRow row{.name = "gpu-pulse", .count = 100, .every = 0.5, .size = 4, .life = 3.2, .fade = 0.5};
    for (const std::vector<double>& axis : checkGpuRow(row)) checkFills(axis, -0.5, 0.5);
}

TEST_CASE("gpu-ring widens, turns back and passes through its own centre") {
    const GpuRow row{
        .name = "gpu-ring", .count = 100, .every = 3.2, .forceByVelocity = -1.5, .size = 4, .life = 3.2, .fade = 0.1};
    const auto [x, y, z] = checkGpuRow(row);
    std::vector<double> headings;
    for (std::size_t i = 0; i < x.size(); ++i) {
        CHECK(std::hypot(x[i], y[i]) == within(1e-3, 1));
        headings.push_back(std::atan2(y[i], x[i]));
    }
    checkFills(headings, -kPi, kPi);
    checkFills(z, 0, 0);

    // It stops after 1 / 1.5 s, which is 40 frames, and is back a step short of twice that.
    const Life life = lifeOf(preset(row.name), 0);
    const auto radiusAt = [&](std::size_t frame) { return life.at(frame - 1).center.length(); };
    CHECK(radiusAt(40) > radiusAt(38));
    CHECK(radiusAt(40) > radiusAt(41));
    CHECK(radiusAt(79) < 0.01);
}

TEST_CASE("heading-swirl brakes along each particle's heading, and steers to its left") {
    Effect effect = preset("heading-swirl");
    effect.layers[0].particles.extensions.looks.streak = 0;
    const ForceExtensions& forces = effect.layers[0].particles.extensions.forces;
    REQUIRE(forces.along.base < 0);
    REQUIRE(forces.across.base > 0);
    for (int seed = 0; seed < 8; ++seed) {
        const Life life = lifeOf(effect, seed);
        for (std::size_t i = 2; i < life.size(); ++i) {
            const Vec2 before = moveInto(life, i - 1);
            const Vec2 heading = before * (1 / before.length());
            const Vec2 push = (moveInto(life, i) - before) * (60 * 60);
            CHECK(push.x * heading.x + push.y * heading.y == within(forces.along.variance + 0.5, forces.along.base));
            CHECK(push.y * heading.x - push.x * heading.y == within(forces.across.variance + 0.5, forces.across.base));
        }
    }
}

TEST_CASE("formula-heart places each particle by its age, birth index and own random number") {
    Effect effect = preset("formula-heart");
    effect.layers[0].particles.extensions.emission.warmUp = 0;
    // Those born in the first step stay first, so their ages are known.
    const std::size_t count = quadsAt(effect, 1).size();
    REQUIRE(count > 4);
    std::set<long> scales;
    for (std::size_t i = 0; i < count; ++i) {
        const auto shapeAt = [&](int frame) {
            const double t = frame * kDt;
            return onHeart(2.4 * static_cast<double>(i) + 0.3 * t) * static_cast<float>(1 - std::exp(-5 * t));
        };
        const float scale = quadsAt(effect, 1)[i].center.length() / shapeAt(1).length();
        CHECK(scale == within(1.251, 9.75));
        scales.insert(std::lround(scale * 1000));
        for (const int frame : {1, 10, 45, 110})
            CHECK((quadsAt(effect, frame).at(i).center - shapeAt(frame) * scale).length() < 0.01);
    }
    CHECK(scales.size() > count / 2);
}

TEST_CASE("beam is an unbroken ribbon that jitters between two fixed ends") {
    const Effect effect = preset("beam");
    EffectPlayer player(compile(effect));
    DrawList list;
    std::set<float> strays;
    for (int frame = 0; frame < 120; ++frame) {
        player.step();
        player.draw(list);
        for (std::size_t layer = 0; layer < 4; ++layer) CHECK(checkBolt(list.batches.at(layer)) > 0.1);
        strays.insert(checkBolt(list.batches.at(0)));
    }
    CHECK(strays.size() > 100);
}
