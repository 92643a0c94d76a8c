#include "core/analysis/survey.h"
#include "core/image/image_edits.h"
#include "core/io/formats/mote/mote_json.h"
#include "core/reduce/look_meter.h"
#include "core/reduce/reducer.h"
#include "core/transform/reduction.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"
#include "tests/support/runtime.h"

using namespace mote;
using namespace mote::test;

namespace {

const std::string kHaze = R"("maxParticles": 200, "lifespan": {"value": 0.5}, "spawnArea": {"x": 60, "y": 60},
    "startSize": {"value": 60}, "endSize": {"value": 60}, "blend": {"source": 770, "destination": 1},
    "startColor": {"value": [1, 0.5, 0.2, 0.1]}, "endColor": {"value": [1, 0.5, 0.2, 0.1]},
    "texture": {"source": "generated", "shape": "glow", "size": 32})";

const std::string kHalfAndQuarter = R"("variants": [{"name": "Blue", "hue": 180}], "qualityLevels": [
    {"overdraw": 0.5, "particles": 1, "layers": [{"id": 1, "count": 0.5}]},
    {"overdraw": 0.25, "particles": 1, "layers": [{"id": 1, "count": 0.25, "crop": 0.5}]}])";

Effect reducedBy(const std::string& layer, const Reduction& reduction) {
    return withReductions(effectWith({layer}), {{1, reduction}});
}

}  // namespace

TEST_CASE("a share of the count thins the pool, the rate, the bursts, the keys and a sub-emitter's births") {
    CHECK(quadsAt(reducedBy(kHaze, {.count = 0.25f}), 120).size() == within(2, 50));
    CHECK(quadsAt(reducedBy(R"("bursts": [{"count": 40}])", {.count = 0.25f}), 1).size() == 10);
    CHECK(quadsAt(reducedBy(R"("bursts": [{"count": 1}])", {.count = 0.25f}), 1).size() == 1);
    CHECK(
        quadsAt(reducedBy(R"("keyed": {"rate": {"keys": [{"time": 0, "value": 40}]}})", {.count = 0.25f}), 60).size() ==
        within(1, 10));
    const Effect rocket = effectWith(
        {R"("bursts": [{"count": 1}], "lifespan": {"value": 0.1}, "subEmitters": [{"layer": 2, "count": 40}])",
         R"("name": "Stars")"});
    CHECK(quadsAt(withReductions(rocket, {{2, {.count = 0.25f}}}), 30).size() == 10);
}

TEST_CASE("a shorter lifespan keeps the births, and the coins of a flight keep their number") {
    CHECK(reducedBy(kHaze, {.lifespan = 0.5f}).layers[0].particles.emissionRate() == 400);
    CHECK(quadsAt(reducedBy(R"("maxParticles": 40, "bursts": [{"count": 40}])", {.lifespan = 0.5f}), 1).size() == 40);
    Effect coins = effectWith({R"("bursts": [{"count": 10}])"});
    coins.layers[0].particles.extensions.flight.flies = true;
    CHECK(quadsAt(withReductions(coins, {{1, {.count = 0.5f}}}), 1).size() == 10);

    Effect chest = effectWith({R"("bursts": [{"count": 4}], "lifespan": {"value": 0.1},
                                  "subEmitters": [{"layer": 2, "count": 3}])",
                               R"("name": "Coins")"});
    chest.layers[1].particles.extensions.flight.flies = true;
    CHECK(quadsAt(withReductions(chest, {{1, {.count = 0.5f}}, {2, {.count = 0.5f}}}), 15).size() == 12);
}

TEST_CASE("Reduce keeps both ends of an even line, and makes up only for particles that go") {
    useOpenGl();
    const Effect effect =
        effectWith({kHaze, R"("bursts": [{"count": 2}], "evenSpacing": true, "startSize": {"value": 300},
                   "startColor": {"value": [1, 1, 1, 0.3]})"});
    const Reduction ends = reduce(effect, {{1, 0.2f}}).level.layers.at(2);
    CHECK(ends.count == 1);
    CHECK(ends.opacity < 2);
}

TEST_CASE("more opacity than there is room for brightens a layer that adds, and no other") {
    const auto colorOf = [](const std::string& blend) {
        return reducedBy(R"("startColor": {"value": [0.2, 0.1, 0, 0.5]}, "blend": )" + blend, {.opacity = 4})
            .layers[0]
            .particles.startColor.base;
    };
    CHECK(colorOf(R"({"source": 770, "destination": 1})") == Color{0.4f, 0.2f, 0, 1});
    CHECK(colorOf(R"({"source": 1, "destination": 771})") == Color{0.2f, 0.1f, 0, 1});
    CHECK(colorOf(R"({"source": 1, "destination": 1})") == Color{0.8f, 0.4f, 0, 0.5f});
}

TEST_CASE("a cropped texture fades out at its new edge, and the particle shrinks with it") {
    const Layer layer = reducedBy(kHaze, {.crop = 0.5f}).layers[0];
    CHECK(2 * layer.texture.image.size().width == effectWith({kHaze}).layers[0].texture.image.size().width);
    CHECK(layer.particles.startSize.base == 30);
    CHECK(strongestAtEdge(*layer.texture.image, 3) == 0);

    Image onBlack{.size = {5, 5}};
    for (int i = 0; i < 25; ++i) onBlack.rgba.insert(onBlack.rgba.end(), {40, 0, 0, 255});
    onBlack.rgba[48] = 200;
    const Image tight = tightened(onBlack, 0.6f);
    CHECK(isOpaque(tight));
    CHECK(strongestAtEdge(tight, 0) == 0);
    CHECK(tight.rgba.at(16) == 200);
    onBlack.rgba[48] = 60;
    CHECK(tightened(onBlack, 0.6f).rgba == onBlack.rgba);
}

TEST_CASE("other random numbers are no error in the look, and half the particles are") {
    useOpenGl();
    const Effect haze = effectWith({kHaze});
    LookMeter meter(haze, {survey(haze).bounds, {30, 60}, 8});
    Effect reseeded = haze;
    reseeded.layers[0].seed = 77;
    CHECK(meter.errorOf(haze) == 0);
    CHECK(std::abs(meter.errorOf(reseeded)) < 0.05 * meter.errorOf(reducedBy(kHaze, {.count = 0.5f})));
}

TEST_CASE("Reduce keeps to its shares, and comes far nearer to a haze than halving its particles does") {
    useOpenGl();
    const Effect haze = effectWith({kHaze});
    LookMeter meter(haze, {survey(haze).bounds, {20, 50}, 8, 50});
    const double ofHalving = meter.errorOf(reducedBy(kHaze, {.count = 0.5f}));
    for (const CostShares shares : {CostShares{0.5f, 1}, CostShares{1, 0.5f}}) {
        const Reduced reduced = reduce(haze, {shares});
        const Peak after = measureCost(reduced.effect, 600).peak;
        CHECK(after.pixels <= shares.overdraw * 200 * 60 * 60);
        CHECK(static_cast<float>(after.particles) <= shares.particles * 200);
        CHECK(meter.errorOf(reduced.effect) < 0.25 * ofHalving);
        CHECK(isPlain(reduced.effect));
    }
}

TEST_CASE("Reduce leaves a cheap layer, and on request every texture, as it is") {
    useOpenGl();
    const Effect effect = effectWith({kHaze, R"("bursts": [{"count": 3}])"});
    const Reduced reduced = reduce(effect, {.cropsTextures = false});
    CHECK(reduced.effect.layers[1] == effect.layers[1]);
    CHECK(reduced.effect.layers[0].texture == effect.layers[0].texture);
    CHECK(reduced.after.pixels <= reduced.before.pixels / 2);
}

TEST_CASE("Reduce says why it cannot, and can be cancelled") {
    useOpenGl();
    const auto refusal = [](const std::string& layer, CostShares shares = {0.5f, 1}) {
        return errorOf([&] { reduce(effectWith({layer}), {shares}); });
    };
    CHECK_CONTAINS(refusal(R"("maxParticles": 30001)"), "takes up to 30000");
    CHECK_CONTAINS(refusal(R"("maxParticles": 0)"), "shows nothing");
    CHECK_CONTAINS(refusal(R"("bursts": [{"count": 1}])", {1, 0.5f}), "cannot be reduced that far");
    CHECK_CONTAINS(refusal(kHaze, {}), "ask for a smaller share");
    CHECK_CONTAINS(refusal(R"("delay": 25)"), "starts after the first 20 seconds");
    const auto cancelHalfway = [](float share) {
        if (share > 0.1f) throw Cancelled();
    };
    CHECK_THROWS_AS(reduce(effectWith({kHaze}), {}, cancelHalfway), Cancelled);
}

TEST_CASE("quality levels stay in order, survive a save, and are named among a plist's losses") {
    Effect effect = effectWith({kHaze}, kHalfAndQuarter);
    addQualityLevel(effect.direction, {{0.7f, 1}});
    addQualityLevel(effect.direction, {{0.5f, 1}, {{1, {.size = 0.7f}}}});
    const std::vector<QualityLevel>& levels = effect.direction.qualityLevels;
    REQUIRE(levels.size() == 3);
    CHECK(levels[1] == QualityLevel{{0.5f, 1}, {{1, {.size = 0.7f}}}});
    CHECK(openText(mote_json::write(effect)).effect.direction == effect.direction);
    const Scratch folder;
    CHECK_CONTAINS(listed(saveTo(effect, folder / "a.plist").losses), "the quality levels");
    addQualityLevel(effect.direction, {{0.1f, 1}});
    CHECK_CONTAINS(errorOf([&] { checkLimits(effect); }), "4 quality levels; the limit is 3");
    CHECK_CONTAINS(errorOf([] { effectWith({kHaze}, R"("qualityLevels": [{"layers": [{"id": 1, "count": 0}]}])"); }),
                   "qualityLevels[0].layers[0].count");
}

TEST_CASE("a game chooses a quality level for new copies and playing ones, in any variant") {
    const RuntimeEffect effect = exported(effectWith({kHaze}, kHalfAndQuarter));
    CHECK(moteInfo(effect.get())->qualityLevels == 2);
    CHECK(moteName(effect.get(), MOTE_VARIANTS, 1) == nullptr);
    RuntimePool pool;
    const auto settled = [&] {
        pool.run(90);
        return static_cast<double>(moteLiveParticles(pool));
    };
    const MoteCopy copy = pool.play(effect, {}, "Blue");
    CHECK(settled() == within(7, 200));
    moteSetQuality(pool, 1);
    CHECK(settled() == within(4, 100));
    CHECK(pool.vertices().back().blue > pool.vertices().back().red);
    moteSetVariant(pool, copy, "");
    CHECK(settled() == within(4, 100));
    moteClearAll(pool);
    moteSetQuality(pool, 9);
    pool.play(effect);
    CHECK(settled() == within(2, 50));
    CHECK(std::abs(pool.vertices()[3].x - pool.vertices()[0].x) == within(0.01, 30));
}
