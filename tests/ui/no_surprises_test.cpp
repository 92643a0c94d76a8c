// What the editor must never do to an artist: freeze, move things under the pointer, or miss a change on the disk.

#include <imgui_internal.h>

#include "core/analysis/survey.h"
#include "editor/actions/export_actions.h"
#include "editor/actions/file_actions.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

void openLayers(Rig& rig, int count) {
    Effect effect = newEffect();
    for (int id = 2; id <= count; ++id)
        effect.layers.push_back({.id = id, .name = fmt::format("L{}", id), .texture = effect.layers[0].texture});
    rig.editor.show(Document({.effect = effect}));
    rig.settle();
}

std::string withSpeed(int speed) { return cleanPlistWith(fmt::format("<key>speed</key><real>{}</real>", speed)); }

}  // namespace

TEST_CASE("millions of particles are stepped on another thread, the stage says so, and undo takes no step of theirs") {
    const Scratch home;
    Rig rig(home);
    const Effect before = rig.effect();
    rig.enter("maxParticles", "3999000");
    REQUIRE(rig.editor.playback().isHeavy());
    const int frame = rig.editor.playback().frame();
    while (rig.editor.playback().frame() < frame + 3) rig.frames();
    CHECK_THROWS_AS(rig.editor.playback().player(), std::out_of_range);
    CHECK(rig.editor.playback().count(0) > 10'000);
    CHECK_CONTAINS(rig.words(), "Playing slowly");

    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.effect() == before);
    CHECK(rig.editor.playback().player().count() < 1000);
}

TEST_CASE("a heavy effect is surveyed on another thread, and the view then fits it") {
    const Scratch home;
    Rig rig(home);
    Effect effect = newEffect();
    effect.layers[0].particles.maxParticles = 20'000;
    effect.layers[0].particles.lifespan = {6, 0};
    effect.layers[0].particles.extensions.formulas.x = "sin(t) + cos(t) + sin(2 * t) + cos(2 * t)";
    effect.layers[0].particles.extensions.emission.warmUp = 1;
    REQUIRE_FALSE(isQuickToSurvey(effect));
    const Tab& tab = rig.editor.show(Document({.effect = effect}));
    CHECK(tab.bounds() != survey(effect).bounds);
    rig.settle();
    CHECK(tab.bounds() == survey(effect).bounds);
}

TEST_CASE("after an unclean exit, the same files are opened only if the artist agrees") {
    const Scratch home;
    Rig rig(home);
    rig.editor.settings.openFiles = {home.copy("inputs/clean.plist")};
    reopenFiles(rig.editor, true);
    rig.frames(3);
    CHECK_CONTAINS(rig.question(), "clean.plist");
    CHECK(rig.editor.document().path().empty());
    rig.click("button.Open them");
    CHECK(rig.editor.document().title() == "clean.plist");
}

TEST_CASE("an unedited file reloads when it changes, an edited one does not, and a deleted one counts as unsaved") {
    const Scratch home;
    Rig rig(home);
    const Path file = home.write("a.plist", withSpeed(1));
    rig.drop(file);
    const auto speedAfter = [&](std::string text) {
        home.write("a.plist", std::move(text));
        rig.frames(40);
        return rig.particles().gravityMotion.speed.base;
    };
    CHECK(speedAfter(withSpeed(22)) == 22);
    CHECK(speedAfter("<plist><dict><key>an") == 22);
    CHECK(rig.question() == "");

    std::filesystem::remove(file);
    rig.frames(40);
    CHECK(rig.editor.document().isModified());
    CHECK(speedAfter(withSpeed(333)) == 333);
    CHECK_FALSE(rig.editor.document().isModified());

    rig.enter("angle", "5");
    CHECK(speedAfter(withSpeed(4444)) == 333);
}

TEST_CASE("a batch has a tick and pictures for each file, and can be taken back") {
    const Scratch home;
    const std::string faulty = readFile(dataPath("inputs/decimal_comma.plist"));
    for (const char* name : {"fx/a.plist", "fx/b.plist", "fx/c.plist"}) home.write(name, faulty);
    Rig rig(home);
    rig.drop(home / "fx");
    rig.settle();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_A);
    rig.command("Fix the problems…");
    rig.settle();
    CHECK(rig.shows("comparison.after"));
    const std::array<Effect, 2> pictures = std::get<BatchRequest>(rig.editor.dialogs.back()).pictures.value();
    CHECK(pictures[0].layers[0].particles == openText(faulty).effect.layers[0].particles);
    CHECK(pictures[1].layers[0].particles != pictures[0].layers[0].particles);
    rig.click("batch.tick.b.plist");
    rig.click("button.Write");
    rig.settle();
    CHECK(readFile(home / "fx/a.plist") != faulty);
    CHECK(readFile(home / "fx/b.plist") == faulty);

    home.write("fx/c.plist", withSpeed(7));
    rig.click("undoBatch");
    rig.settle();
    CHECK(readFile(home / "fx/a.plist") == faulty);
    CHECK(readFile(home / "fx/c.plist") == withSpeed(7));
    CHECK_CONTAINS(rig.question(), "c.plist: another program changed it meanwhile");
}

TEST_CASE("relinking a file that names no image says that") {
    const Scratch home;
    home.write("fx/a.plist", flatFormat("plist").change(cleanPlist(), {{"textureFileName", std::nullopt},
                                                                       {"textureImageData", std::nullopt}}));
    Rig rig(home);
    rig.drop(home / "fx");
    rig.settle();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_A);
    rig.command("Relink missing");
    rig.press(ImGuiKey_Enter);
    rig.settle();
    CHECK_CONTAINS(rig.question(), "it names no image to look for");
}

TEST_CASE("both lists scroll to the selected layer, the properties name it, and the timeline can be made taller") {
    const Scratch home;
    Rig rig(home);
    openLayers(rig, 12);
    rig.press(ImGuiKey_T);
    for (int i = 0; i < 12; ++i) {
        rig.press(ImGuiKey_Tab);
        INFO(rig.layer().name);
        CHECK(rig.landmarks().at("layer." + rig.layer().name).visible);
        CHECK(rig.landmarks().at("timeline.row." + rig.layer().name).visible);
        CHECK(rig.shows("properties.layer." + rig.layer().name));
    }
    const auto rowsInSight = [&] {
        return std::ranges::count_if(rig.landmarks(), [](const auto& entry) {
            return entry.first.starts_with("timeline.row.") && entry.second.visible;
        });
    };
    CHECK(rowsInSight() == 6);
    rig.drag("splitter.timeline", {0, -200});
    CHECK(rowsInSight() == 12);
}

TEST_CASE("problems never move the ruler, and wait while the pointer is on the stage") {
    const Scratch home;
    Rig rig(home);
    const Rect ruler = rig.landmarks().at("timeline.ruler").area;
    const Rect stage = rig.landmarks().at("viewport").area;
    rig.moveTo({stage.center().x, stage.max.y - 10});
    rig.drop(home.copy("inputs/decimal_comma.plist"));
    rig.settle();
    CHECK(rig.landmarks().at("viewport").area == stage);
    CHECK(rig.shows("problems.show"));

    rig.moveTo(ruler.center());
    rig.frames(4);
    CHECK(rig.shows("fix.misread-number.0"));
    CHECK(rig.landmarks().at("timeline.ruler").area == ruler);
}

TEST_CASE("a second click does not apply the fix that has come under the pointer") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("a.plist", cleanPlistWith("<key>speed</key><real>1,5</real><key>angle</key><real>2,5</real>")));
    rig.settle();
    const Vec2 first = rig.find("fix.misread-number.0");
    for (int click = 0; click < 2; ++click) {
        rig.clickAt(first);
        rig.settle();
    }
    CHECK(rig.editor.document().history().size() == 2);
}

TEST_CASE("a feature is found by its name before its help") {
    const Scratch home;
    Rig rig(home);
    rig.click("features");
    rig.type("Drag");
    rig.press(ImGuiKey_Enter);
    REQUIRE(featuresOf(rig.layer()).size() == 1);
    CHECK(featuresOf(rig.layer())[0]->label == "Drag");
}

TEST_CASE("problems that are listed follow a change of language") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("a.plist", readFile(dataPath("reports/atlas-frame/rain.plist"))));
    rig.settle();
    CHECK_CONTAINS(rig.editor.tab().analysis.problems().at(0).message, "was not found");
    rig.editor.settings.language = "zh-CN";
    rig.settle();
    CHECK_FALSE(contains(rig.editor.tab().analysis.problems().at(0).message, "was not found"));
}

TEST_CASE("many tabs keep a readable width, and the rest are in a list") {
    const Scratch home;
    Rig rig(home);
    for (int i = 0; i < 14; ++i) rig.drop(home.write(fmt::format("coins{}.plist", i), cleanPlist()));
    CHECK(rig.landmarks().at("tab.coins13.plist").area.size().x >= 110);
    CHECK_FALSE(rig.shows("tab.coins0.plist"));
    rig.click("allTabs");
    rig.click("allTabs.coins0.plist");
    CHECK(rig.editor.document().title() == "coins0.plist");
    CHECK(rig.shows("tab.coins0.plist"));
}

TEST_CASE("in an endless effect the playhead comes round again") {
    const Scratch home;
    Rig rig(home);
    const auto playheadAt = [&](int frame) {
        rig.editor.playback().stepBy(frame - rig.editor.playback().frame());
        rig.settle();
        return rig.landmarks().at("timeline.playhead").area.min.x;
    };
    CHECK(playheadAt(720) == playheadAt(120));
}

TEST_CASE("menus work from the keyboard, and keep their keys from the stage") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiKey_F10);
    CHECK(rig.shows("menu.new"));
    rig.press(ImGuiKey_DownArrow);
    rig.press(ImGuiKey_RightArrow);
    CHECK(rig.shows("menu.undo"));
    rig.press(ImGuiKey_Escape);
    CHECK_FALSE(rig.shows("menu.undo"));

    rig.press(ImGuiKey_F10);
    for (int i = 0; i < 2; ++i) rig.press(ImGuiKey_DownArrow);
    rig.press(ImGuiKey_Enter);
    REQUIRE(rig.editor.dialogs.size() == 1);
    CHECK(std::holds_alternative<FileRequest>(rig.editor.dialogs.front()));
    CHECK(rig.editor.playback().isPlaying());
}

TEST_CASE("the file dialog completes names, makes folders and shows images") {
    const Scratch home;
    home.write("artwork/spark-a.png", readFile(dataPath("images/rgba8.png")));
    home.write("artwork/spark-b.png", readFile(dataPath("images/grey8.png")));
    Rig rig(home);
    rig.menu("Layer", "chooseImage");
    rig.type("Art");
    rig.press(ImGuiKey_Tab);
    rig.press(ImGuiKey_Enter);
    rig.settle();
    CHECK(rig.shows("thumbnail.spark-b.png"));
    rig.type("s");
    rig.press(ImGuiKey_Tab);
    rig.type("b");
    rig.press(ImGuiKey_Tab);
    rig.press(ImGuiKey_Enter);
    CHECK(rig.layer().texture.name == "spark-b.png");

    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    rig.click("button.New folder");
    rig.type("火花");
    rig.click("button.New folder");
    rig.press(ImGuiKey_Enter);
    CHECK(isFile(home / "火花/fire.mote.json"));
}

TEST_CASE("a dialog that opens by itself keeps the window drawing until it has its size") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiKey_Space);
    while (rig.isAnimating()) rig.frames();
    rig.editor.ask(Question{.title = "A", .text = "B", .items = {"1", "2", "3"}});
    do rig.frames();
    while (rig.isAnimating());
    CHECK(rig.landmarks().at("button.OK").visible);
}

TEST_CASE("the flipbook dialog shows no figure of the last effect's") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.settle();
    CHECK_FALSE(contains(rig.words(), "Automatic"));
    rig.press(ImGuiKey_Escape);
    rig.click("preset.embers");
    rig.editor.ask(FlipbookRequest{"b.png"});
    CHECK_CONTAINS(rig.words(), "Automatic");
}

TEST_CASE("a shrunken picture is drawn without ImGui's own sampler") {
    const Scratch home;
    Rig rig(home);
    rig.find("section.Texture");
    rig.wheel(-5);
    const auto isCallback = [](const ImDrawCmd& command) { return command.UserCallback != nullptr; };
    CHECK(std::ranges::any_of(ImGui::GetDrawData()->CmdLists, [&](const ImDrawList* list) {
        return std::ranges::any_of(list->CmdBuffer, isCallback);
    }));
}

TEST_CASE("a large effect's export is planned on another thread, also when it is repeated") {
    const Scratch home;
    Rig rig(home);
    openLayers(rig, 30);
    chooseExport(rig.editor);
    CHECK(std::get<ExportRequest>(rig.editor.dialogs.back()).isPlanning());
    rig.settle();
    rig.click("button.Export");
    rig.enter("speed", "61");
    rig.press(ImGuiKey_F6);
    rig.settle();
    CHECK(rig.editor.dialogs.empty());
    CHECK(loadEffect(home / "untitled-l30.plist").effect.layers[0].particles.gravityMotion.speed.base == 61);
}
