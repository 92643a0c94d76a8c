// The installed Windows editor, under Wine. windows/run.sh installs it, and sets the two variables.
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/real_window.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) throw std::runtime_error("run this through ./dev test-windows");
    return value;
}

std::vector<std::string> editorCommand() { return {"wine", variable("MOTE_WINDOWS_EDITOR")}; }
Path settingsFolder() { return variable("MOTE_WINDOWS_SETTINGS"); }

// Wine's drive Z: is the root.
std::string onWindows(const Path& path) { return "Z:" + replacedAll(toText(path), "/", "\\"); }

std::string windowCalled(const std::string& title) { return xdotool({"search", "--onlyvisible", "--name", title}); }

void answerSystemDialog(const RealWindow& window, const std::string& title, const std::string& text) {
    INFO(title);
    REQUIRE(eventually([&] { return !windowCalled(title).empty(); }));
    xdotool({"windowfocus", "--sync", windowCalled(title), "sleep", "1", "key", "End", "shift+Home"});
    RealWindow::type(text);
    RealWindow::press("Return");
    REQUIRE(eventually([&] { return windowCalled(title).empty(); }));
    window.focus();
}

struct NewUser {
    NewUser() { std::filesystem::remove_all(settingsFolder()); }

    Scratch folder;
};

}  // namespace

TEST_CASE_FIXTURE(NewUser, "on Windows: the first five minutes" * doctest::skip()) {
    Rig rig(folder);
    const ParticleDescription fire = rig.particles();
    RealWindow window(editorCommand());
    window.click(rig.find("preset.fallen-leaves"));
    window.expectTitle("Fallen leaves - Mote");
    window.click(rig.find("preset.fire"));
    window.expectTitle("Fire - Mote");
    rig.click("preset.fallen-leaves");
    rig.click("preset.fire");

    window.drag(rig.find("lifespan"), rig.find("lifespan") + Vec2{30, 0});
    window.drag(rig.find("startSize"), rig.find("startSize") - Vec2{40, 0});
    RealWindow::press("ctrl+z");
    const Vec2 emitter = rig.onStage(fire.sourcePosition);
    window.drag(rig.handle("angle"), emitter + Vec2{50, -50});
    rig.dragHandle("angle", emitter + Vec2{50, -50});
    window.drag(rig.handle("spread"), emitter + Vec2{0, -60});
    window.enter(rig.find("maxParticles"), "150*2");
    const Process clipboard({"sh", "-c", "printf '#3080FF' | xclip -quiet -selection clipboard"});
    window.click(rig.find("startColor.hex"));
    RealWindow::press("ctrl+v");
    RealWindow::press("Return");

    const Path file = folder / "game/fire.plist";
    const ParticleDescription exported = RealWindow::exported(file, onWindows(file)).layers[0].particles;
    CHECK(exported.lifespan.base > fire.lifespan.base);
    CHECK(exported.startSize.base == fire.startSize.base);
    CHECK(exported.angle.base == within(2, 45));
    CHECK(exported.angle.variance == within(2, 45));
    CHECK(exported.maxParticles == 300);
    CHECK(toHex(exported.startColor.base) == "3080FF");

    window.enter(rig.find("speed"), "321");
    RealWindow::press("F6");
    CHECK(eventually([&] { return loadEffect(file).effect.layers[0].particles.gravityMotion.speed.base == 321; }));

    RealWindow::press("ctrl+s");
    answerSystemDialog(window, "Save as", onWindows(folder / "mine"));
    window.expectTitle("mine.mote.json - Mote");
    RealWindow::press("ctrl+o");
    answerSystemDialog(window, "Open an effect", onWindows(file));
    window.expectTitle("fire.plist - Mote");
    CHECK(window.quit() == 0);
}

TEST_CASE_FIXTURE(NewUser, "on Windows: work comes back after a kill" * doctest::skip()) {
    RealWindow first(editorCommand());
    first.enter(placeOf("speed"), "432");
    const auto isOrigin = [](const Path& file) { return file.extension() == ".origin"; };
    REQUIRE(eventually([&] { return std::ranges::any_of(listFilesBelow(settingsFolder()), isOrigin); }));
    first.program().kill();
    REQUIRE(eventually([] { return windowCalled("Mote").empty(); }));

    const RealWindow second(editorCommand());
    RealWindow::press("Shift");
    RealWindow::press("Return");
    second.expectTitle("Fire * - Mote");
    const Path file = folder / "back.plist";
    CHECK(RealWindow::exported(file, onWindows(file)).layers[0].particles.gravityMotion.speed.base == 432);
}

TEST_CASE_FIXTURE(NewUser, "on Windows: the shell opens a plist with a Chinese name in Mote" * doctest::skip()) {
    const Path file = folder.write("新 特效/火焰.plist", cleanPlist());
    RealWindow window({"wine", "start", "/wait", "/unix", toText(file)}, "火焰.plist - Mote");
    CHECK(window.quit() == 0);
}

TEST_CASE_FIXTURE(NewUser, "on Windows: a system in Chinese gets the editor in Chinese" * doctest::skip()) {
    // Wine takes its language from the locale's name, so any locale will do under that name.
    std::filesystem::create_directory_symlink("/usr/lib/locale/C.utf8", folder / "zh_CN.UTF-8");
    std::vector<std::string> command = editorCommand();
    command.insert(command.begin(), {"env", "LOCPATH=" + toText(folder.path()), "LC_ALL=zh_CN.UTF-8"});
    CHECK(RealWindow(command, "火焰 - Mote").quit() == 0);
}
