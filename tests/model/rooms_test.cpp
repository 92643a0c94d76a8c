#include <map>
#include <set>
#include <sstream>

#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// Each name stands for every header whose path begins with it.
using Names = std::vector<std::string>;

Names operator+(Names names, const Names& more) {
    names.insert(names.end(), more.begin(), more.end());
    return names;
}

// What the simulator shares with the rest. They may include only each other.
const Names kValues{"core/model/values/", "core/base/color.h",      "core/base/geometry.h",
                    "core/base/hash.h",   "core/base/heap.h",       "core/base/limits.h",
                    "core/base/shared.h", "core/base/stop_token.h", "core/base/workers.h"};
const Names kBase{"core/base/", "fmt/"};
const Names kModel = kBase + Names{"core/image/", "core/model/"};
const Names kPlaying = kModel + Names{"core/sim/", "core/compile/"};
const Names kFiles = kPlaying + Names{"core/platform/", "core/io/"};
const Names kState =
    kFiles + Names{"core/transform/", "core/analysis/", "core/check/", "core/reduce/reducer.h", "editor/state/"};
const Names kInterface =
    kState + Names{"core/fonts/", "core/gl/", "core/bake/", "editor/actions/", "editor/ui/", "imgui"};

// The rooms and the libraries that each room may include, beside itself. The longest name that fits a file counts.
const std::map<std::string, Names> kMayUse{
    {"core/base/", {"fmt/"}},
    {"core/base/job_queue.cpp", kBase + Names{"thread"}},
    {"core/platform/",
     {"filesystem", "cstdio", "fstream", "copyfile.h", "crt_externs.h", "dwmapi.h", "fcntl.h", "imm.h", "io.h", "objc/",
      "pthread/qos.h", "shlobj.h", "shobjidl.h", "spawn.h", "sys/", "unistd.h", "windows.h", "wrl/", "xlocale.h"}},
    {"core/image/", kBase + Names{"stb_", "tiffio.h", "turbojpeg.h", "webp/", "zlib.h"}},
    {"core/model/", kModel},
    {"core/model/values/", kValues},
    {"core/sim/", kValues + Names{"hwy/"}},
    {"core/motefx/", kValues + Names{"core/sim/"}},
    {"core/compile/", kPlaying + Names{"core/platform/numbers.h", "core/transform/", "muParser.h"}},
    {"core/transform/", kModel},
    {"core/analysis/", kPlaying + Names{"core/transform/"}},
    {"core/io/", kFiles + Names{"core/motefx/", "core/transform/", "nlohmann/", "stb_rect_pack.h", "tinyxml2.h"}},
    {"core/io/text/", kBase + Names{"core/platform/numbers.h", "iconv.h", "nlohmann/", "plist/", "utf8", "zlib.h"}},
    {"core/check/", kFiles + Names{"core/transform/", "core/analysis/"}},
    {"core/fonts/", kBase + Names{"core/image/", "core/io/", "core/platform/", "stb_truetype.h"}},
    {"core/gl/", kModel + Names{"core/sim/", "glad/", "GLFW/"}},
    {"core/reduce/", kFiles + Names{"core/transform/", "core/analysis/", "core/gl/"}},
    {"core/bake/", kFiles + Names{"core/transform/", "core/analysis/", "core/fonts/", "core/gl/", "gif_lib.h",
                                  "stb_rect_pack.h", "tinyxml2.h", "webp/"}},
    {"runtime/", kValues + Names{"core/sim/", "core/motefx/", "hwy/", "mote/runtime.h"}},
    {"runtime/game/", kFiles + Names{"core/transform/", "mote/", "runtime/pool/"}},
    {"editor/state/", kState},
    {"editor/actions/", kState + Names{"core/fonts/", "core/gl/context.h"}},
    {"editor/ui/", kInterface},
    {"app/", kInterface + Names{"CLI/", "cstdio", "glad/", "GLFW/", "thread"}},
};

// Of the standard library, only what reaches threads or files has to be allowed.
bool isForEveryRoom(std::string_view header) {
    const std::set<std::string_view> restricted{"cstdio", "filesystem", "fstream", "future", "iostream", "thread"};
    return header.find_first_of("./") == std::string_view::npos && !restricted.contains(header);
}

bool isAmong(std::string_view header, const Names& names) {
    return std::ranges::any_of(names, [&](const std::string& name) { return header.starts_with(name); });
}

bool mayInclude(std::string_view file, std::string_view header) {
    const auto room = std::find_if(kMayUse.rbegin(), kMayUse.rend(),
                                   [&](const auto& entry) { return file.starts_with(entry.first); });
    if (room == kMayUse.rend() || contains(header, "..")) return false;

    if (file.ends_with(".h") && isAmong(file, kValues)) return isForEveryRoom(header) || isAmong(header, kValues);
    return isForEveryRoom(header) || header.starts_with(room->first) || isAmong(header, room->second);
}

// From the project's root.
std::vector<std::string> sourceFiles() {
    std::vector<std::string> files;
    for (const char* top : {"core", "runtime", "editor", "app"}) {
        for (const Path& file : listFilesBelow(sourceFolder() / top)) {
            if (file.extension() == ".h" || file.extension() == ".cpp")
                files.push_back(file.lexically_relative(sourceFolder()).generic_string());
        }
    }
    return files;
}

}  // namespace

TEST_CASE("a room includes only the rooms and the libraries that it may use") {
    REQUIRE(sourceFiles().size() > 100);
    for (const std::string& file : sourceFiles()) {
        std::istringstream lines(readFile(sourceFolder() / file));
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("#include ")) continue;
            INFO(file, ": ", line);
            CHECK(mayInclude(file, line.substr(10, line.find_first_of("\">", 10) - 10)));
        }
    }
}

TEST_CASE("the rule refuses a wrong room, an unlisted library, and a folder that is no room") {
    for (const char* header :
         {"core/model/property.h", "core/base/translation.h", "fmt/format.h", "muParser.h", "thread", "filesystem"})
        CHECK_FALSE(mayInclude("core/sim/emitter.cpp", header));
    CHECK_FALSE(mayInclude("core/base/color.h", "fmt/format.h"));
    CHECK_FALSE(mayInclude("editor/state/tab.cpp", "imgui.h"));
    CHECK_FALSE(mayInclude("editor/state/tab.cpp", "editor/actions/commands.h"));
    CHECK_FALSE(mayInclude("core/check/checker.cpp", "some_library.h"));
    CHECK_FALSE(mayInclude("core/misc/helpers.cpp", "vector"));
}

TEST_CASE("a folder holds about twenty units at most") {
    std::map<Path, std::set<Path>> units;
    for (const Path file : sourceFiles()) units[file.parent_path()].insert(file.stem());
    for (const auto& entry : units) {
        INFO(toText(entry.first));
        CHECK(entry.second.size() <= 22);
    }
}
