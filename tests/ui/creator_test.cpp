// Working in a Cocos Creator project, by mouse and keys alone.

#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/creator_project.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string uuidOf(const Path& meta) { return parseJson(readFile(meta))["uuid"]; }

}  // namespace

TEST_CASE("a folder of prefabs outside a project is shown as Creator plays them") {
    const Scratch home;
    const Scratch folder;
    writeFile(folder / "torch.prefab", torchPrefab());
    Rig rig(home);
    REQUIRE(rig.editor.settings.engine == kCocos2dX);
    rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_O);
    rig.enter("field", toText(folder.path()));
    rig.settle();
    REQUIRE(rig.editor.folder->entries().size() == 1);
    CHECK(rig.editor.folder->entries().begin()->second.effect.value().target == kCreator);
}

TEST_CASE("walk-through: in a Cocos Creator project") {
    const Scratch home;
    const CreatorProject project;
    project.write("library/ab/copy.plist", cleanPlist());
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_O);
    rig.enter("field", toText(project.path()));
    rig.settle();
    CHECK_CONTAINS(rig.words(), "3 effects");
    for (const auto& [file, entry] : rig.editor.folder->entries()) {
        CHECK(entry.effect.value().target == kCreator);
        CHECK(entry.effect.value().layers[0].texture.image);
    }

    rig.doubleClick("file.assets/prefabs/torch.prefab");
    CHECK(rig.editor.tab().engine() == kCreator);
    rig.enter("speed", "150");
    rig.enter("startColor.hex", "FF803C");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(changedLines(torchPrefab(), readFile(project.torch())) == "  \"speed\": 150,\n   \"g\": 128,\n");

    rig.click("tab.folder");
    rig.doubleClick("file.assets/fx/spray.plist");
    rig.settle();
    CHECK_CONTAINS(rig.words(), "assets/prefabs/spray.prefab names this plist");
    rig.click("problem.otherFile");
    CHECK(rig.editor.document().title() == "spray.prefab");
    CHECK(rig.particles().gravityMotion.speed.base == 400);

    for (const char* name : {"preset.meteor", "preset.smoke"}) {
        rig.click(name);
        rig.settle();
        CHECK(rig.editor.tab().engine() == kCreator);
        CHECK(rig.editor.tab().analysis.problems().empty());
    }
    // Creator 2.4 has the same random numbers, and exact colours.
    Effect exact = preset("smoke");
    exact.target = kCreator2;
    const auto picture = [](const Effect& effect) { return pictureOf(effect, 240, {256, 256}, {0, 100}); };
    CHECK(pixelsDiffering(picture(rig.editor.tab().played()), pictureOf({}, 0, {256, 256}, {}), 48) > 3000);
    CHECK(pixelsDiffering(picture(rig.editor.tab().played()), picture(exact), 48) < 100);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    CHECK(rig.shows("comparison.game"));
    CHECK(rig.shows("writes.smoke.prefab"));
    rig.click("button.Export");
    const Path prefab = project / "assets/smoke.prefab";
    const Loaded first = loadEffect(prefab);
    CHECK(listed(first.findings) == "");
    const std::string uuid = uuidOf(project / "assets/smoke.prefab.meta");
    const std::string files = project.listing();

    rig.enter("speed", "61");
    rig.command("export again");
    const Effect second = loadEffect(prefab).effect;
    CHECK(second.layers.back().particles.gravityMotion.speed.base == 61);
    CHECK(uuidOf(project / "assets/smoke.prefab.meta") == uuid);
    CHECK(second.layers[0].texture.reference.uuid == first.effect.layers[0].texture.reference.uuid);
    CHECK(project.listing() == files);
}

TEST_CASE("the chosen engine is saved, and an export can follow every save, also after a restart") {
    const Scratch home;
    {
        Rig rig(home);
        rig.click("preset.smoke");
        rig.click("preview.engine");
        rig.click("engine.creator");
        rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
        rig.enter("field", toText(home / "smoke.mote.json"));
        CHECK_FALSE(rig.editor.document().isModified());
        CHECK(loadEffect(home / "smoke.mote.json").effect.target == kCreator);

        rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
        rig.click("export.onSave");
        rig.click("button.Export");
        rig.frames(2);
    }
    Rig rig(home);
    rig.drop(home / "smoke.mote.json");
    rig.settle();
    CHECK(rig.editor.tab().engine() == kCreator);
    CHECK(rig.editor.tab().analysis.problems().empty());
    rig.enter("speed", "62");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(rig.question() == "");
    CHECK(loadEffect(home / "smoke.prefab").effect.layers.back().particles.gravityMotion.speed.base == 62);
}

TEST_CASE("Relink takes another effect's image") {
    const Scratch home;
    home.write("other.plist", cleanPlist());
    Rig rig(home);
    rig.drop(home.write("rain.plist", readFile(dataPath("reports/atlas-frame/rain.plist"))));
    rig.settle();
    rig.click("button.Relink…");
    rig.enter("field", "other.plist");
    CHECK(rig.layer().texture.image->rgba == openText(cleanPlist()).effect.layers[0].texture.image->rgba);
}

TEST_CASE("for Creator, an effect that its own emitters cannot play is exported with Mote's runtime") {
    const Scratch home;
    Rig rig(home);
    home.write("game/package.json", "{}");
    const auto exportFor = [&](const char* name) {
        rig.click(fmt::format("preset.{}", name));
        rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
        rig.click("export.engine");
        rig.click("engine.creator");
        rig.enter("field", toText(home / "game/assets/fx" / name));
        rig.settle();
        if (!rig.editor.dialogs.empty()) rig.click("button.Export");
        return toText(rig.editor.document().exports.path.filename());
    };
    CHECK(exportFor("sparks") == "sparks.prefab");
    CHECK_FALSE(pathExists(home / "game/assets/mote"));
    CHECK(exportFor("fireworks") == "fireworks.mote.prefab");
    CHECK(rig.editor.document().exports.losses.empty());
    CHECK(isFile(home / "game/assets/mote/MoteEffect.ts"));

    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.click("export.engine");
    rig.click("engine.runtime");
    rig.settle();
    rig.click("button.Export");
    CHECK(isFile(home / "game/assets/fx/fireworks.motefx"));
}
