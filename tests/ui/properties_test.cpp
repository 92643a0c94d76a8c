#include "core/model/property.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("a drag shows in the living flame at once, never blanks it, and is one undo step") {
    const Scratch home;
    Rig rig(home);
    const Effect before = rig.effect();
    const auto meanSize = [&] {
        float sum = 0;
        const std::vector<Quad> quads = quadsOf(rig.editor.playback().player());
        for (const Quad& quad : quads) sum += quad.size;
        return sum / static_cast<float>(quads.size());
    };
    const auto stillBurns = [&] { CHECK(rig.editor.playback().player().count() > 100); };
    rig.drag("lifespan", {80, 0}, stillBurns);
    CHECK(rig.particles().lifespan.base == within(0.25, before.layers[0].particles.lifespan.base + 1));
    const Effect afterFirst = rig.effect();
    float size = meanSize();
    rig.drag("startSize", {200, 0}, [&] { CHECK(meanSize() > std::exchange(size, meanSize()) + 4); });
    CHECK(rig.editor.playback().isPlaying());

    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.effect() == afterFirst);
    rig.click("undo");
    CHECK(rig.effect() == before);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Y);
    CHECK(rig.effect() == afterFirst);
    rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
    CHECK(rig.particles().startSize.base > 200);
}

TEST_CASE("a shortcut counts even if Ctrl is let go within the same frame") {
    const Scratch home;
    Rig rig(home);
    rig.enter("speed", "5");
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, true);
    rig.frames();
    ImGui::GetIO().AddKeyEvent(ImGuiKey_Z, true);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
    rig.frames();
    CHECK_FALSE(rig.editor.document().isModified());
}

TEST_CASE("a text field's own shortcuts count too, if Ctrl is let go within the same frame") {
    const Scratch home;
    Rig rig(home);
    rig.click("startColor.hex");
    ImGui::SetClipboardText("#3080FF");
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, true);
    rig.frames();
    ImGui::GetIO().AddKeyEvent(ImGuiKey_V, true);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
    ImGui::GetIO().AddKeyEvent(ImGuiKey_V, false);
    rig.frames(3);
    CHECK(toHex(rig.particles().startColor.base) == "3080FF");
    CHECK_FALSE(ImGui::GetIO().KeyCtrl);
}

TEST_CASE("a typed number counts when it is finished; Escape and nonsense change nothing") {
    const Scratch home;
    Rig rig(home);
    const Effect before = rig.effect();
    rig.click("maxParticles");
    rig.type("2");
    CHECK(rig.effect() == before);
    rig.press(ImGuiKey_Escape);
    for (const char* nonsense : {"abc", "nan", "inf"}) rig.enter("speed", nonsense);
    CHECK(rig.effect() == before);

    rig.enter("speed.variance", "12,5");
    CHECK(rig.particles().gravityMotion.speed.variance == 12.5f);
    rig.enter("startSize", "-4");
    CHECK(rig.particles().startSize.base == 0);
    rig.click("gravity.x");
    rig.type("5000.25");
    rig.press(ImGuiKey_Tab);
    rig.type("-7");
    rig.click("viewport");
    CHECK(rig.particles().gravityMotion.gravity == Vec2{5000.25f, -7});
}

TEST_CASE("each property has a row exactly when it applies") {
    const Scratch home;
    Rig rig(home);
    for (const char* mode : {"mode.radius", "mode.gravity"}) {
        rig.click(mode);
        for (const Property& property : properties()) {
            INFO(property.id);
            CHECK(rig.shows(fmt::format("{}.row", property.id)) ==
                  (property.appliesTo(rig.layer()) && !property.isFeature()));
        }
        CHECK(rig.shows("orbitSpeed") != rig.shows("speed"));
    }
}

TEST_CASE("-1 shows as a word, and switches to a sensible number") {
    const Scratch home;
    Rig rig(home);
    rig.click("duration.word");
    CHECK(rig.particles().duration == kEndless);
    const float zoom = rig.editor.view().camera().zoom;
    rig.press(ImGuiKey_1);
    rig.type("1");
    rig.press(ImGuiKey_Enter);
    CHECK(rig.particles().duration == 1);
    CHECK(rig.editor.view().camera().zoom == zoom);
    rig.click("duration.sentinel");
    CHECK(rig.particles().duration == kEndless);
    rig.click("endSize.sentinel");
    CHECK(rig.particles().endSize.base == kSameAsStart);
    rig.click("endSize.sentinel");
    CHECK(rig.particles().endSize.base == rig.particles().startSize.base);
}

TEST_CASE("a property resets to its saved value, or to its default") {
    const Scratch home;
    Rig rig(home);
    CHECK_FALSE(rig.shows("speed.reset"));
    rig.enter("speed", "5");
    rig.click("speed.reset");
    CHECK_FALSE(rig.editor.document().isModified());
    rig.click("speed", ImGuiMouseButton_Right);
    rig.click("speed.toDefault");
    CHECK(rig.particles().gravityMotion.speed == GravityMotion().speed);
}

TEST_CASE("colours are pasted, picked and varied, and untouched channels keep their exact values") {
    const Scratch home;
    Rig rig(home);
    const Color before = rig.particles().startColor.base;
    ImGui::SetClipboardText(("#20" + toHex(before).substr(2)).c_str());
    rig.click("startColor.hex");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_V);
    rig.press(ImGuiKey_Enter);
    CHECK(rig.particles().startColor.base == Color{0.1255f, before[1], before[2], before[3]});
    CHECK(rig.effect().layers.size() == 1);

    rig.enter("endColor.opacity", "40");
    CHECK(rig.particles().endColor.base[3] == 0.4f);
    rig.click("endColor.variance");
    rig.enter("endColor.variance.blue", "25");
    CHECK(rig.particles().endColor.variance[2] == 0.25f);

    rig.click("viewport");
    rig.click("startColor");
    const Effect unpicked = rig.effect();
    rig.drag(rig.landmarks().at("startColor.picker").area.min + Vec2{100, 100}, {-200, -200});
    CHECK(toHex(rig.particles().startColor.base) == "FFFFFF");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.effect() == unpicked);
}

TEST_CASE("blends are chosen by name, or by their factors") {
    const Scratch home;
    Rig rig(home);
    rig.click("blend");
    rig.click("blend.Additive");
    CHECK(rig.particles().blend == kAdditiveBlend);
    rig.click("blend.factors");
    rig.click("blend.source");
    rig.click("blend.source.775");
    CHECK(rig.particles().blend == BlendPair{775, 1});
}

TEST_CASE("the texture picker offers shapes and image files") {
    const Scratch home;
    Rig rig(home);
    rig.click("texture");
    rig.click("shape.star");
    rig.click("viewport");
    rig.enter("texture.points", "7");
    CHECK(rig.layer().texture.recipe.shape == "star");
    CHECK(rig.layer().texture.recipe.points == 7);

    rig.click("texture");
    rig.click("texture.file");
    rig.enter("field", toText(dataPath("images/rgba8.png")));
    CHECK(rig.layer().texture.source == TextureSource::File);
    rig.click("texture.storage.embedded");
    CHECK(rig.layer().texture.source == TextureSource::Embedded);
    rig.menu("Layer", "extractTexture");
    rig.enter("field", "out");
    CHECK(readFile(home / "out.png") == readFile(dataPath("images/rgba8.png")));
}

TEST_CASE("a typed sum with no value changes nothing, and one that is too large is held to the limit") {
    const Scratch home;
    Rig rig(home);
    const Effect before = rig.effect();
    for (const char* typed : {"1/0", "sqrt(-1)", "t"}) rig.enter("speed", typed);
    CHECK(rig.effect() == before);
    rig.enter("speed", "2e9");
    CHECK(rig.particles().gravityMotion.speed.base == limits::kMagnitude);
}
