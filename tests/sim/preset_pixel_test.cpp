#include <cmath>
#include <numbers>
#include <set>

#include "core/compile/compile.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

// Units here are pixels and frames, at 30 frames a second.
namespace {

using Rgba = std::array<std::uint8_t, 4>;

constexpr PlayOptions kPixelRate{.fps = 30};
constexpr int kPixelSeeds = 120;

// The least and the most of many numbers.
struct Extent {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;

    void add(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

// All lie in the range, and some come within a tenth of it from each end.
void checkFills(const Extent& extent, double from, double to) {
    const double margin = (to - from) / 20;
    CHECK(extent.least == within(margin + 1e-3, from + margin));
    CHECK(extent.most == within(margin + 1e-3, to - margin));
}

// Off the pixel grid, so that fractions show, and with no warm-up.
Effect unsnapped(std::string_view name) {
    Effect effect = preset(name);
    for (Layer& layer : effect.layers) {
        layer.particles.extensions.looks.pixelArt = false;
        layer.particles.extensions.emission.warmUp = 0;
    }
    return effect;
}

Effect layerAlone(Effect effect, std::size_t index) {
    effect.layers = {effect.layers.at(index)};
    effect.layers[0].particles.extensions.subEmitters.clear();
    return effect;
}

Effect withoutStreaks(Effect effect) {
    for (Layer& layer : effect.layers) layer.particles.extensions.looks.streak = 0;
    return effect;
}

std::vector<Quad> quadsAfter(const Effect& effect, int frames) {
    EffectPlayer player(compile(effect), kPixelRate);
    player.seek(frames);
    return quadsOf(player);
}

// Of the first particle of an effect with one layer.
Life pixelLifeOf(Effect effect, int seed) {
    effect.layers[0].seed = seed;
    effect.layers[0].particles.maxParticles = 1;
    EffectPlayer player(compile(effect), kPixelRate);
    Life life;
    do {
        player.step();
        if (player.count() > 0) life.push_back(quadsOf(player).front());
    } while ((life.empty() || player.count() > 0) && player.frame() < 300);
    REQUIRE(!life.empty());
    return life;
}

// From a streak's tail to its head.
Vec2 lineOf(const Quad& quad) {
    const float angle = -quad.rotationDeg * kRadPerDeg;
    return Vec2{std::cos(angle), std::sin(angle)} * (quad.size - quad.height);
}

bool isGrey(const Rgba& color) { return std::abs(color[0] - color[1]) < 24 && std::abs(color[0] - color[2]) < 32; }

void checkFalls(const Life& life, float gravity) {
    for (std::size_t i = 2; i < life.size(); ++i) {
        CHECK((moveInto(life, i) - moveInto(life, i - 1) + Vec2{0, gravity}).length() < 1e-3);
    }
}

void checkPuffFrame(const Life& life, std::size_t frame, Extent& jitter) {
    const float radius = life[frame].size / 2;
    const Vec2 move = moveInto(life, frame);
    CHECK(radius / (life[frame - 1].size / 2) == within(1e-3, 0.9));
    if (radius >= 3) {
        CHECK(move.length() < 1e-4);
        CHECK(life[frame].color == life[0].color);
    } else {
        CHECK(move.y == within(1e-3, 0.2));
        CHECK(life[frame].color[0] < 128);
        jitter.add(move.x);
    }
}

constexpr float kChipFloor = -16;
constexpr float kChipWall = 64 - 8;

// Holds a chip to its laws. Returns the hit that ended it, or 0 for a side.
int followChip(const Life& life, Vec2 velocity) {
    Vec2 at{0, kChipFloor};
    int hits = 0;
    const auto advance = [&] {
        velocity = {velocity.x * 0.95f, velocity.y - 0.95f};
        at = at + velocity;
        if (at.y >= kChipFloor) return false;
        at.y = kChipFloor;
        velocity.y *= -0.9f;
        ++hits;
        return true;
    };
    for (const Quad& quad : life) {
        advance();
        CHECK((quad.center - at).length() < 0.01);
        CHECK(std::abs(quad.center.x) <= kChipWall);
    }
    const bool hit = advance();
    if (std::abs(at.x) > kChipWall) return 0;
    CHECK(hit);
    return hits;
}

std::vector<Rgba> colorsThrough(const Life& life) {
    std::vector<Rgba> colors;
    for (const Quad& quad : life) {
        if (colors.empty() || colors.back() != quad.color) colors.push_back(quad.color);
    }
    return colors;
}

constexpr float kRainFloor = -56;

// The rain's first drop alone, and its droplets.
Effect oneDrop(int seed) {
    Effect effect = unsnapped("pixel-rain");
    effect.layers[0].seed = seed;
    effect.layers[0].particles.maxParticles = 1;
    effect.layers[0].particles.duration = 1.f / 30;
    effect.layers[1].seed = seed + kPixelSeeds;
    return effect;
}

// As shares of what the landing speed allows, but for `sideways`.
struct Splashes {
    Extent count;
    Extent upward;
    Extent sideways;
};

void measureSplash(Effect effect, const Life& drop, Splashes& splashes) {
    // With no floor, the slowest are drawn too; with no drag, their first move shows the throw.
    effect.layers[1].particles.extensions.collisions.edges.clear();
    effect.layers[1].particles.extensions.forces.drag = {};
    const Vec2 impact = moveInto(drop, drop.size() - 1) - Vec2{0, 0.4f};
    const Vec2 landing{drop.back().center.x + impact.x, kRainFloor};
    const float speed = -impact.y;
    CHECK(drop.back().center.y - speed < kRainFloor);

    const std::vector<Quad> droplets = quadsAfter(effect, static_cast<int>(drop.size()) + 1);
    splashes.count.add((static_cast<float>(droplets.size()) - 2) / (3 * speed));
    for (const Quad& droplet : droplets) {
        const Vec2 velocity = lineOf(droplet) * 2;
        CHECK((droplet.center + lineOf(droplet) * 0.5f - landing - velocity).length() < 0.01);
        splashes.upward.add((velocity.y + 0.4) / speed);
        splashes.sideways.add(velocity.x);
    }
}

void checkDropletsEndOnLanding(const Effect& effect, int landingFrame) {
    EffectPlayer player(compile(withoutStreaks(effect)), kPixelRate);
    player.seek(landingFrame);
    float lastHeight = 0;
    for (; player.count() > 0; player.step()) {
        for (const Quad& droplet : quadsOf(player)) {
            lastHeight = droplet.center.y - kRainFloor;
            CHECK(lastHeight >= 0);
        }
    }
    CHECK(lastHeight < 2);
    CHECK(static_cast<float>(player.frame() - landingFrame) < effect.layers[1].particles.lifespan.base * 30 - 1);
}

}  // namespace

TEST_CASE("the pixel presets are drawn on the grid, and move 30 times a second") {
    for (const std::string_view name :
         {"pixel-ring", "pixel-trail", "pixel-puff", "pixel-shrapnel", "pixel-fireworks", "pixel-rain"}) {
        INFO(name);
        const Effect effect = preset(name);
        for (const Layer& layer : effect.layers) CHECK(layer.particles.extensions.looks.pixelArt);
        CHECK((bitsOf(quadsAt(effect, 11)) == bitsOf(quadsAt(effect, 12))));
        CHECK((bitsOf(quadsAt(effect, 12)) != bitsOf(quadsAt(effect, 13))));
        for (const Quad& quad : quadsAt(withoutStreaks(effect), 12)) {
            CHECK(std::fmod(quad.size, 1) == 0);
            CHECK(std::fmod(quad.center.x - quad.size / 2, 1) == 0);
            CHECK(std::fmod(quad.center.y - quad.height / 2, 1) == 0);
        }
    }
}

TEST_CASE("pixel-ring throws 32 flat sparkles at equal angles, which fall for 30 frames") {
    const Effect effect = unsnapped("pixel-ring");
    CHECK(effect.layers[0].particles.extensions.looks.flatTint);
    const std::vector<Quad> first = quadsAfter(effect, 1);
    REQUIRE(first.size() == 32);
    const double firstAngle = std::atan2(first[0].center.y + 0.08, first[0].center.x);
    std::set<float> frames;
    for (int n = 1; n <= 30; ++n) {
        const std::vector<Quad> quads = quadsAfter(effect, n);
        REQUIRE(quads.size() == 32);
        for (std::size_t i = 0; i < quads.size(); ++i) {
            const double angle = firstAngle + 2 * std::numbers::pi * static_cast<double>(i) / 32;
            CHECK(quads[i].center.x == within(0.01, 4 * n * std::cos(angle)));
            CHECK(quads[i].center.y == within(0.01, 4 * n * std::sin(angle) - 0.08 * n * (n + 1) / 2));
            CHECK(quads[i].color == first[0].color);
            CHECK(quads[i].frame == first[i].frame);
            frames.insert(quads[i].frame);
        }
    }
    CHECK(frames == std::set<float>{0, 1, 2});
    CHECK(quadsAfter(effect, 31).empty());
}

TEST_CASE("pixel-trail leaves still grey discs of radius 1, 2 or 3, which lose 1 a frame") {
    const Effect smoke = layerAlone(unsnapped("pixel-trail"), 0);
    std::set<std::size_t> radii;
    std::set<Rgba> colors;
    for (int seed = 0; seed < kPixelSeeds; ++seed) {
        const Life life = pixelLifeOf(smoke, seed);
        radii.insert(life.size());
        for (std::size_t i = 0; i < life.size(); ++i) {
            CHECK(life[i].size / 2 == within(1e-3, static_cast<double>(life.size() - i)));
            CHECK(life[i].center == life[0].center);
            CHECK(life[i].color == life[0].color);
        }
        colors.insert(life[0].color);
    }
    CHECK(radii == std::set<std::size_t>{1, 2, 3});
    CHECK(colors.size() == 2);
    CHECK(std::ranges::all_of(colors, isGrey));

    const Effect bullet = layerAlone(unsnapped("pixel-trail"), 1);
    for (int frame = 2; frame < 20; ++frame) {
        const Vec2 at = quadsAfter(bullet, frame).at(0).center;
        CHECK((at - quadsAfter(bullet, frame - 1).at(0).center).length() > 10);
        CHECK((at - quadsAfter(smoke, frame).back().center).length() < 4);
    }
}

TEST_CASE("pixel-puff shrinks by a tenth a frame, and under radius 3 darkens and drifts away") {
    const Effect effect = unsnapped("pixel-puff");
    Extent radius;
    Extent distance;
    Extent jitter;
    std::set<Rgba> colors;
    for (int seed = 0; seed < kPixelSeeds; ++seed) {
        const Life life = pixelLifeOf(effect, seed);
        radius.add(life[0].size / 2);
        distance.add(life[0].center.length());
        colors.insert(life[0].color);
        for (std::size_t i = 1; i < life.size(); ++i) checkPuffFrame(life, i, jitter);
        CHECK(life.back().size / 2 >= 0.8f);
        CHECK(life.back().size / 2 * 0.9 < 0.801);
    }
    checkFills(radius, 5, 15);
    checkFills(jitter, 0, 1);
    CHECK(distance.most == within(0.25, 7.75));
    REQUIRE(colors.size() == 2);
    CHECK(*colors.rbegin() == Rgba{255, 255, 255, 255});
    CHECK(isGrey(*colors.begin()));
    CHECK(colors.begin()->front() > 160);
}

TEST_CASE("pixel-shrapnel bounces back 90%, and ends on its first or second hit or at a side") {
    const Effect chips = layerAlone(unsnapped("pixel-shrapnel"), 0);
    const Effect puff = layerAlone(unsnapped("pixel-shrapnel"), 1);
    Extent sideways;
    Extent upward;
    Extent chipRadius;
    Extent puffRadius;
    std::set<int> endings;
    std::set<Rgba> chipColors;
    std::set<Rgba> puffColors;
    for (int seed = 0; seed < kPixelSeeds; ++seed) {
        const Life chip = pixelLifeOf(chips, seed);
        const Vec2 thrown{chip[0].center.x / 0.95f, chip[0].center.y - kChipFloor + 0.95f};
        sideways.add(thrown.x);
        upward.add(thrown.y);
        chipRadius.add(chip[0].size / 2);
        chipColors.insert(chip[0].color);
        endings.insert(followChip(chip, thrown));

        const Life disc = pixelLifeOf(puff, seed);
        puffRadius.add(disc[0].size / 2);
        puffColors.insert(disc[0].color);
        CHECK(disc.back().center.y == within(8, kChipFloor + 8));
    }
    checkFills(sideways, -7, 7);
    checkFills(upward, 3, 7);
    checkFills(puffRadius, 2, 10);
    CHECK(chipRadius.most == within(0.1, 1.9));
    CHECK(endings == std::set<int>{0, 1, 2});
    CHECK(puffColors == chipColors);
}

TEST_CASE("pixel-fireworks draws each spark to its next place, stepping through one of two ramps") {
    const Effect effect = unsnapped("pixel-fireworks");
    Extent frames;
    Extent speed;
    Extent angle;
    std::set<std::vector<Rgba>> ramps;
    for (int seed = 0; seed < kPixelSeeds; ++seed) {
        const Life lines = pixelLifeOf(effect, seed);
        const Life points = pixelLifeOf(withoutStreaks(effect), seed);
        checkFalls(points, 0.06f);
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            CHECK((lines[i].center - lineOf(lines[i]) * 0.5f - points[i].center).length() < 0.01);
            // A line follows the velocity, so it misses by one frame of gravity.
            CHECK((lineOf(lines[i]) - moveInto(points, i + 1)).length() < 0.07);
        }
        const Vec2 thrown = lineOf(lines[0]) + Vec2{0, 0.06f};
        speed.add(thrown.length());
        angle.add(std::atan2(thrown.y, thrown.x));
        frames.add(static_cast<double>(lines.size()));
        ramps.insert(colorsThrough(lines));
    }
    checkFills(angle, -std::numbers::pi, std::numbers::pi);
    CHECK(speed.most > 4 * speed.least);
    // Lives of 19 ± 4 frames, less the frame that each dies in.
    CHECK(frames.least == 19 - 4);
    CHECK(frames.most == 19 + 4 - 1);
    CHECK(ramps.size() == 2);
    for (const std::vector<Rgba>& ramp : ramps) CHECK(ramp.size() == 10);
    CHECK(quadsAfter(effect, 1).size() == quadsAfter(effect, 14).size());
}

TEST_CASE("pixel-rain drops 1.8 streaks a frame, which splash by their landing speed") {
    const Effect drops = layerAlone(unsnapped("pixel-rain"), 0);
    for (const int frame : {5, 10, 15})
        CHECK(static_cast<double>(quadsAfter(drops, frame).size()) == within(0.01, 1.8 * frame));

    Extent speed;
    Splashes splashes;
    for (int seed = 0; seed < kPixelSeeds; ++seed) {
        const Life lines = pixelLifeOf(drops, seed);
        const Life drop = pixelLifeOf(withoutStreaks(drops), seed);
        const Vec2 thrown = moveInto(drop, 1) + Vec2{0, 2 * 0.4f};
        speed.add(thrown.length());
        CHECK(thrown.x > 0.5);
        CHECK(drop[0].center.y - (thrown.y - 0.4) == within(0.01, 64));
        checkFalls(drop, 0.4f);
        for (std::size_t i = 1; i < drop.size(); ++i) {
            CHECK((lineOf(lines[i]) - moveInto(drop, i) * 4).length() < 0.01);
            CHECK((lines[i].center + lineOf(lines[i]) * 0.5f - drop[i].center).length() < 0.01);
        }
        measureSplash(oneDrop(seed), drop, splashes);
        checkDropletsEndOnLanding(oneDrop(seed), static_cast<int>(drop.size()) + 1);
    }
    checkFills(speed, 1, 2);
    checkFills(splashes.count, 0, 1);
    checkFills(splashes.upward, 0, 1);
    checkFills(splashes.sideways, -1.5, 1.5);
}
