#include "core/io/sprite_sheet.h"
#include "core/transform/nearest_plain.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

void bakeSmall(Rig& rig, const std::string& name) {
    useOpenGl();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.type(name);
    rig.enter("bake.length", "0.5");
    rig.enter("bake.width", "32");
    rig.enter("bake.height", "32");
    rig.settle();
    rig.click("button.Export");
}

}  // namespace

TEST_CASE("an export asks before it replaces a flipbook, or another effect's export") {
    const Scratch home;
    Rig rig(home);
    bakeSmall(rig, "fire.png");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.press(ImGuiKey_Enter);
    CHECK_CONTAINS(rig.question(), "fire.plist");
    rig.press(ImGuiKey_Escape);
    CHECK(isSpriteSheet(readFile(home / "fire.plist")));

    for (const char* name : {"sparks", "fallen-leaves"}) {
        rig.click(fmt::format("preset.{}", name));
        rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
        rig.enter("field", "both.plist");
    }
    CHECK_CONTAINS(rig.question(), "both.plist");
}

TEST_CASE("Export again bakes again after a bake, and each effect has its own bake settings") {
    const Scratch home;
    Rig rig(home);
    bakeSmall(rig, "fire.png");
    const std::string before = readFile(home / "fire.png");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.enter("bake.width", "16");
    rig.click("button.Cancel");
    rig.enter("speed", "200");
    rig.press(ImGuiKey_F6);
    rig.settle();
    CHECK(rig.editor.dialogs.empty());
    CHECK((readFile(home / "fire.png") != before));
    CHECK(SpriteSheet(home / "fire.plist").frames().at(0).original == PixelSize{32, 32});

    rig.click("preset.sparks");
    CHECK(rig.editor.document().exports.bake == BakeSettings{});
}

TEST_CASE("a solo layer is no part of a bake") {
    const Scratch home;
    Rig rig(home);
    rig.click("preset.torch");
    bakeSmall(rig, "all.png");
    const std::string all = readFile(home / "all.png");
    rig.press(ImGuiKey_S);
    REQUIRE(rig.editor.tab().preview.soloLayer);
    bakeSmall(rig, "solo.png");
    CHECK((readFile(home / "solo.png") == all));
}

TEST_CASE("an export asks before it replaces its own source, and nothing replaces another tab's file") {
    const Scratch home;
    const Path source = home.copy("inputs/clean.plist");
    const std::string before = readFile(source);
    Rig rig(home);
    rig.drop(source);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.enter("field", "clean.plist");
    CHECK_CONTAINS(rig.question(), "Replace what is there?");
    rig.press(ImGuiKey_Escape);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    rig.enter("field", "clean.plist");
    CHECK_CONTAINS(rig.question(), "open in another tab");
    CHECK(readFile(source) == before);
}

TEST_CASE("an effect with no texture is neither exported nor baked, and both dialogs offer to relink it") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.copy("formats/scene.json"));
    for (const ImGuiKey key : {ImGuiKey_E, ImGuiKey_B}) {
        rig.press(ImGuiMod_Ctrl | key);
        rig.settle();
        CHECK(rig.shows("problem"));
        CHECK_CONTAINS(rig.words(), "is missing or damaged.");
        rig.press(ImGuiKey_Enter);
        CHECK(rig.editor.dialogs.size() == 1);
        rig.press(ImGuiKey_Escape);
    }
}

TEST_CASE("the engine beside the stage shows its own problems, fits in the view, and plays the export") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.copy("inputs/embedded_tiff.plist"));
    rig.press(ImGuiKey_E);
    rig.click("preview.other");
    rig.click("engine.axmol");
    rig.settle();
    CHECK(rig.editor.tab().analysis.problems().empty());
    CHECK_CONTAINS(rig.words(), "is a TIFF");

    rig.drop(home.copy("inputs/y_flipped_minus1.plist"));
    rig.press(ImGuiKey_E);
    rig.scrubTo(45);
    const View& view = rig.editor.view();
    for (const Playback::Picture& running : rig.editor.playback().draw()) {
        const float y = view.toPixel(quadsOf(running.list).at(0).center).y;
        CHECK((y > 0 && y < view.size().y));
    }

    rig.click("preset.blizzard");
    rig.press(ImGuiKey_E);
    rig.scrubTo(60);
    CHECK((bitsOf(quadsOf(rig.editor.playback().draw()[1].list)) == bitsOf(quadsAt(nearestPlain(rig.effect()), 60))));
}
