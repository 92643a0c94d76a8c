#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

struct WithSystemDialogs {
    WithSystemDialogs() {
        rig.editor.desktop.showFileDialog = [this](const platform::FileDialog& dialog) {
            asked.push_back(dialog);
            return answer;
        };
    }

    void press(ImGuiKeyChord chord) {
        rig.press(chord);
        rig.frames(3);
    }

    Scratch home;
    Rig rig{home};
    std::vector<platform::FileDialog> asked;
    std::optional<platform::FileChoice> answer;
};

}  // namespace

TEST_CASE_FIXTURE(WithSystemDialogs, "the system's save dialog gives a name the extension of the type chosen") {
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    REQUIRE(asked.size() == 1);
    CHECK(rig.editor.dialogs.empty());
    CHECK(rig.editor.document().path().empty());
    const platform::FileDialog dialog = asked[0];
    CHECK(dialog.kind == platform::FileDialog::Kind::Save);
    CHECK(dialog.name == "fire");
    CHECK(dialog.types.at(dialog.type).patterns == "*.mote.json");

    answer = {home / "火焰 1.5", dialog.type};
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(rig.editor.document().path() == home / "火焰 1.5.mote.json");

    answer = {home / "half.json", dialog.type};
    press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S);
    CHECK(rig.editor.document().path() == home / "half.mote.json");

    answer = {home / "typed.PLIST", dialog.type};
    press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S);
    CHECK(readFile(home / "typed.PLIST").starts_with("<?xml"));
}

TEST_CASE_FIXTURE(WithSystemDialogs, "a file and a folder open through the system's dialogs") {
    answer = {home.write("art/a.plist", cleanPlist()), 0};
    press(ImGuiMod_Ctrl | ImGuiKey_O);
    CHECK_CONTAINS(asked.at(0).types.at(0).patterns, "*.plist");
    CHECK(rig.editor.document().path() == answer->path);

    answer = {home / "art", 0};
    press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_O);
    CHECK(asked.at(1).kind == platform::FileDialog::Kind::Folder);
    CHECK(rig.editor.showsFolder);
}

TEST_CASE("Show in folder hands the open file to the file manager") {
    const Scratch home;
    Rig rig(home);
    std::vector<Path> shown;
    bool starts = true;
    rig.editor.desktop.showInFolder = [&](const Path& file) {
        shown.push_back(file);
        return starts;
    };
    const Path file = home.write("a.plist", cleanPlist());
    rig.drop(file);
    rig.command("Show in folder");
    CHECK(shown == std::vector{file});
    starts = false;
    rig.command("Show in folder");
    CHECK_CONTAINS(rig.words(), "No file manager could be started");
}
