#include "core/bake/baker.h"
#include "core/compile/compile.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

std::vector<Quad> bakedQuads(const BakePlan& plan, int frame) {
    EffectPlayer player(compile(plan.effect), plan.options);
    player.seek(plan.stepOf(frame));
    return quadsOf(player);
}

void checkSeamless(const BakePlan& plan) {
    CHECK(plan.loops);
    CHECK(plan.warnings.empty());
    const std::vector<Quad> first = bakedQuads(plan, 0);
    const std::vector<Quad> again = bakedQuads(plan, plan.frames);
    REQUIRE(first.size() == again.size());
    REQUIRE(!first.empty());
    for (std::size_t i = 0; i < first.size(); ++i) {
        CHECK((first[i].center - again[i].center).length() < 0.01f);
        CHECK(first[i].size == within(0.01, again[i].size));
    }
}

const std::string kStream = R"("rate": 30, "lifespan": {"value": 0.4}, "speed": {"value": 40, "variance": 30}, )";

}  // namespace

TEST_CASE("a loop is as long as keys that come back, and holds the last of those that do not") {
    const BakePlan plan = planBake(effectWith({kStream + R"("delay": 0.3, "keyed": {
        "startSize": {"keys": [{"time": 0.2, "value": 10}, {"time": 1, "value": 50}, {"time": 1.7, "value": 10}]},
        "opacity": {"keys": [{"time": 0, "value": 0}, {"time": 9, "value": 0.5}]}})"}),
                                   {});
    CHECK(plan.frames == 51);
    checkSeamless(plan);
    CHECK_CONTAINS(plan.notes.at(0), "Opacity of Layer does not end as it began");
    float largest = 0;
    for (int frame = 0; frame < plan.frames; ++frame) largest = std::max(largest, bakedQuads(plan, frame).back().size);
    CHECK(largest == within(1.5, 50));
    CHECK(bakedQuads(plan, 0)[0].color[3] == 127);
}

TEST_CASE("a loop holds whole trips along a group's path") {
    const BakePlan plan = planBake(
        effectWith(
            {kStream + R"("group": 9)", kStream + R"("group": 9, "delay": 0.37)"},
            R"("groups": [{"id": 9, "delay": 0.1, "travel": "star", "travelPace": "toAndFro", "travelTime": 1.1, "travelTurns": true}])"),
        {});
    CHECK(plan.frames == 66);
    checkSeamless(plan);
}

TEST_CASE("a loop holds whole sweeps, so that a light goes all the way round a border") {
    const BakePlan plan = planBake(preset("button-border"), {});
    CHECK(plan.frames == 60);
    checkSeamless(plan);
}

TEST_CASE("a phase bakes as a seamless loop, and the whole effect with each phase once") {
    const BakePlan lap = planBake(preset("fireball"), {.phase = "hit"});
    CHECK(lap.frames == 15);
    CHECK(lap.effect.layers.size() == 3);
    checkSeamless(lap);
    const Effect earlier =
        effectWith({R"("bursts": [{"count": 1}], "subEmitters": [{"layer": 2}])", "", kStream + R"("delay": 1)"},
                   R"("phases": [{"trigger": "go", "from": 1, "to": 2}])");
    CHECK(planBake(earlier, {.phase = "go"}).effect.layers.size() == 1);
    const BakePlan whole = planBake(preset("fireball"), {});
    CHECK_FALSE(whole.loops);
    CHECK(whole.frames == within(4, 2.15 * 30));
    CHECK_CONTAINS(errorOf([] { planBake(preset("fireball"), {.phase = "miss"}); }),
                   "no phase of it waits for \"miss\"");
}

TEST_CASE("a scaled layer is not cut off by its frame") {
    useOpenGl();
    const Flipbook baked =
        bake(planBake(effectWith({R"("bursts": [{"count": 1}], "lifespan": {"value": 0.2}, "scale": 8)"}), {}));
    CHECK_FALSE(baked.clipped);
    CHECK(baked.plan.settings.frameSize.width == within(4, 82));
}

TEST_CASE("glow draws as Normal at 0, hides nothing at 1, and between them keeps its colour on a bright scene") {
    const auto picture = [](const std::string& look) {
        const std::string orange =
            R"("bursts": [{"count": 6}], "startSize": {"value": 60}, "startColor": {"value": [1, 0.4, 0, 0.6]},
            "endColor": {"value": [1, 0.4, 0, 0.6]}, )";
        return pictureOf(effectWith({orange + look}), 1, {64, 64}, {}, {0.5f, 0.8f, 1, 1});
    };
    CHECK(pixelsDiffering(picture(R"("glow": 0)"), picture(R"("blend": {"source": 1, "destination": 771})"), 1) == 0);
    const auto blueInMiddle = [&](const char* look) { return picture(look).rgba[(32 * 64 + 32) * 4 + 2]; };
    CHECK(blueInMiddle(R"("glow": 1)") == 255);
    CHECK(blueInMiddle(R"("glow": 0.5)") == within(8, 255 * std::pow(0.7, 6)));
}
