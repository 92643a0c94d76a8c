#include <map>
#include <set>
#include <sstream>

#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// What each room may include, beside itself, core/base, core/platform and the standard library.
const std::map<std::string, std::set<std::string>> kMayUse{
    {"core/platform", {}},
    {"core/base", {}},
    {"core/image", {}},
    {"core/model", {"core/image"}},
    {"core/sim", {"core/image", "core/model", "hwy"}},
    {"core/transform", {"core/image", "core/model"}},
    {"core/analysis", {"core/image", "core/model", "core/sim"}},
    {"core/io", {"core/image", "core/model", "core/transform", "nlohmann"}},
    {"core/check", {"core/image", "core/model", "core/sim", "core/transform", "core/analysis", "core/io"}},
    {"core/fonts", {"core/image", "core/io"}},
    {"core/gl", {"core/image", "core/model", "core/sim", "glad", "GLFW"}},
    {"core/bake", {"core/image", "core/model", "core/sim", "core/analysis", "core/io", "core/fonts", "core/gl"}},
    {"runtime", {"core/image", "core/model", "core/sim", "core/io"}},
    {"editor/state",
     {"core/image", "core/model", "core/sim", "core/transform", "core/analysis", "core/io", "core/check"}},
    {"editor/actions", {"core/image", "core/model", "core/sim", "core/transform", "core/io", "editor/state"}},
    {"editor/ui",
     {"core/image", "core/model", "core/sim", "core/transform", "core/analysis", "core/io", "core/fonts", "core/gl",
      "core/bake", "editor/state", "editor/actions", "imgui"}},
};

// Empty for a header that any room may use.
std::string roomOf(std::string_view header) {
    for (const auto& [room, uses] : kMayUse) {
        if (header.starts_with(room)) return room;
    }
    for (const char* other : {"app", "tests", "hwy", "nlohmann", "glad", "GLFW", "imgui", "CLI"}) {
        if (header.starts_with(other)) return other;
    }
    return "";
}

}  // namespace

TEST_CASE("includes follow the arrows between the rooms") {
    for (const auto& [room, uses] : kMayUse) {
        const std::vector<Path> files = listFilesBelow(sourceFolder() / room);
        REQUIRE(!files.empty());
        for (const Path& file : files) {
            std::istringstream lines(readFile(file));
            for (std::string line; std::getline(lines, line);) {
                if (!line.starts_with("#include ")) continue;
                const std::string used = roomOf(line.substr(10));
                INFO(toText(file), ": ", line);
                CHECK((used.empty() || used == room || used == "core/base" || used == "core/platform" ||
                       uses.contains(used)));
                CHECK_FALSE(contains(line, ".."));
            }
        }
    }
}
