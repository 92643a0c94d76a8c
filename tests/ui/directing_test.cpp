#include "core/fonts/fonts.h"
#include "tests/support/blank.h"
#include "tests/support/check.h"

using namespace mote;
using namespace mote::test;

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
