#include <thread>

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/io/typed_path.h"
#include "editor/actions/commands.h"
#include "editor/actions/file_actions.h"
#include "editor/actions/tab_actions.h"
#include "editor/state/run_marker.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

UserFolders foldersIn(const Scratch& home) { return {home / "config", home / "data"}; }

void setSpeed(Document& document, float speed, const char* label = "Change speed") {
    Layer layer = document.layer();
    layer.particles.gravityMotion.speed.base = speed;
    document.editLayer(label, layer);
}

float speedOf(const Document& document) { return document.layer().particles.gravityMotion.speed.base; }

void answer(Editor& editor, std::string_view label) {
    REQUIRE(!editor.dialogs.empty());
    const Question question = std::get<Question>(editor.dialogs.back());
    editor.dialogs.pop_back();
    const auto found = std::ranges::find(question.answers, label, &Answer::label);
    REQUIRE(found != question.answers.end());
    if (found->action) found->action();
}

// Leaves an autosave behind, as a crash would.
void editAndDie(const Scratch& home, const Path& file) {
    Editor editor(foldersIn(home));
    openFile(editor, file);
    setSpeed(editor.document(), 777);
    editor.advance(0.1f);
}

}  // namespace

TEST_CASE("a gesture is one undo step, and one that changes nothing is none") {
    Document document({.effect = newEffect()});
    History& history = document.history();
    for (const float speed : {120.f, 180.f, 240.f}) setSpeed(document, speed);
    history.endGesture();
    for (const float speed : {300.f, 240.f}) setSpeed(document, speed);
    history.undo();
    CHECK(speedOf(document) == 100);
    CHECK_FALSE(history.canUndo());
    CHECK_FALSE(document.isModified());
    history.redo();
    CHECK(speedOf(document) == 240);
    CHECK_FALSE(history.canRedo());
}

TEST_CASE("an edit past a limit is refused, and changes nothing") {
    Document document({.effect = preset("showcase")});
    Layer layer = document.layer();
    layer.particles.maxParticles = 4'000'000;
    CHECK_CONTAINS(errorOf([&] { document.editLayer("Change particles", layer); }), "the limit is 4000000");
    CHECK_FALSE(document.isModified());
}

TEST_CASE("zooming keeps the point under the pointer still") {
    View view;
    view.resize({800, 600}, 1);
    const Vec2 before = view.toWorld({100, 50});
    CHECK(before == Vec2{-300, 250});
    view.zoomAt({100, 50}, 3);
    CHECK((view.toWorld({100, 50}) - before).length() < 1e-3f);
    CHECK(view.camera().zoom == 3);
}

TEST_CASE("paths are understood as people type and paste them") {
    CHECK(resolveTypedPath(" ../b/x.plist\n", "/a/c") == "/a/b/x.plist");
    CHECK(resolveTypedPath("\"/my art/x.plist\"", "/a") == "/my art/x.plist");
    CHECK(resolveTypedPath("file:///my%20art/%E7%81%AB.plist", "/a") == toPath("/my art/火.plist"));
    CHECK(resolveTypedPath("~/x.plist", "/a") == platform::homeFolder() / "x.plist");
}

TEST_CASE("a name that is too long loses its middle, and no half of a letter") {
    const auto inBytes = [](std::string_view name, std::size_t most) {
        return shortened(name, [&](std::string_view shorter) { return shorter.size() <= most; });
    };
    CHECK(inBytes("explosion_02", 12) == "explosion_02");
    CHECK(inBytes("explosion_02", 9) == "exp…_02");
    CHECK(inBytes("爆炸特效之二", 14) == "爆…之二");
    CHECK(inBytes("explosion_02", 2).empty());
}

TEST_CASE("no two commands share an id or a shortcut") {
    std::vector<std::string_view> names;
    for (const Command& command : commands()) {
        names.push_back(command.id);
        names.insert(names.end(), command.shortcuts.begin(), command.shortcuts.end());
    }
    std::ranges::sort(names);
    CHECK(std::ranges::adjacent_find(names) == names.end());
}

TEST_CASE("a plist's background, seed and path are kept by the editor, not in the file") {
    const Scratch home;
    const Path file = home.copy("inputs/clean.plist");
    Effect edited;
    {
        Editor editor(foldersIn(home));
        openFile(editor, file);
        edited = editor.document().effect();
        edited.background = {1, 1, 1, 1};
        edited.scene = {true, true, {960, 640}, {Shared(decodeImage(readFile(dataPath("images/rgba8.png"))))}};
        edited.layers[0].seed = 5;
        edited.layers[0].path.shape = PathShape::Circle;
        editor.document().edit("Change", edited);
        save(editor);
        editor.storeSettings();
    }
    CHECK(readFile(file) == cleanPlist());
    Editor editor(foldersIn(home));
    CHECK(editor.settings.recentFiles == std::vector{file});
    openFile(editor, file);
    CHECK(editor.document().effect() == edited);
}

TEST_CASE("a plist that only darkens opens on grey, until the artist chooses a background") {
    const Scratch home;
    Effect shadow = newEffect();
    shadow.layers[0].particles.blend = {factor::kDestinationColor, factor::kZero};
    saveTo(shadow, home / "shadow.plist");
    {
        Editor editor(foldersIn(home));
        openFile(editor, home / "shadow.plist");
        Effect opened = editor.document().effect();
        CHECK(toHex(opened.background) == "808080");
        CHECK_FALSE(editor.document().isModified());
        opened.background = shadow.background;
        editor.document().edit("Change", opened);
        save(editor);
        editor.storeSettings();
    }
    Editor editor(foldersIn(home));
    openFile(editor, home / "shadow.plist");
    CHECK(toHex(editor.document().effect().background) == toHex(shadow.background));
}

TEST_CASE("damaged settings or a damaged preset do not stop the editor, and unknown settings are kept") {
    const Scratch home;
    home.write("config/settings.json", "{\"uiScale\": ");
    home.write("data/presets/bad.mote.json", "{");
    const Editor editor(foldersIn(home));
    CHECK_CONTAINS(editor.notice.text, "settings.json: line 1");
    CHECK_CONTAINS(std::get<Question>(editor.dialogs.back()).items.at(0), "bad.mote.json");

    const Path file = home.write("later.json", R"({"version": 1, "uiScale": 2, "theme": "light"})");
    saveSettings(loadSettings(file), file);
    CHECK_CONTAINS(readFile(file), R"("theme": "light")");
    CHECK(loadSettings(file).uiScale == 2);
}

TEST_CASE("recovered work saves back into its plist as a one-line change") {
    const Scratch home;
    const Path file = home.copy("inputs/clean.plist");
    editAndDie(home, file);
    Editor editor(foldersIn(home));
    offerRecovery(editor);
    answer(editor, "Recover");
    CHECK(editor.windowTitle() == "clean.plist * - Mote");
    save(editor);
    CHECK(changedLines(cleanPlist(), readFile(file)) == "\t<real>777</real>\n");
    editor.advance(0.1f);
    CHECK(listFolder(home / "data/autosave").empty());
}

TEST_CASE("a file that changed after the crash is noticed too") {
    const Scratch home;
    editAndDie(home, home.copy("inputs/clean.plist"));
    home.write("clean.plist", cleanPlist() + "\n");
    Editor editor(foldersIn(home));
    offerRecovery(editor);
    answer(editor, "Recover");
    save(editor);
    CHECK(std::get<Question>(editor.dialogs.back()).title == "Changed by another program");
}

TEST_CASE("unsaved work is offered until it is recovered or discarded") {
    const Scratch home;
    editAndDie(home, home.copy("inputs/clean.plist"));
    for (const char* choice : {"Not now", "Discard"}) {
        Editor editor(foldersIn(home));
        offerRecovery(editor);
        answer(editor, choice);
    }
    CHECK(listFolder(home / "data/autosave").empty());
}

TEST_CASE("the work of an editor that is still running is not offered to another") {
    const Scratch home;
    Editor running(foldersIn(home));
    setSpeed(running.document(), 5);
    running.advance(0.1f);
    for (int wait = 0; wait < 1000 && !contains(home.listing(), ".origin"); ++wait)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    REQUIRE(contains(home.listing(), ".mote.json"));
    Editor second(foldersIn(home));
    offerRecovery(second);
    CHECK(second.dialogs.empty());

    quit(running);
    answer(running, "Don't save");
    CHECK(listFolder(home / "data/autosave").empty());
}

TEST_CASE("an autosave that cannot be written says so") {
    const Scratch home;
    home.write("data/autosave", "a file where the folder should be");
    Editor editor(foldersIn(home));
    setSpeed(editor.document(), 5);
    editor.advance(0.1f);
    CHECK_CONTAINS(editor.notice.text, "Autosave is not working");
}

TEST_CASE("a dropped effect opens, and a dropped image becomes the texture") {
    const Scratch home;
    Editor editor(foldersIn(home));
    openDropped(editor, dataPath("formats/starling.pex"));
    CHECK(editor.windowTitle() == "starling.pex - Mote");
    openDropped(editor, dataPath("images/rgba.webp"));
    CHECK(editor.document().layer().texture.name == "rgba.webp");
    CHECK(editor.document().history().undoLabel() == "Change texture");
}

TEST_CASE("a window is never too small to use, nor larger than the screen at any scale") {
    CHECK(windowSizeFor({.windowWidth = 1, .windowHeight = 1}, {1920, 1080}, 1) == kSmallestWindowSize);
    CHECK(windowSizeFor({.windowWidth = 1500, .windowHeight = 3000}, {1920, 1080}, 1) == PixelSize{1500, 1080});
    CHECK(windowSizeFor({}, {3840, 2160}, 2) == windowSizeFor({}, {1920, 1080}, 1));
}

TEST_CASE("only an editor that did not close properly counts as a failed run") {
    const Scratch folder;
    RunMarker first(folder.path());
    RunMarker(folder.path()).remove();
    {
        const RunMarker killed(folder.path());
        CHECK_FALSE(killed.lastRunFailed());
    }
    RunMarker next(folder.path());
    CHECK(next.lastRunFailed());
    next.remove();
    first.remove();
    CHECK(folder.listing() == "");
}
