// The jobs that direct an effect over time, from a blank one to the game.

#include "core/image/image_codec.h"
#include "core/io/formats/mote/mote_json.h"
#include "core/io/text/packing.h"
#include "core/model/timing.h"
#include "tests/support/blank.h"
#include "tests/support/check.h"
#include "tests/support/runtime.h"

using namespace mote;
using namespace mote::test;

TEST_CASE_FIXTURE(Blank, "walk-through 7: coins that fly to the counter") {
    rename("Flash");
    burstOf("1");
    rig.enter("startSize", "200");
    addLayer("Sparkles");
    burstOf("12");
    addLayer("Coins");
    burstOf("10");
    addFeature("evenSpacing");
    rig.enter("angle.variance", "180");
    rig.click("texture");
    rig.click("shape.coin");
    rig.press(ImGuiKey_Escape);
    CHECK(quadsAt(rig.effect(), 1).at(0).size > 190);

    addFeature("fly");
    CHECK_FALSE(rig.shows("lifespan"));
    CHECK(rig.particles().endColor.base[3] == 1);
    rig.dragHandle("target", rig.onStage({-150, 200}));
    CHECK((extensions().flight.target - Vec2{-150, 200}).length() < 2);
    rig.enter("flyWait", "0.4");
    rig.enter("flyStagger", "0.1");
    rig.dragHandle("arc", rig.onStage(Vec2{-75, 100} + Vec2{200, 150} * 0.25f));
    CHECK(extensions().flight.arc.base == within(0.02, -0.5));
    rig.click("flyEasing");
    rig.click("flyEasing.anticipate");
    CHECK(extensions().flight.ease == Ease::Anticipate);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.click("button.Keep all of it, with Mote's runtime");
    CHECK_FALSE(rig.shows("comparison.game"));
    rig.click("button.Export");
    const RuntimeEffect coins = loadMotefx(readFile(rig.editor.document().exports.path));
    RuntimePool pool;
    moteSetTarget(pool, pool.play(coins, {300, 40}), 620, 1100);
    std::vector<int> arrivals;
    for (int frame = 1; frame < 200; ++frame) {
        for (const MoteEvent& event : pool.run(1)) {
            if (event.kind == MOTE_ARRIVAL) arrivals.push_back(event.y == 1100 ? frame : -1);
        }
    }
    CHECK(arrivals == std::vector{60, 66, 72, 78, 84, 90, 96, 102, 108, 114});
}

TEST_CASE_FIXTURE(Blank, "walk-through 8: a fireball in three phases") {
    rig.press(ImGuiKey_T);
    rename("Core");
    rig.enter("duration", "1");
    rig.enter("startColor.hex", "FF4000");
    group("Charge");
    rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_U);
    CHECK(rig.effect().groups.empty());
    for (const char* name : {"Tail", "Head"}) {
        addLayer(name);
        rig.enter("duration", "1");
    }
    addLayer("Blast");
    burstOf("20");
    group("Impact");
    rig.click("layer.Tail");
    alsoSelect("Head");
    group("Flight");
    rig.click("layer.Core");
    group("Charge");
    rig.enter("timeline.length", "4");
    dragBy("timeline.bar.Flight", 1);
    dragBy("timeline.bar.Impact", 2);
    CHECK(timingOf(named("Head"), rig.effect()).start == 1);
    CHECK(timingOf(named("Blast"), rig.effect()).start == 2);

    rig.click("layer.Core");
    rig.enter("maxParticles", "400");
    addFeature("rate");
    rig.scrubTo(0);
    for (const char* id : {"rate.key", "startSize.key", "startColor.key"}) rig.click(id);
    rig.scrubTo(60);
    rig.enter("rate", "200");
    rig.enter("startSize", "90");
    rig.enter("startColor.hex", "FFE080");
    for (const char* id : {"rate", "startSize", "startColor"}) CHECK(keyTimes(id) == std::vector<float>{0, 1});
    CHECK(shown().back().size > 85);

    rig.click("layer.Flight");
    alsoSelect("Impact");
    group("Shot");
    rig.press(ImGuiKey_P);
    for (const Vec2 point : {Vec2{0, 0}, {150, 120}, {300, 0}}) rig.clickAt(rig.onStage(point));
    rig.press(ImGuiKey_Enter);
    rig.enter("travelTime", "4");
    REQUIRE(extensions().travel.path.points.size() == 3);
    CHECK(extensions().travel.path.points[1].outX > 0);

    rig.click("layer.Flight");
    rig.menu("Direct", "addPhase");
    rig.enter("phase.0.trigger", "hit");
    CHECK(rig.effect().direction.phases == std::vector<Phase>{{"hit", 1, 2}});
    rig.press(ImGuiKey_R);
    rig.press(ImGuiKey_Space);
    while (rig.editor.playback().frame() < 170) rig.frames();
    CHECK(rig.editor.tab().playhead() == within(0.5, 1.5));
    CHECK(rig.editor.playback().draw()[0].list.batches.back().count == 0);
    rig.click("fire");
    rig.frames(2);
    const Batch& blast = rig.editor.playback().draw()[0].list.batches.back();
    REQUIRE(blast.count == 20);
    CHECK((blast.quad(0).center - Vec2{145, 120}).length() < 15);

    for (const auto& [index, name, hue] : {std::tuple("0", "Green", "105"), {"1", "Blue", "-140"}}) {
        rig.click("addVariant");
        rig.enter(fmt::format("variant.{}.name", index), name);
        rig.enter(fmt::format("variant.{}.hue", index), hue);
    }
    rig.click("allVariants");
    rig.scrubTo(5);
    REQUIRE(shown(2).size() > 1);
    // The one that is edited comes first.
    for (const auto& [picture, channel] : {std::pair<std::size_t, std::size_t>(0, 2), {1, 0}, {2, 1}})
        CHECK(shown(picture)[0].color[channel] > 250);
    CHECK((shown(1)[0].center - shown(2)[0].center).length() > 100);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.enter("field", toText(home / "game/shot.plist"));
    rig.settle();
    if (!rig.editor.dialogs.empty()) rig.click("button.Export");
    for (const char* name : {"shot-core.plist", "shot-green-core.plist", "shot-blue.manifest.json"})
        CHECK(isFile(home / "game" / name));

    rig.menu("File", "exportPage");
    rig.settle();
    rig.click("button.Export");
    CHECK_CONTAINS(readFile(home / "game/shot.html"), toBase64(motefxOf(rig.effect())));
    CHECK(rig.editor.document().exports.path == home / "game/shot.plist");
}

TEST_CASE_FIXTURE(Blank, "walk-through 9: a border, a logo and a slow phone") {
    rig.press(ImGuiKey_B);
    dragOnStage({-150, 52}, {154, -50});
    const PathGeometry& border = extensions().emission.path;
    CHECK(border.kind == PathKind::Rectangle);
    CHECK(border.center == Vec2{});
    CHECK((border.size - Vec2{304, 102}).length() < 2);
    rig.enter("speed", "0");
    rig.enter("speed.variance", "0");
    rig.enter("runSpeed", "120");
    rig.click("spawnPathSize.row", ImGuiMouseButton_Right);
    rig.click("spawnPathSize.bind");
    rig.dragHandle("spawnPath.size", rig.onStage({200, -60}));
    CHECK(rig.effect().direction.parameters.at(0).value[0] == within(2, 400));
    for (const Quad& quad : shown())
        CHECK(std::max(std::abs(quad.center.x) / 200, std::abs(quad.center.y) / 60) > 0.9f);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.menu("Direct", "breakUpText");
    rig.enter("field", "Win 赢");
    REQUIRE(rig.effect().layers.size() == 1);
    const Vec2 image = toVec2(rig.layer().spawnImage.image.size());
    const auto boundsAt = [&](int frame) {
        const std::vector<Quad> quads = quadsAt(rig.effect(), frame);
        Rect bounds{quads.at(0).center, quads[0].center};
        for (const Quad& quad : quads) bounds = bounds.including(quad.center);
        return bounds;
    };
    CHECK(boundsAt(1).size().x / boundsAt(1).size().y == within(0.15, image.x / image.y));
    CHECK(boundsAt(135).min.x > 0);
    rig.enter("spawnText", "A longer word");
    CHECK(rig.layer().spawnImage.image.size().width > image.x);
    CHECK(quadsAt(openText(mote_json::write(rig.effect())).effect, 1).size() == 2500);

    const Image logo{.size = {2, 1}, .rgba = {255, 0, 0, 255, 0, 0, 255, 255}};
    rig.drop(home.write("logo.png", encodePng(logo)));
    CHECK(rig.layer().spawnText == SpawnText());
    CHECK(quadsAt(rig.effect(), 1).front().color == std::array<std::uint8_t, 4>{255, 0, 0, 255});
    CHECK(quadsAt(rig.effect(), 1).back().color == std::array<std::uint8_t, 4>{0, 0, 255, 255});

    const Effect full = rig.effect();
    const Peak before = costToReduce(full).peak;
    rig.menu("Game", "reduce");
    rig.settle();
    CHECK(rig.shows("comparison.after"));
    CHECK(rig.shows("reduce.before." + describePeak(before, screenOf(full))));
    const ReduceRequest asked = std::get<ReduceRequest>(rig.editor.dialogs.back());
    rig.click("button.Apply");
    const Peak after = costToReduce(rig.effect()).peak;
    CHECK(after.pixels <= before.pixels / 2);
    CHECK(after.pixels == asked.result.value().after.pixels);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.effect() == full);

    rig.menu("Game", "reduce");
    rig.settle();
    rig.click("button.Keep as a quality level");
    CHECK(rig.effect().layers == full.layers);
    rig.click("quality.1");
    rig.settle();
    CHECK(rig.editor.tab().analysis.cost().peak.pixels == within(1, after.pixels));
    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.settle();
    rig.click("button.Keep all of it, with Mote's runtime");
    rig.settle();
    rig.click("button.Export");
    const RuntimeEffect inGame = loadMotefx(readFile(rig.editor.document().exports.path));
    for (const auto& [level, peak] : {std::pair(0U, before), {1U, after}}) {
        RuntimePool pool;
        moteSetQuality(pool, level);
        pool.play(inGame);
        pool.run(peak.frame);
        double pixels = 0;
        const std::span<const MoteVertex> corners = pool.vertices();
        for (std::size_t i = 0; i < corners.size(); i += 4)
            pixels += std::pow(std::hypot(corners[i + 1].x - corners[i].x, corners[i + 1].y - corners[i].y), 2);
        CHECK(pixels / peak.pixels == within(0.03, 1));
    }
}
