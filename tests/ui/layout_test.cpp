#include <regex>

#include "core/base/text.h"
#include "editor/state/languages.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

// Shows each panel, menu and dialog in turn, and calls `look` at each.
void tour(Rig& rig, const Scratch& home, const Action& look) {
    const auto visit = [&](const Action& open) {
        open();
        rig.frames(2);
        look();
        rig.press(ImGuiKey_Escape);
    };
    rig.press(ImGuiKey_T);
    for (const char* menu : {"File", "Edit", "Layer", "Playback", "View", "Game", "Help"})
        visit([&] { rig.click(fmt::format("menu.{}", menu)); });
    for (const char* control :
         {"features", "export", "startColor.variance", "blend.factors", "texture", "playSpeed", "preview.engine"})
        visit([&] { rig.click(control); });
    for (const ImGuiKeyChord keys : {ImGuiKeyChord{ImGuiKey_F1}, ImGuiMod_Ctrl | ImGuiKey_K, ImGuiMod_Ctrl | ImGuiKey_B,
                                     ImGuiMod_Ctrl | ImGuiKey_O, ImGuiMod_Ctrl | ImGuiKey_S})
        visit([&] { rig.press(keys); });
    for (const Property& property : properties()) {
        if (!property.isFeature() || !property.appliesTo(rig.layer())) continue;
        visit([&] { rig.command(std::string(property.label) + " add a feature"); });
        rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    }
    rig.press(ImGuiKey_D);
    rig.press(ImGuiKey_C);
    for (const char* page : {"page.history", "page.game", "page.effect"}) visit([&] { rig.click(page); });
    home.copy("inputs/file_vs_embedded.png");
    for (const char* name : {"file_vs_embedded", "short_burst", "decimal_comma"})
        visit([&] { rig.drop(home.copy(fmt::format("inputs/{}.plist", name))), rig.settle(); });
    visit([&] { rig.drop(home.path()), rig.settle(); });
    visit([&] { rig.click("file.decimal_comma.plist"), rig.click("folder.actions"); });
}

void checkNothingIsCut(Rig& rig) {
    for (const auto& entry : rig.landmarks()) {
        INFO(entry.first);
        CHECK_FALSE(entry.first.starts_with("clipped."));
        if (entry.first.starts_with("handle.") || !entry.second.visible) continue;
        CHECK(entry.second.area.min.x >= entry.second.pane.min.x - 1);
        CHECK(entry.second.area.max.x <= entry.second.pane.max.x + 1);
    }
}

std::set<std::string> wordsIn(const std::string& text) {
    static const std::regex kWord("[A-Za-z]{3,}");
    return {std::sregex_token_iterator(text.begin(), text.end(), kWord), std::sregex_token_iterator()};
}

// Those that the catalogue translates wherever they stand.
const std::set<std::string>& englishOnlyWords() {
    static const std::set<std::string> kWords = [] {
        std::set<std::string> words;
        for (const auto& entry : *catalogueOf("zh-CN")) words.merge(wordsIn(entry.first));
        for (const auto& entry : *catalogueOf("zh-CN")) {
            for (const std::string& word : wordsIn(entry.second)) words.erase(word);
        }
        return words;
    }();
    return kWords;
}

void checkNoEnglish(Rig& rig) {
    // Names, paths, keys and code.
    const std::set<std::string> verbatim = wordsIn(
        "Flames Sparks Delete Home fire clean decimal comma data config settings embedded short burst file layer where "
        "flame flipbook test tests auto effect create life scene");
    static const std::regex kComment("// .*");
    std::string english;
    for (const std::string& word : wordsIn(std::regex_replace(rig.words(), kComment, "")))
        english += englishOnlyWords().contains(word) && !verbatim.contains(word) ? word + ' ' : "";
    CHECK(english == "");
}

}  // namespace

TEST_CASE("no control or label is cut off, at 1280x720 and at double scale, in either language") {
    for (const auto& [language, scale] : {std::pair("en", 1.f), {"en", 2.f}, {"zh-CN", 1.f}, {"zh-CN", 2.f}}) {
        const Scratch home;
        Rig rig(home, ImVec2(1280, 720) * scale, scale);
        rig.menu("View", "Language");
        rig.click(fmt::format("language.{}", language));
        const bool chinese = std::string_view(language) != "en";
        CHECK(contains(rig.words(), "文件") == chinese);
        CHECK(rig.landmarks().at("viewport").area.size().x > 640 * scale);
        CHECK(rig.landmarks().at("speed").area.size().y == 23 * scale);
        tour(rig, home, [&] {
            checkNothingIsCut(rig);
            if (chinese) checkNoEnglish(rig);
        });
    }
}
