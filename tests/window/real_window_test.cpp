#include <thread>

#include <csignal>
#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/process.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

bool eventually(const std::function<bool()>& holds) {
    for (int attempt = 0; attempt < 600; ++attempt) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return false;
}

// The same interface with no window tells where a control is.
Vec2 placeOf(std::string_view control) {
    const Scratch home;
    return Rig(home).find(control);
}

// The real program on the X display, used through xdotool.
class Window {
public:
    explicit Window(const Scratch& home)
        : program_({"env", "-u", "WAYLAND_DISPLAY", "HOME=" + toText(home.path()),
                    "XDG_CONFIG_HOME=" + toText(home / "config"), "XDG_DATA_HOME=" + toText(home / "data"),
                    programPath()}) {
        REQUIRE(
            eventually([&] { return !(id_ = xdotool({"search", "--onlyvisible", "--name", "Fire - Mote"})).empty(); }));
        xdotool({"windowfocus", "--sync", id_});
    }

    void click(Vec2 at) const {
        xdotool({"mousemove", "--window", id_, fmt::format("{:.0f}", at.x), fmt::format("{:.0f}", at.y), "sleep", "0.5",
                 "click", "1", "sleep", "1"});
    }
    static void press(const std::string& keys) { xdotool({"key", keys, "sleep", "1"}); }
    static void type(const std::string& text) { xdotool({"type", "--delay", "40", text}); }

    void expectTitle(const std::string& title) const {
        INFO("waiting for the title ", title);
        REQUIRE(eventually([&] { return xdotool({"getwindowname", id_}) == title; }));
    }

    Process& program() { return program_; }

private:
    static std::string xdotool(std::vector<std::string> words) {
        words.insert(words.begin(), "xdotool");
        return std::string(trimmed(Process(words).wait().out));
    }

    Process program_;
    std::string id_;
};

Effect exported(const Scratch& home, const std::string& name) {
    Window::press("ctrl+e");
    Window::type(name);
    Window::press("Return");
    REQUIRE(eventually([&] { return isFile(home / name); }));
    return loadEffect(home / name).effect;
}

}  // namespace

TEST_CASE("with a real mouse and keys: open fallen leaves, edit, undo, redo and export") {
    const Scratch home;
    const Vec2 leaves = placeOf("preset.fallen-leaves");
    const Vec2 startSize = placeOf("startSize");
    Window window(home);
    window.click(leaves);
    window.expectTitle("Fallen leaves - Mote");
    window.click(startSize);
    Window::type("77");
    Window::press("Return");
    window.expectTitle("Fallen leaves * - Mote");
    Window::press("ctrl+z");
    window.expectTitle("Fallen leaves - Mote");
    Window::press("ctrl+shift+z");
    window.expectTitle("Fallen leaves * - Mote");
    CHECK(exported(home, "game.plist").layers[0].particles.startSize.base == 77);

    Window::press("ctrl+s");
    Window::press("Return");
    window.expectTitle("fallen-leaves.mote.json - Mote");
    Window::press("ctrl+q");
    REQUIRE(eventually([&] { return window.program().hasEnded(); }));
    CHECK(window.program().wait().status == 0);

    const auto rendered = [&](const std::string& effect) {
        runMote(home, {"render", effect, "-o", "frame.png", "--time", "5", "--center", "0,-200", "--size", "640x480",
                       "--background", "203040"});
        return decodeImage(readFile(home / "frame.png"));
    };
    const Image fromPlist = rendered("game.plist");
    CHECK(pixelsDiffering(fromPlist, rendered("fallen-leaves.mote.json"), 0) == 0);
    CHECK(pixelsDiffering(fromPlist, rendered("fallen-leaves"), 8) > 1000);
}

TEST_CASE("work comes back after the program is killed") {
    const Scratch home;
    const Vec2 speed = placeOf("speed");
    {
        Window window(home);
        window.click(speed);
        Window::type("432");
        Window::press("Return");
        REQUIRE(eventually([&] { return contains(home.listing(), ".origin"); }));
        window.program().kill();
    }
    const Window window(home);
    Window::press("Shift");
    Window::press("Return");
    window.expectTitle("Fire * - Mote");
    CHECK(exported(home, "back.plist").layers[0].particles.gravityMotion.speed.base == 432);
}

TEST_CASE("a request to end closes the program cleanly, and unsaved work comes back") {
    const Scratch home;
    const Vec2 speed = placeOf("speed");
    {
        Window window(home);
        window.click(speed);
        Window::type("431");
        Window::press("Return");
        window.expectTitle("Fire * - Mote");
        window.program().signal(SIGTERM);
        CHECK(window.program().wait().status == 0);
        CHECK_FALSE(contains(home.listing(), "running/"));
    }
    const Window window(home);
    Window::press("Shift");
    Window::press("Return");
    window.expectTitle("Fire * - Mote");
    CHECK(exported(home, "back.plist").layers[0].particles.gravityMotion.speed.base == 431);
}
