#include "core/fonts/fonts.h"
#include "core/image/image_codec.h"
#include "core/io/formats/mote/mote_json.h"
#include "core/io/text/packing.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/timing.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"
#include "tests/support/runtime.h"

using namespace mote;
using namespace mote::test;

namespace {

struct Blank {
    Blank() {
        rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
        rig.press(ImGuiKey_1);
    }

    void addFeature(const std::string& id) {
        rig.click("features");
        rig.click("feature." + id);
        rig.frames(3);
    }

    void rename(const std::string& name) {
        rig.press(ImGuiKey_F2);
        rig.enter("field", name);
    }

    void addLayer(const std::string& name) {
        rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_N);
        rename(name);
    }

    void group(const std::string& name) {
        rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_G);
        rename(name);
    }

    void alsoSelect(const std::string& name) {
        rig.hold(ImGuiMod_Ctrl, [&] { rig.click("layer." + name); });
    }

    void burstOf(const std::string& count) {
        addFeature("bursts");
        rig.enter("bursts.0.count", count);
    }

    // Along the timeline.
    void dragBy(const std::string& name, float seconds) {
        const float width = rig.landmarks().at("timeline.ruler").area.size().x;
        rig.drag(name, {seconds / rig.editor.tab().timelineLength() * width, 0});
    }

    void dragOnStage(Vec2 from, Vec2 to) { rig.drag(rig.onStage(from), rig.onStage(to) - rig.onStage(from)); }

    const Layer& named(std::string_view name) const {
        const Layer* layer = findNamed(rig.effect().layers, name);
        return layer ? *layer : *findNamed(rig.effect().groups, name);
    }

    const Extensions& extensions() const { return rig.editor.document().subject().particles.extensions; }

    std::vector<float> keyTimes(const char* id) const {
        std::vector<float> times;
        if (const Track* track = trackOf(rig.editor.document().subject(), propertyWithId(id)))
            std::ranges::transform(track->keys, std::back_inserter(times), &Key::time);
        return times;
    }

    std::vector<Quad> shown(std::size_t picture = 0) {
        rig.settle();
        return quadsOf(rig.editor.playback().draw()[picture].list);
    }

    Scratch home;
    Rig rig{home, {1600, 1000}};
};

}  // namespace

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

TEST_CASE_FIXTURE(Blank, "text takes a font file, and a file that is none changes nothing") {
    rig.menu("Direct", "breakUpText");
    rig.enter("field", "iii");
    const Effect before = rig.effect();
    for (const std::string& bytes :
         {std::string("no font"), std::string(), std::string(fonts::code().substr(0, 5000))}) {
        rig.click("button.Font…");
        rig.enter("field", toText(home.write("bad.ttf", bytes)));
        CHECK_CONTAINS(rig.question(), "bad.ttf: it is no TrueType or OpenType font");
        rig.press(ImGuiKey_Escape);
        CHECK(rig.effect() == before);
    }
    rig.click("button.Font…");
    rig.enter("field", toText(home.write("wide.ttf", std::string(fonts::code()))));
    CHECK(rig.layer().spawnImage.image.size().width > 1.5 * before.layers[0].spawnImage.image.size().width);
}

TEST_CASE_FIXTURE(Blank,
                  "keys are selected, dragged, eased, copied and deleted on the timeline, each in one undo step") {
    rig.scrubTo(0);
    rig.click("speed.key");
    rig.scrubTo(60);
    rig.enter("speed", "300");
    rig.enter("speed.variance", "7");
    rig.enter("timeline.length", "4");
    CHECK(keyTimes("speed") == std::vector<float>{0, 1});
    rig.scrubTo(30);
    CHECK_CONTAINS(rig.words(), "200");

    dragBy("key.Layer.speed.1", 0.5f);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1.5f});
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1});
    rig.click("key.Layer.speed.0", ImGuiMouseButton_Right);
    rig.click("ease.smooth");
    CHECK(extensions().tracks[0].keys[0].ease == Ease::Smooth);

    rig.click("timeline.track.Layer.speed");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_C);
    rig.scrubTo(120);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_V);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1, 2, 3});
    CHECK(extensions().tracks[0].keys[2] == Key{2, {100}, Ease::Smooth});
    dragBy("key.Layer.speed.2", 0.5f);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1, 2.5f, 3.5f});
    rig.press(ImGuiKey_Delete);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1});

    rig.click("timeline.curve.Layer.speed");
    rig.frames(3);
    rig.drag("key.Layer.speed.1", {0, 39});
    CHECK(extensions().tracks[0].keys[1] == Key{1, {150}});
    rig.click("key.Layer.speed.1");
    CHECK(rig.editor.playback().frame() == 60);
    dragBy("timeline.bar.Layer", 1);
    CHECK(keyTimes("speed") == std::vector<float>{0, 1});
    rig.press(ImGuiKey_K);
    CHECK(rig.editor.playback().frame() == 120);

    rig.click("speed.row", ImGuiMouseButton_Right);
    rig.click("speed.steady");
    CHECK(rig.particles().gravityMotion.speed == Varied{150, 7});
    CHECK(isPlain(rig.effect()));
}

TEST_CASE_FIXTURE(Blank, "several layers are edited, moved, retimed, copied and deleted together") {
    rig.press(ImGuiKey_T);
    rig.enter("speed.variance", "1");
    addLayer("B");
    rig.enter("offset.x", "100");
    rig.enter("delay", "1");
    addLayer("C");
    rig.click("layer.B");
    rig.hold(ImGuiMod_Shift, [&] { rig.click("layer.Layer"); });
    rig.enter("speed", "250");
    CHECK(named("Layer").particles.gravityMotion.speed == Varied{250, 1});
    CHECK(named("B").particles.gravityMotion.speed == Varied{250, 20});
    CHECK(named("C").particles.gravityMotion.speed.base == 100);
    rig.dragHandle("offset.B", rig.onStage({120, 50}));
    CHECK((named("Layer").offset - Vec2{20, 50}).length() < 2);
    dragBy("timeline.bar.B", 2);
    CHECK(named("B").delay - named("Layer").delay == within(1e-4, 1));
    CHECK(named("Layer").delay == within(0.03, 2));

    const std::string before = bitsOf(quadsAt(rig.effect(), 200));
    group("Pair");
    CHECK((bitsOf(quadsAt(rig.effect(), 200)) == before));
    rig.press(ImGuiMod_Ctrl | ImGuiKey_D);
    CHECK(named("B 2").group == named("Pair 2").id);
    rig.press(ImGuiKey_Delete);
    CHECK(rig.effect().layers.size() == 3);
    CHECK(rig.effect().groups.size() == 1);
    rig.click("layer.Pair");
    rig.enter("offset.x", "30");
    rig.drag("layer.C", rig.find("layer.Pair") - rig.find("layer.C"));
    CHECK(named("C").group == named("Pair").id);
    CHECK(named("C").offset == Vec2{-30, 0});
    rig.click("layer.Pair.fold");
    CHECK_FALSE(rig.shows("timeline.bar.C"));
    rig.click("layer.Pair.visible");
    CHECK(std::ranges::none_of(rig.effect().layers, &Layer::visible));
}

TEST_CASE_FIXTURE(Blank, "a drawn path is bent, split, closed and thinned with its handles") {
    rig.press(ImGuiKey_Space);
    rig.press(ImGuiMod_Shift | ImGuiKey_P);
    rig.hold(ImGuiMod_Shift, [&] {
        for (const Vec2 point : {Vec2{-200, 200}, {200, 200}, {200, 0}, {-200, 200}}) rig.clickAt(rig.onStage(point));
    });
    const auto path = [&] { return extensions().emission.path; };
    CHECK(path().closed);
    CHECK(sample(path()).length == within(4, 600 + std::hypot(400, 200)));
    rig.dragHandle("spawnPath.add.0", rig.onStage({0, 260}));
    REQUIRE(path().points.size() == 4);
    CHECK((path().points[1].at() - Vec2{0, 260}).length() < 2);
    rig.handle("spawnPath.point.1");
    rig.doubleClick("handle.spawnPath.point.1");
    rig.dragHandle("spawnPath.out.1", rig.onStage({60, 320}));
    CHECK(path().points[1].inX == within(3, path().points[1].inY));
    CHECK(path().points[1].inX < -40);
    rig.clickAt(rig.handle("spawnPath.point.1"), ImGuiMouseButton_Right);
    CHECK(path().points.size() == 3);

    rig.click("spawnPath.remove");
    CHECK(rig.effect() == newEffect());
}

TEST_CASE_FIXTURE(Blank, "after a trigger, scrubbing still gives the same frame on every visit") {
    rig.click("search");
    rig.enter("search", "fireball");
    rig.scrubTo(100);
    const std::string first = bitsOf(shown());
    rig.press(ImGuiKey_R);
    rig.press(ImGuiKey_Space);
    while (rig.editor.playback().frame() < 130) rig.frames();
    rig.press(ImGuiKey_X);
    rig.frames(10);
    CHECK(rig.editor.tab().playhead() == within(0.15, 1.55));
    rig.scrubTo(100);
    CHECK((bitsOf(shown()) == first));
    CHECK(shown().size() == quadsAt(preset("fireball"), 100).size());
}

TEST_CASE_FIXTURE(Blank, "a parameter is renamed and deleted with its bindings, and comes along with a pasted layer") {
    rig.click("speed.row", ImGuiMouseButton_Right);
    rig.click("speed.bind");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_C);
    rig.click("page.effect");
    rig.enter("parameter.0.name", "power");
    rig.enter("parameter.0", "40");
    CHECK(extensions().bindings == std::vector<Binding>{{Setting::Speed, "power"}});
    rig.click("addVariant");
    rig.enter("variant.0.power", "70");
    CHECK(rig.editor.tab().played().layers[0].particles.gravityMotion.speed.base == 70);
    rig.click("parameter.0.remove");
    CHECK(extensions().bindings.empty());
    CHECK(rig.particles().gravityMotion.speed.base == 40);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_V);
    CHECK(rig.effect().direction.parameters == std::vector<EffectParameter>{{"speed", ValueKind::Number, {100}}});
}

TEST_CASE("someone who only edits a plist sees none of it") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.copy("inputs/clean.plist"));
    for (const char* name : {"fire", "group", "turn", "glow", "travel", "variant", "timeline.phase.0"})
        CHECK_FALSE(rig.shows(name));
}
