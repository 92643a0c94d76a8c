#include <csignal>

#include "core/image/image_codec.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/real_window.h"

using namespace mote;
using namespace mote::test;

namespace {

std::vector<std::string> editorIn(const Scratch& home) {
    return {"env",
            "-u",
            "WAYLAND_DISPLAY",
            "HOME=" + toText(home.path()),
            "XDG_CONFIG_HOME=" + toText(home / "config"),
            "XDG_DATA_HOME=" + toText(home / "data"),
            programPath()};
}

}  // namespace

TEST_CASE("with a real mouse and keys: open fallen leaves, edit, undo, redo and export") {
    const Scratch home;
    const Vec2 leaves = placeOf("preset.fallen-leaves");
    const Vec2 startSize = placeOf("startSize");
    RealWindow window(editorIn(home));
    window.click(leaves);
    window.expectTitle("Fallen leaves - Mote");
    window.enter(startSize, "77");
    window.expectTitle("Fallen leaves * - Mote");
    RealWindow::press("ctrl+z");
    window.expectTitle("Fallen leaves - Mote");
    RealWindow::press("ctrl+shift+z");
    window.expectTitle("Fallen leaves * - Mote");
    CHECK(RealWindow::exported(home / "game.plist", "game.plist").layers[0].particles.startSize.base == 77);

    RealWindow::press("ctrl+s");
    RealWindow::press("Return");
    window.expectTitle("fallen-leaves.mote.json - Mote");
    CHECK(window.quit() == 0);

    const auto rendered = [&](const std::string& effect) {
        runMote(home, {"render", effect, "-o", "frame.png", "--time", "5", "--center", "0,-200", "--size", "640x480",
                       "--background", "203040"});
        return decodeImage(readFile(home / "frame.png"));
    };
    const Image fromPlist = rendered("game.plist");
    CHECK(pixelsDiffering(fromPlist, rendered("fallen-leaves.mote.json"), 0) == 0);
    CHECK(pixelsDiffering(fromPlist, rendered("fallen-leaves"), 8) > 1000);
}

TEST_CASE("unsaved work comes back after the program has ended") {
    const Scratch home;
    RealWindow first(editorIn(home));
    first.enter(placeOf("speed"), "432");
    first.expectTitle("Fire * - Mote");
    SUBCASE("by a kill") {
        REQUIRE(eventually([&] { return contains(home.listing(), ".origin"); }));
        first.program().kill();
    }
    SUBCASE("cleanly, on a request to end") {
        first.program().signal(SIGTERM);
        CHECK(first.program().wait().status == 0);
        CHECK_FALSE(contains(home.listing(), "running/"));
    }
    const RealWindow second(editorIn(home));
    RealWindow::press("Shift");
    RealWindow::press("Return");
    second.expectTitle("Fire * - Mote");
    CHECK(RealWindow::exported(home / "back.plist", "back.plist").layers[0].particles.gravityMotion.speed.base == 432);
}
