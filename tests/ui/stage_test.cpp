#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("the editor starts with fire burning") {
    const Scratch home;
    const Rig rig(home);
    CHECK(rig.effect() == preset("fire"));
    CHECK(rig.editor.playback().player().count() > 100);
    CHECK(rig.editor.windowTitle() == "Fire - Mote");
}

TEST_CASE("play, pause, step and restart") {
    const Scratch home;
    Rig rig(home);
    const Playback& player = rig.editor.playback();
    rig.press(ImGuiKey_Space);
    const int paused = player.frame();
    rig.frames(5);
    rig.click("step");
    CHECK(player.frame() == paused + 1);
    rig.press(ImGuiKey_Comma);
    CHECK(player.frame() == paused);
    rig.click("restart");
    CHECK(player.count(0) == 0);
    rig.click("play");
    CHECK(player.count(0) > 0);
}

TEST_CASE("the view pans, zooms and fits, and the emitter drags, all without editing the effect") {
    const Scratch home;
    Rig rig(home);
    const Camera fitted = rig.editor.view().camera();
    const Vec2 corner = rig.landmarks().at("viewport").area.min + Vec2{30, 30};
    rig.drag(corner, {100, 50});
    CHECK((rig.editor.playback().drag() - Vec2{100, -50} * (1 / fitted.zoom)).length() < 0.01f);
    rig.drag(corner, {100, 0}, ImGuiMouseButton_Right);
    CHECK(rig.editor.view().camera().center.x == within(0.01, fitted.center.x - 100 / fitted.zoom));
    rig.wheel(2);
    CHECK(rig.editor.view().camera().zoom > fitted.zoom * 1.2f);
    rig.click("actualSize");
    CHECK(rig.editor.view().camera().zoom == within(1e-6, 1));
    rig.press(ImGuiKey_0);
    CHECK(rig.editor.view().camera() == fitted);
    CHECK_FALSE(rig.editor.document().isModified());
}

TEST_CASE("an emitter's path and the background are saved with the effect, and never exported") {
    const Scratch home;
    Rig rig(home);
    rig.click("path.circle");
    rig.click("background");
    rig.drag(rig.landmarks().at("background.picker").area.min + Vec2{100, 100}, {-200, -200});
    CHECK(toHex(rig.effect().background) == "FFFFFF");
    saveTo(rig.effect(), home / "a.mote.json");
    CHECK(loadEffect(home / "a.mote.json").effect == rig.effect());
    CHECK(rig.layer().path.shape == PathShape::Circle);
    CHECK(planSave(rig.effect(), "a.plist", SaveStyle::Portable).files[0].bytes ==
          planSave(preset("fire"), "a.plist", SaveStyle::Portable).files[0].bytes);
}

TEST_CASE("panes resize, and stay so at the next start") {
    const Scratch home;
    float width = 0;
    {
        Rig rig(home);
        width = rig.landmarks().at("viewport").area.size().x;
        rig.drag("splitter.library", {60, 0});
        rig.drag("splitter.properties", {-40, 0});
    }
    CHECK(Rig(home).landmarks().at("viewport").area.size().x == within(2, width - 100));
}

TEST_CASE("layers are added, renamed, reordered, hidden, soloed, and copied between effects") {
    const Scratch home;
    Rig rig(home);
    const auto names = [&] {
        std::string list;
        for (const Layer& layer : rig.effect().layers) list += layer.name + ';';
        return list;
    };
    rig.press(ImGuiKey_F2);
    rig.enter("field", "A");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_D);
    rig.click("addLayer");
    CHECK(names() == "A;A 2;Layer;");
    rig.drag("layer.Layer", rig.find("layer.A") - rig.find("layer.Layer"));
    CHECK(names() == "Layer;A;A 2;");
    rig.click("layer.A.visible");
    CHECK_FALSE(rig.effect().layers[1].visible);
    rig.click("layer.A.solo");
    CHECK(std::ranges::count(rig.editor.tab().played().layers, true, &Layer::visible) == 1);

    rig.click("layer.A 2");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_C);
    rig.press(ImGuiKey_Delete);
    CHECK(names() == "Layer;A;");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_V);
    CHECK(rig.particles() == preset("fire").layers[0].particles);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_I);
    rig.enter("field", toText(dataPath("formats/scene.json")));
    CHECK(names() == "Layer;A 2;Fire;Smoke;");
}
