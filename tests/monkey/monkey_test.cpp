#include <random>

#include "editor/actions/commands.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

class Monkey {
public:
    Monkey(Rig& rig, unsigned seed) : rig_(rig), random_(seed) {}

    void act() {
        if (!rig_.editor.dialogs.empty() && reachesTheDisk(rig_.editor.dialogs.back())) return answerCarefully();
        switch (below(10)) {
            case 0: return rig_.clickAt(anywhere(), static_cast<ImGuiMouseButton>(below(3)));
            case 1: return rig_.drag(anywhere(), stroke(), static_cast<ImGuiMouseButton>(below(2)));
            case 2:
            case 3: return rig_.clickAt(control(), below(6) == 0 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
            case 4: return rig_.drag(control(), stroke());
            case 5:
                return rig_.hold(below(2) == 0 ? ImGuiMod_Ctrl : ImGuiMod_Shift,
                                 [&] { rig_.drag(control(), stroke()); });
            case 6: return below(60) == 0 ? typeAnExtremeCount() : pressAKey();
            case 7: return below(2) == 0 ? rig_.wheel(static_cast<float>(below(9)) - 4) : typeSomething();
            default: return runACommand();
        }
    }

private:
    // std::mt19937's numbers are the same everywhere, and the distributions' are not.
    std::size_t below(std::size_t limit) { return random_() % limit; }
    Vec2 anywhere() { return {static_cast<float>(below(1280)), static_cast<float>(below(720))}; }
    Vec2 stroke() { return (anywhere() - Vec2{640, 360}) * 0.2f; }

    Vec2 control() {
        std::vector<Vec2> places{anywhere()};
        for (const auto& [name, landmark] : rig_.landmarks()) {
            if (landmark.visible) places.push_back(landmark.area.center());
        }
        return places[below(places.size())];
    }

    static bool reachesTheDisk(const Dialog& dialog) {
        return std::holds_alternative<FileRequest>(dialog) || std::holds_alternative<ExportRequest>(dialog) ||
               std::holds_alternative<FlipbookRequest>(dialog);
    }

    // A random click could leave the scratch folder.
    void answerCarefully() {
        constexpr std::array kNames{"a", "b.plist", "c.pex", "dot.png", "clean.plist", "火"};
        if (below(3) > 0) rig_.enter("field", kNames[below(kNames.size())]);
        rig_.press(ImGuiKey_Escape);
    }

    void pressAKey() {
        constexpr std::array kKeys{ImGuiKey_Enter, ImGuiKey_Escape,  ImGuiKey_Tab,      ImGuiKey_Delete,
                                   ImGuiKey_Space, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
        const int letter = ImGuiKey_A + static_cast<int>(below(26));
        rig_.press(below(2) == 0 ? kKeys[below(kKeys.size())] : letter | (below(3) == 0 ? ImGuiMod_Ctrl : 0));
    }

    void typeSomething() {
        constexpr std::array kTexts{"0",   "-1",   "7",    "0.001", "250",     "nan",
                                    "1/0", "火花", "%s{}", "##",    "1000000", "1e9"};
        rig_.clickAt(control());
        if (rig_.editor.dialogs.empty() || !reachesTheDisk(rig_.editor.dialogs.back()))
            rig_.type(kTexts[below(kTexts.size())]);
        rig_.press(ImGuiKey_Enter);
    }

    void typeAnExtremeCount() {
        const auto field = rig_.landmarks().find("maxParticles");
        if (!rig_.editor.dialogs.empty() || field == rig_.landmarks().end() || !field->second.visible) return;
        rig_.enter("maxParticles", below(2) == 0 ? "1000000" : "3999000");
        // A few actions are enough, and each is slow.
        for (int i = 0; i < 3; ++i) act();
        if (rig_.editor.dialogs.empty()) rig_.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    }

    void runACommand() {
        if (rig_.editor.dialogs.empty()) runCommand(rig_.editor, commands()[below(commands().size())]);
        rig_.frames(2);
    }

    Rig& rig_;
    std::mt19937 random_;
};

void closeDialogs(Rig& rig) {
    for (int i = 0; i < 3 || !rig.editor.dialogs.empty(); ++i) rig.press(ImGuiKey_Escape);
}

// By the keyboard, in the current tab. Returns the steps undone.
int undoEverything(Rig& rig) {
    int steps = 0;
    for (; rig.editor.document().history().canUndo(); ++steps) {
        REQUIRE(steps < 5000);
        rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    }
    return steps;
}

}  // namespace

TEST_CASE("thousands of random actions bring no crash and no ImGui error, and can all be undone") {
    const char* chosen = std::getenv("MOTE_MONKEY_SEED");
    const Scratch home;
    home.copy("inputs/clean.plist");
    home.write("dot.png", readFile(dataPath("images/rgba8.png")));
    Rig rig(home);
    Monkey monkey(rig, chosen ? static_cast<unsigned>(std::stoul(chosen)) : 1);
    // An open effect is known by its document's address until another takes that place, which resets its history.
    std::map<const Tab*, Effect> firsts;
    int undone = 0;
    // Any new command changes the whole walk, so one that has made few edits goes on.
    for (int round = 0; round < (undone > 100 ? 10 : 20); ++round) {
        // Some rounds start on keys, groups, paths and phases.
        if (round % 2 == 1) {
            rig.drop(home.write(fmt::format("directed-{}.mote.json", round),
                                readFile(dataPath("versions/2-extended.mote.json"))));
            rig.editor.settings.showsTimeline = true;
        }
        for (int action = 0; action < 300; ++action) {
            std::erase_if(firsts, [&](const auto& entry) {
                return std::ranges::none_of(rig.editor.tabs(), [&](const Tab& tab) { return &tab == entry.first; });
            });
            for (const Tab& tab : rig.editor.tabs()) {
                if (tab.document.history().size() == 1 || !firsts.contains(&tab)) firsts[&tab] = tab.document.saved();
            }
            monkey.act();
        }
        closeDialogs(rig);
        for (Tab& tab : rig.editor.tabs()) {
            rig.editor.switchTo(tab);
            undone += undoEverything(rig);
            if (firsts.contains(&tab) && tab.document.history().size() > 1) CHECK(rig.effect() == firsts[&tab]);
        }
    }
    CHECK(undone > 100);
}
