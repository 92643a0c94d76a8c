#include "core/platform/desktop.h"

#ifndef _WIN32

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#ifdef __APPLE__
#include <crt_externs.h>
#include <objc/message.h>
#include <objc/runtime.h>
#define environ (*_NSGetEnviron())
#endif

namespace mote::platform {
namespace {

std::string bytesOf(const Path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

// The path is the script's "$1", and so is never read as code.
bool runScript(std::string script, const Path& path) {
    std::array<std::string, 5> words{"sh", "-c", std::move(script), "sh", path.native()};
    std::array<char*, 6> pointers{};
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    pid_t id = 0;
    int status = 0;
    return posix_spawn(&id, "/bin/sh", nullptr, nullptr, pointers.data(), environ) == 0 &&
           waitpid(id, &status, 0) == id && status == 0;
}

#ifdef __APPLE__
template <class Result = id>
Result send(id object, const char* message) {
    return reinterpret_cast<Result (*)(id, SEL)>(objc_msgSend)(object, sel_registerName(message));
}

std::string textOf(id string) { return string != nullptr ? send<const char*>(string, "UTF8String") : ""; }
#endif

}  // namespace

void showAlert(const std::string& text) { std::fprintf(stderr, "mote: %s\n", text.c_str()); }

#ifdef __APPLE__

std::string localeName() {
    return textOf(send(send(reinterpret_cast<id>(objc_getClass("NSLocale")), "preferredLanguages"), "firstObject"));
}

// PingFang, the system's first choice, has outlines that only Apple's own code can read.
SystemFont chineseFont() { return {bytesOf("/System/Library/Fonts/Hiragino Sans GB.ttc")}; }

bool showInFolder(const Path& file) { return runScript(R"(open -R "$1")", file); }

// GLFW's application delegate lacks this method of NSApplicationDelegate.
void takeOpenedFiles(void (*open)(const Path&)) {
    static auto* const kOpen = open;
    const auto openFile = +[](id /*self*/, SEL /*selector*/, id /*application*/, id name) -> BOOL {
        kOpen(toPath(textOf(name)));
        return YES;
    };
    class_addMethod(objc_getClass("GLFWApplicationDelegate"), sel_registerName("application:openFile:"),
                    reinterpret_cast<IMP>(openFile), "B@:@@");
}

#else

// In the order that gettext asks them.
std::string localeName() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != 0) return value;
    }
    return "";
}

// Fontconfig is on every Linux desktop, and knows where each distribution keeps its fonts.
SystemFont chineseFont() {
    std::FILE* output =
        popen("fc-match --format '%{index} %{file}' sans-serif:lang=zh-cn:charset=4e2d 2>/dev/null", "r");
    if (output == nullptr) return {};
    int index = 0;
    std::array<char, 4096> file{};
    const bool found = std::fscanf(output, "%d %4095c", &index, file.data()) == 2;
    pclose(output);
    // The high half picks a variation.
    return found ? SystemFont{bytesOf(file.data()), index & 0xffff} : SystemFont();
}

bool showInFolder(const Path& file) {
    return runScript(R"(command -v xdg-open >/dev/null && { xdg-open "$1" >/dev/null 2>&1 & })", file.parent_path());
}

void takeOpenedFiles(void (* /*open*/)(const Path&)) {}

#endif

}  // namespace mote::platform

#endif
