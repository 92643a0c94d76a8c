#pragma once

#include <functional>

#include "tests/support/process.h"

namespace mote::test {

// Waits for up to a minute.
bool eventually(const std::function<bool()>& holds);

// What it printed.
std::string xdotool(std::vector<std::string> words);

// The same interface with no window tells where a control is.
Vec2 placeOf(std::string_view control);

// The real program on the X display, used through xdotool.
class RealWindow {
public:
    explicit RealWindow(std::vector<std::string> command, const std::string& title = "Fire - Mote");

    void click(Vec2 at) const;
    void drag(Vec2 from, Vec2 to) const;
    // Clicks a field, replaces its text and presses Enter.
    void enter(Vec2 at, const std::string& text) const;
    static void press(const std::string& keys);
    static void type(const std::string& text);

    void focus() const;
    void expectTitle(const std::string& title) const;
    // With Ctrl+E. `typed` is what names that file in the dialog.
    static Effect exported(const Path& file, const std::string& typed);
    // With Ctrl+Q. Returns the exit status.
    int quit();

    Process& program() { return program_; }

private:
    void moveTo(Vec2 at) const;

    Process program_;
    std::string id_;
};

}  // namespace mote::test
