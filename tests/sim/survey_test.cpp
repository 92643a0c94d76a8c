#include "core/analysis/survey.h"

#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// White particles, 10 wide, that fly to the right for 1 s.
Effect jet(float speed) {
    Effect effect = newEffect();
    effect.layers[0].particles = {.duration = 0.1f,
                                  .lifespan = {1, 0},
                                  .angle = {0, 0},
                                  .gravityMotion = {.speed = {speed, 0}},
                                  .startSize = {10, 0},
                                  .endSize = {10, 0},
                                  .endColor = {}};
    return effect;
}

}  // namespace

TEST_CASE("a survey frames the effect and finds a moment with particles") {
    const Effect effect = jet(200);
    const Survey seen = survey(effect);
    CHECK(seen.bounds.min.x == within(6, 0));
    CHECK(seen.bounds.max.x == within(6, 205));
    CHECK(!quadsAt(effect, static_cast<int>(seen.bestTime * 60)).empty());
}

TEST_CASE("a survey leaves out particles that are beyond any screen, unless the effect is made that large") {
    Effect effect = jet(9000);
    ParticleDescription& p = effect.layers[0].particles;
    p.duration = kEndless;
    CHECK(survey(effect).bounds.max.x == within(150, 1300));
    p.startSize = p.endSize = {1000, 0};
    CHECK(survey(effect).bounds.max.x > 8000);
}

TEST_CASE("a sparse effect gets a close-up with particles in it, and a full one none") {
    Effect effect = jet(0);
    ParticleDescription& p = effect.layers[0].particles;
    p.duration = kEndless;
    p.spawnArea = {20, 20};
    CHECK_FALSE(survey(effect).closeUp);

    p.spawnArea = {900, 900};
    const Survey seen = survey(effect);
    const Rect part = seen.closeUp.value_or(seen.bounds);
    CHECK(part.size().x < seen.bounds.size().x / 4);
    CHECK(std::ranges::any_of(quadsAt(effect, static_cast<int>(std::lround(seen.bestTime * 60))),
                              [&](const Quad& quad) { return part.contains(quad.center); }));
}

TEST_CASE("a thin ring is shown whole") {
    Effect effect = jet(900);
    ParticleDescription& p = effect.layers[0].particles;
    p.angle = {0, 180};
    p.extensions.emission.bursts = {{0, 60, 0}};
    p.startSize = p.endSize = {2, 0};
    CHECK_FALSE(survey(effect).closeUp);
}

TEST_CASE("what falls to a floor is shown while it is in the air") {
    const Effect effect = preset("loot-drop");
    const auto heightAt = [&](float seconds) {
        const auto [lowest, highest] = std::ranges::minmax(quadsAt(effect, static_cast<int>(seconds * 60)), {},
                                                           [](const Quad& quad) { return quad.center.y; });
        return highest.center.y - lowest.center.y;
    };
    CHECK(heightAt(survey(effect).bestTime) > 100);
}
