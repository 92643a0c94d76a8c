#include "tests/support/real_window.h"

#include <thread>

#include "core/base/text.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

namespace mote::test {

bool eventually(const std::function<bool()>& holds) {
    for (int attempt = 0; attempt < 600; ++attempt) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return false;
}

std::string xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    return std::string(trimmed(Process(words).wait().out));
}

Vec2 placeOf(std::string_view control) {
    const Scratch home;
    return Rig(home).find(control);
}

RealWindow::RealWindow(std::vector<std::string> command, const std::string& title) : program_(std::move(command)) {
    INFO("waiting for a window called ", title);
    REQUIRE(eventually([&] { return !(id_ = xdotool({"search", "--onlyvisible", "--name", title})).empty(); }));
    focus();
}

void RealWindow::moveTo(Vec2 at) const {
    xdotool({"mousemove", "--window", id_, fmt::format("{:.0f}", at.x), fmt::format("{:.0f}", at.y), "sleep", "0.5"});
}

void RealWindow::click(Vec2 at) const {
    moveTo(at);
    xdotool({"click", "1", "sleep", "1"});
}

void RealWindow::drag(Vec2 from, Vec2 to) const {
    moveTo(from);
    xdotool({"mousedown", "1", "sleep", "0.5"});
    moveTo((from + to) * 0.5f);
    moveTo(to);
    xdotool({"mouseup", "1", "sleep", "0.5"});
}

void RealWindow::enter(Vec2 at, const std::string& text) const {
    click(at);
    type(text);
    press("Return");
}

void RealWindow::press(const std::string& keys) { xdotool({"key", keys, "sleep", "1"}); }

void RealWindow::type(const std::string& text) { xdotool({"type", "--delay", "40", text}); }

void RealWindow::focus() const { xdotool({"windowfocus", "--sync", id_}); }

void RealWindow::expectTitle(const std::string& title) const {
    INFO("waiting for the title ", title);
    REQUIRE(eventually([&] { return xdotool({"getwindowname", id_}) == title; }));
}

Effect RealWindow::exported(const Path& file, const std::string& typed) {
    press("ctrl+e");
    type(typed);
    press("Return");
    REQUIRE(eventually([&] { return isFile(file); }));
    return loadEffect(file).effect;
}

int RealWindow::quit() {
    press("ctrl+q");
    REQUIRE(eventually([&] { return program_.hasEnded(); }));
    return program_.wait().status;
}

}  // namespace mote::test
