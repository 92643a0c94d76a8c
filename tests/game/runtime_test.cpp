#include "tests/support/runtime.h"

#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// One dot, born in the first frame, that flies right at 60 points a second. `more` may make its layer extended.
Effect dotWith(const std::string& more = "") {
    return effectWith({R"("maxParticles": 1, "ownRate": 600, "speed": {"value": 60})" + more});
}

const std::array<std::string, 2> kPlainAndExtended{"", R"(, "drag": {"x": 0.000001, "y": 0})"};

void checkAt(Vec2 point, Vec2 expected, double tolerance = 0.01) {
    CHECK(point.x == within(tolerance, expected.x));
    CHECK(point.y == within(tolerance, expected.y));
}

}  // namespace

TEST_CASE("a dot moves evenly on a screen of any rate") {
    for (const std::string& kind : kPlainAndExtended) {
        const RuntimeEffect dot = exported(dotWith(kind));
        for (const float fps : {30.f, 50.f, 60.f, 75.f, 90.f, 120.f, 144.f}) {
            INFO(kind, " at ", fps);
            RuntimePool pool;
            pool.play(dot);
            pool.run(10, fps);
            for (int frame = 11; frame < 60; ++frame) {
                pool.run(1, fps);
                checkAt(pool.centerOf(0), {60 * static_cast<float>(frame) / fps, 0}, 0.02);
            }
        }
    }
}

TEST_CASE("a screen's rate does not change the particles") {
    for (const char* name : {"fire", "fireworks", "coin-collect"}) {
        INFO(name);
        const RuntimeEffect effect = exported(preset(name));
        RuntimePool slow;
        RuntimePool fast;
        slow.play(effect);
        fast.play(effect);
        slow.run(60);
        for (int frame = 0; frame < 120; ++frame) {
            fast.run(1, 120);
            fast.vertices();
        }
        CHECK((slow.bits() == fast.bits()));
    }
}

TEST_CASE("a turn aims what is emitted, and leaves gravity and living particles as they are") {
    for (const std::string& kind : kPlainAndExtended) {
        INFO(kind);
        const RuntimeEffect dot = exported(dotWith(R"(, "gravity": {"x": -10, "y": 0})" + kind));
        RuntimePool pool;
        const MoteCopy copy = pool.play(dot, {100, 100});
        moteTurn(pool, copy, 90);
        pool.run(60);
        checkAt(pool.centerOf(0), {95, 40}, 0.2);
        moteTurn(pool, copy, 200);
        checkAt(pool.centerOf(0), {95, 40}, 0.2);
    }
}

TEST_CASE("a copy is scaled, mirrored and carried whole, and is upright where y is down") {
    const RuntimeEffect dot = exported(dotWith(R"(, "gravity": {"x": 0, "y": -20})"));
    RuntimePool pool(10, MOTE_Y_DOWN);
    const MoteCopy copy = pool.play(dot, {100, 100});
    pool.run(60);
    checkAt(pool.centerOf(0), {160, 110}, 0.3);
    CHECK(pool.vertices()[2].y < pool.vertices()[0].y);
    moteScale(pool, copy, -2, 3);
    checkAt(pool.centerOf(0), {-20, 130}, 0.9);
    CHECK(pool.vertices()[0].x - pool.vertices()[1].x == within(0.01, 20));
    moteCarry(pool, copy, 0, 0);
    checkAt(pool.centerOf(0), {-120, 30}, 0.9);
    moteMove(pool, copy, 500, 500);
    checkAt(pool.centerOf(0), {-120, 30}, 0.9);
}

TEST_CASE("a move emits along the way, and a teleport does not") {
    const RuntimeEffect trail = exported(effectWith({R"("spacing": 10)"}));
    RuntimePool pool;
    const MoteCopy copy = pool.play(trail);
    pool.run(2);
    moteTeleport(pool, copy, 500, 0);
    pool.run(2);
    const std::uint32_t afterJump = moteLiveParticles(pool);
    moteMove(pool, copy, 1000, 0);
    pool.run(2);
    CHECK(afterJump == 0);
    CHECK(moteLiveParticles(pool) > 0);
}

TEST_CASE("a ribbon does not cross a teleport") {
    const RuntimeEffect trail = exported(preset("blade-trail"));
    RuntimePool pool;
    const MoteCopy copy = pool.play(trail);
    pool.run(10);
    moteTeleport(pool, copy, 5000, 0);
    pool.run(3);
    const std::span<const MoteVertex> all = pool.vertices();
    int crossings = 0;
    for (std::size_t i = 0; i < all.size(); i += 4) {
        if (all[i].x > 2500 || all[i + 1].x < 2500) continue;
        ++crossings;
        CHECK(Vec2{all[i].x, all[i].y} == Vec2{all[i + 2].x, all[i + 2].y});
    }
    CHECK(crossings > 0);
}

TEST_CASE("a tint and a fade multiply the colour") {
    Effect effect = dotWith();
    effect.layers[0].particles.blend = kNormalBlend;
    const RuntimeEffect dot = exported(effect);
    RuntimePool pool;
    const MoteCopy copy = pool.play(dot);
    pool.run(1);
    moteTint(pool, copy, 1, 0.5f, 0);
    moteFade(pool, copy, 0.4f);
    const MoteVertex vertex = pool.vertices()[0];
    CHECK(std::array<int, 4>{vertex.red, vertex.green, vertex.blue, vertex.alpha} == std::array{102, 51, 0, 102});
    moteFade(pool, copy, 0);
    CHECK(pool.vertices().empty());
}

TEST_CASE("a copy can be paused, sped up and sought") {
    const RuntimeEffect dot = exported(dotWith());
    RuntimePool pool;
    const MoteCopy copy = pool.play(dot);
    pool.run(30);
    const std::string halfway = pool.bits();
    motePause(pool, copy, true);
    pool.run(30);
    CHECK(pool.bits() == halfway);
    motePause(pool, copy, false);
    moteSetSpeed(pool, copy, 3);
    pool.run(10);
    checkAt(pool.centerOf(0), {60, 0});
    CHECK(moteTime(pool, copy) == 1);
    moteSeek(pool, copy, 0.5f);
    checkAt(pool.centerOf(0), {30, 0});
}

TEST_CASE("copies differ unless they have one seed, also when they reuse memory") {
    const RuntimeEffect effect = exported(preset("fireworks"));
    RuntimePool pool;
    const auto played = [&](std::optional<int> seed) {
        const MoteCopy copy = motePlay(pool, effect.get(), nullptr, 0, 0);
        if (seed) moteSetSeed(pool, copy, *seed);
        pool.run(150);
        const std::string bits = pool.bits();
        moteStop(pool, copy);
        moteTurn(pool, copy, 45);
        pool.run(3, 90);
        moteClear(pool, copy);
        return bits;
    };
    CHECK((played(7) == played(7)));
    CHECK((played(7) != played(8)));
    CHECK((played({}) != played({})));
}

TEST_CASE("a newer export goes on from the same moment, with what the game has set") {
    Effect edited = preset("fireball");
    const RuntimeEffect older = exported(edited);
    edited.layers.erase(edited.layers.begin());
    const RuntimeEffect newer = exported(edited);
    RuntimePool swapped;
    RuntimePool direct;
    for (const auto& [pool, effect] : {std::pair(&swapped, &older), std::pair(&direct, &newer)}) {
        const MoteCopy copy = pool->play(*effect, {40, 50}, "Green");
        moteScale(*pool, copy, 2, 2);
        pool->run(100);
        moteFire(*pool, copy, "hit");
        pool->run(5);
    }
    moteSwap(swapped, older.get(), newer.get());
    swapped.run(5);
    direct.run(5);
    CHECK(moteDraw(swapped)->batches[0].effect == newer.get());
    CHECK((swapped.bits() == direct.bits()));
}

TEST_CASE("a variant can be chosen while it plays, and an unknown name changes nothing") {
    const RuntimeEffect effect = exported(preset("fireball"));
    RuntimePool pool;
    CHECK(motePlay(pool, effect.get(), "Pink", 0, 0) == 0);
    const MoteCopy copy = pool.play(effect);
    pool.run(70);
    CHECK(pool.vertices().back().red > pool.vertices().back().blue);
    CHECK_FALSE(moteSetVariant(pool, copy, "Pink"));
    CHECK_FALSE(moteFire(pool, copy, "miss"));
    CHECK(moteSetVariant(pool, copy, "Blue"));
    CHECK(pool.vertices().back().red < pool.vertices().back().blue);
    CHECK(moteTime(pool, copy) == within(1e-5, 70 / 60.0));
}

TEST_CASE("coins arrive on the game's target, however the copy is turned and scaled") {
    const RuntimeEffect effect = exported(preset("coin-collect"));
    RuntimePool pool(10'000, MOTE_Y_DOWN);
    const MoteCopy copy = pool.play(effect, {500, 700});
    moteTurn(pool, copy, 30);
    moteScale(pool, copy, -0.5f, 0.5f);
    moteSetTarget(pool, copy, 40, 60);
    int coins = 0;
    const std::vector<MoteEvent> events = pool.run(400, 90);
    for (const MoteEvent& event : events) {
        if (event.kind != MOTE_ARRIVAL || std::string_view(event.name) != "Coins") continue;
        checkAt({event.x, event.y}, {40, 60});
        ++coins;
    }
    CHECK(coins == 10);
    CHECK(events.back().kind == MOTE_FINISHED);
    CHECK_FALSE(moteIsPlaying(pool, copy));
}

TEST_CASE("a copy that makes room is reported, and a released effect ends its copies") {
    RuntimeEffect dot = exported(dotWith());
    RuntimePool pool(2);
    const MoteCopy first = pool.play(dot);
    pool.play(dot);
    const MoteCopy last = pool.play(dot);
    const std::vector<MoteEvent> events = pool.run(1);
    REQUIRE(events.size() == 1);
    CHECK(events[0].copy == first);
    dot.reset();
    CHECK_FALSE(moteIsPlaying(pool, last));
    CHECK(pool.vertices().empty());
}

TEST_CASE("numbers that are not finite do nothing") {
    const RuntimeEffect dot = exported(dotWith());
    RuntimePool pool;
    const MoteCopy copy = pool.play(dot);
    pool.run(10);
    const std::string before = pool.bits();
    for (const float bad : {NAN, INFINITY, -1e30f}) {
        CHECK(motePlay(pool, dot.get(), nullptr, bad, 0) == 0);
        for (const auto call : {moteMove, moteTeleport, moteCarry, moteScale, moteSetTarget}) call(pool, copy, 1, bad);
        for (const auto call : {moteTurn, moteFade, moteSetSpeed, moteSeek}) call(pool, copy, bad);
        moteStep(pool, bad);
    }
    CHECK(pool.bits() == before);
}

TEST_CASE("a variant that is chosen late keeps the time") {
    const RuntimeEffect effect = exported(preset("fireball"));
    RuntimePool pool;
    const MoteCopy copy = pool.play(effect);
    moteSeek(pool, copy, 100);
    CHECK(moteSetVariant(pool, copy, "Blue"));
    CHECK(moteTime(pool, copy) == 100);
    CHECK(moteLiveParticles(pool) > 0);
    pool.run(120);
    CHECK(moteTime(pool, copy) == 102);
    moteSeek(pool, copy, 80);
    CHECK(moteTime(pool, copy) == 80);
}

TEST_CASE("room is made by what is released, too large, or past its trigger, before any other") {
    const RuntimeEffect dot = exported(dotWith());
    const RuntimeEffect fireball = exported(preset("fireball"));
    RuntimeEffect other = exported(preset("fireball"));
    RuntimePool pool(moteInfo(fireball.get())->particles + 1);
    const MoteCopy kept = pool.play(dot);
    const MoteCopy shot = pool.play(other);
    SUBCASE("released") {
        other.reset();
        pool.play(fireball);
    }
    SUBCASE("too large") { moteSwap(pool, other.get(), exported(effectWith({R"("maxParticles": 99999)"})).get()); }
    SUBCASE("fired") {
        moteFire(pool, shot, "hit");
        pool.play(fireball);
    }
    CHECK(moteIsPlaying(pool, kept));
    CHECK_FALSE(moteIsPlaying(pool, shot));
}

TEST_CASE("a speed near 1 is as even as any") {
    const RuntimeEffect dot = exported(dotWith());
    RuntimePool pool;
    moteSetSpeed(pool, pool.play(dot), 0.95f);
    pool.run(5);
    for (int frame = 6; frame < 40; ++frame) {
        pool.run(1);
        checkAt(pool.centerOf(0), {0.95f * static_cast<float>(frame), 0});
    }
}
