#include "editor/state/playback.h"

#include <set>
#include <thread>

#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("a finite effect replays by itself, and an endless one goes on") {
    for (const bool finite : {true, false}) {
        Playback playback(preset(finite ? "explosion" : "fire"));
        for (int frame = 0; frame < 600; ++frame) playback.advance(1.f / 60);
        CHECK((playback.replays() >= 2) == finite);
        CHECK((playback.frame() == 600) != finite);
    }
}

TEST_CASE("an edit while paused shows the same moment with the new value, however late that is") {
    Effect effect = preset("fire");
    Playback playback(effect);
    playback.stepBy(9000);
    effect.layers[0].particles.gravityMotion.speed.base = 400;
    playback.follow({{effect}});
    CHECK((bitsOf(quadsOf(playback.player())) == bitsOf(quadsAt(effect, 9000))));
}

TEST_CASE("a loop stays in its range, at any speed") {
    Playback playback(preset("fire"));
    playback.loop = {30, 40};
    playback.speed = 0.25f;
    std::set<int> frames;
    for (int i = 0; i < 100; ++i) {
        playback.advance(1.f / 60);
        if (i > 4) frames.insert(playback.frame());
    }
    CHECK(frames == std::set{30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40});
    CHECK(playback.replays() == 3);
}

TEST_CASE("a heavy seek goes on in the background, and the latest request wins") {
    Effect effect = preset("fire");
    effect.layers[0].particles.maxParticles = 200'000;
    Playback playback(effect);
    playback.stepBy(10'000'000);
    CHECK(playback.isSeeking());
    CHECK(playback.player().frame() == 0);
    playback.seek(45);
    while (playback.isSeeking()) {
        std::this_thread::yield();
        playback.advance(0);
    }
    CHECK((bitsOf(quadsOf(playback.player())) == bitsOf(quadsAt(effect, 45))));
}

TEST_CASE("a heavy effect plays on another thread, takes up edits there, and pauses on the very frame") {
    Effect effect = newEffect();
    effect.layers[0].particles.maxParticles = 30'000;
    effect.layers[0].particles.extensions.formulas.x = std::string(900, ' ') + "t";
    Playback playback(effect);
    REQUIRE(playback.isHeavy());
    while (playback.frame() < 5) playback.advance(1.f / 60);
    effect.layers[0].particles.startSize = effect.layers[0].particles.endSize = {77, 0};
    playback.follow({{effect}});
    CHECK(playback.isBehind());
    while (playback.frame() < 9) playback.advance(1.f / 60);
    CHECK(quadsOf(playback.draw()[0].list).at(0).size == within(0.01, 77));

    playback.stepBy(3);
    const std::string wanted = bitsOf(quadsAt(effect, 12));
    for (int i = 0; i < 5000 && bitsOf(quadsOf(playback.draw()[0].list)) != wanted; ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        playback.advance(1.f / 60);
    }
    CHECK((bitsOf(quadsOf(playback.draw()[0].list)) == wanted));
    CHECK(playback.frame() == 12);
}
