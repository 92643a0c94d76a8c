#include "editor/state/languages.h"

#include <regex>
#include <set>

#include "core/io/presets.h"
#include "core/io/text/text_encoding.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// The string literals of a source file, with adjacent ones joined.
std::vector<std::string> literalsIn(std::string_view source) {
    std::vector<std::string> literals;
    bool joins = false;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const std::string_view rest = source.substr(i);
        if (rest.starts_with("//") || rest.starts_with("#include") || rest.starts_with("static_assert")) {
            i = source.find('\n', i);
        } else if (rest.starts_with("R\"(")) {
            i = source.find(")\"", i) + 1;
        } else if (rest[0] == '"') {
            if (!std::exchange(joins, true)) literals.emplace_back();
            for (++i; source[i] != '"'; ++i) literals.back() += source[source[i] == '\\' ? ++i : i];
        } else if (rest[0] != ' ' && rest[0] != '\n') {
            joins = false;
            if (rest.starts_with("'\"'")) i += 2;
        }
    }
    return literals;
}

// Words for people start with a capital, or have a blank beside a word. Ids, keys and markup do not.
bool isProse(const std::string& text) {
    static const std::regex kPlaceholder(R"(\{[^}]*\})");
    static const std::regex kWords("^[A-Z][a-z]+(…|[.,:-].*)?$|[A-Za-z]{2,}[,:]? | [A-Za-z]{2,}");
    return !text.starts_with('<') && std::regex_search(std::regex_replace(text, kPlaceholder, "0"), kWords);
}

std::set<std::string> englishTexts() {
    // Too short to be told from ids.
    std::set<std::string> texts{"OK", "at", "from", "to"};
    // The runtime's C interface speaks to programmers, in English.
    for (const char* room : {"core", "editor", "runtime/game"}) {
        for (const Path& file : listFilesBelow(sourceFolder() / room)) {
            // Code, and the system's names for its folders, fonts and commands.
            if (std::set<Path>{"game_code.cpp", "CMakeLists.txt"}.contains(file.filename())) continue;
            if (file.parent_path().filename() == "platform") continue;
            std::ranges::copy_if(literalsIn(readFile(file)), std::inserter(texts, texts.end()), isProse);
        }
    }
    for (const PresetLabel& preset : presetsByCategory()) texts.insert({preset.title, preset.category});
    return texts;
}

// Each one's format, in the order of the arguments.
std::map<int, std::string> placeholdersOf(const std::string& text) {
    static const std::regex kPlaceholder(R"(\{(\d*)((?:[^{}]|\{\d*\})*)\})");
    static const std::regex kNested(R"(\{\d*\})");
    std::map<int, std::string> found;
    int next = 0;
    for (auto match = std::sregex_iterator(text.begin(), text.end(), kPlaceholder); match != std::sregex_iterator();
         ++match)
        found[match->length(1) > 0 ? std::stoi(match->str(1)) : next++] =
            std::regex_replace(match->str(2), kNested, "{}");
    return found;
}

}  // namespace

TEST_CASE("every text for people has a Chinese translation, and every translation is used") {
    const Catalogue& chinese = *catalogueOf("zh-CN");
    const std::set<std::string> english = englishTexts();
    REQUIRE(english.contains("Save the changes to {}?"));
    std::string lacking;
    for (const std::string& text : english) lacking += chinese.contains(text) ? "" : "lacks: " + text + '\n';
    for (const auto& [text, translation] : chinese) lacking += english.contains(text) ? "" : "unused: " + text + '\n';
    CHECK(lacking == "");
}

TEST_CASE("a translation takes the same arguments as its English") {
    for (const auto& entry : *catalogueOf("zh-CN")) {
        INFO(entry.first);
        CHECK_FALSE(entry.second.empty());
        CHECK(placeholdersOf(entry.second) == placeholdersOf(entry.first));
        const auto has = [&](const char* pattern) { return std::regex_search(entry.second, std::regex(pattern)); };
        const bool mixesNumberedWithPlain = contains(entry.second, "{") && has(R"(\{\d)") && has(R"(\{[:}])");
        CHECK_FALSE(mixesNumberedWithPlain);
    }
}
