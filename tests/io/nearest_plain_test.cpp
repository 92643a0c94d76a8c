#include "core/transform/nearest_plain.h"

#include "core/io/presets.h"
#include "core/model/property.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

Effect exportedAndOpened(const Effect& effect) {
    return openText(planSave(effect, "a.plist", SaveStyle::Portable).files[0].bytes).effect;
}

}  // namespace

TEST_CASE("a burst becomes a short duration that emits the same count in cocos2d-x") {
    for (const int count : {1, 7, 30, 128, 1000}) {
        for (const float lifespan : {0.1f, 0.5f, 3.2f}) {
            Effect effect = newEffect();
            ParticleDescription& p = effect.layers[0].particles;
            p.maxParticles = 1000;
            p.lifespan = {lifespan, 0};
            p.extensions.emission.bursts = {{0, count, 0}};
            CHECK(quadsAt(exportedAndOpened(effect), 5).size() == static_cast<std::size_t>(count));
        }
    }
}

TEST_CASE("a rate or a repeating burst becomes the count that gives that rate") {
    Effect effect = newEffect();
    effect.layers[0].particles.extensions.emission = {.rate = 10, .bursts = {{0, 15, 0.5f}}};
    CHECK(exportedAndOpened(effect).layers[0].particles.emissionRate() == within(1e-4, 40));
}

TEST_CASE("a curve becomes its least-squares line") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.startSize = p.endSize = {40, 0};
    p.endColor.base[3] = 1;
    // Level, and then down to 0: the line through it runs from 5/4 to 1/4.
    p.extensions.life.size.points = p.extensions.life.opacity.points = {{0, 1}, {0.5f, 1}, {1, 0}};
    const ParticleDescription plain = exportedAndOpened(effect).layers[0].particles;
    CHECK(plain.startSize.base == within(0.05, 50));
    CHECK(plain.endSize.base == within(0.05, 10));
    CHECK(plain.startColor.base[3] == 1);
    CHECK(plain.endColor.base[3] == within(0.002, 0.25));
}

TEST_CASE("under drag, an exported particle ends its life where it would have") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p = {.maxParticles = 1, .angle = {30, 0}, .gravityMotion = {.speed = {400, 0}, .gravity = {0, -200}}};
    p.extensions = {.emission = {.bursts = {{0, 1, 0}}}, .forces = {.drag = {1, 1}}};
    CHECK((quadsAt(exportedAndOpened(effect), 90).at(0).center - quadsAt(effect, 89).at(0).center).length() < 8);
}

TEST_CASE("every feature is listed on export, to every flat format") {
    for (const Property& feature : properties()) {
        if (!feature.isFeature()) continue;
        Effect effect = newEffect();
        feature.set(effect.layers[0], feature.starter.value());
        CHECK_FALSE(isPlain(effect));
        for (const char* file : {"a.plist", "a.pex", "a.json"}) {
            CHECK_CONTAINS(listed(planSave(effect, file, SaveStyle::Portable).losses),
                           fmt::format("{}: ", feature.label));
        }
    }
}

TEST_CASE("every preset exports, and a sub-emitter's layer is named as dropped") {
    for (const std::string_view name : presetNames()) {
        INFO(name);
        const Effect effect = preset(name);
        const SavePlan plan = planSave(effect, "a.plist", SaveStyle::Portable);
        CHECK(plan.emitters.size() == nearestPlain(effect).layers.size());
        CHECK(std::ranges::any_of(plan.losses, &Loss::showsInGame) == !isPlain(effect));
    }
    CHECK_CONTAINS(listed(planSave(preset("pixel-rain"), "a.plist", SaveStyle::Portable).losses), "dropped whole");
}
