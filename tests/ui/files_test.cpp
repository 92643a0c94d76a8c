#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

void open(Rig& rig, const Path& path) {
    rig.press(ImGuiMod_Ctrl | ImGuiKey_O);
    rig.enter("field", toText(path));
}

float speedIn(const Path& file) { return loadEffect(file).effect.layers[0].particles.gravityMotion.speed.base; }

}  // namespace

TEST_CASE("one click opens a preset, and search finds one") {
    const Scratch home;
    Rig rig(home);
    rig.click("preset.fallen-leaves");
    CHECK(rig.effect() == preset("fallen-leaves"));
    rig.click("search");
    rig.type("VORT");
    CHECK_FALSE(rig.shows("preset.fire"));
    rig.click("preset.vortex");
    CHECK(rig.effect() == preset("vortex"));
    rig.enter("search", "fallen");
    CHECK(rig.effect() == preset("fallen-leaves"));
}

TEST_CASE("the library can show only plain, one-shot or looping presets") {
    const Scratch home;
    Rig rig(home);
    const auto shownUnder = [&](const std::string& filter) {
        rig.click("library.filter");
        rig.click("library.filter." + filter);
        return std::array{rig.shows("preset.fire"), rig.shows("preset.hit"), rig.shows("preset.tile-pop")};
    };
    CHECK(shownUnder("plain") == std::array{true, true, false});
    CHECK(shownUnder("once") == std::array{false, true, true});
    CHECK(shownUnder("looping") == std::array{true, false, false});
    CHECK(shownUnder("all") == std::array{true, true, true});
}

TEST_CASE("edited effects keep their tabs, and nothing discards unsaved work without asking") {
    const Scratch home;
    Rig rig(home);
    rig.enter("speed", "5");
    const Effect edited = rig.effect();
    CHECK(rig.editor.windowTitle() == "Fire * - Mote");
    rig.click("preset.sparks");
    open(rig, home.copy("inputs/clean.plist"));
    rig.enter("speed", "6");
    CHECK(rig.editor.tabs().size() == 2);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_Q);
    CHECK_CONTAINS(rig.question(), "Save the changes to Fire?");
    rig.click("button.Don't save");
    CHECK_CONTAINS(rig.question(), "Save the changes to clean.plist?");
    rig.press(ImGuiKey_Escape);
    CHECK_FALSE(rig.editor.quitting);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Tab);
    CHECK(rig.effect() == edited);

    rig.press(ImGuiMod_Ctrl | ImGuiKey_W);
    rig.click("button.Save");
    rig.press(ImGuiKey_Escape);
    CHECK(rig.effect() == edited);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_W);
    rig.click("button.Save");
    rig.press(ImGuiKey_Enter);
    CHECK(loadEffect(home / "fire.mote.json").effect == edited);
    CHECK(rig.editor.windowTitle() == "clean.plist * - Mote");
}

TEST_CASE("the browser walks folders, and Save changes one line of the opened plist") {
    const Scratch home;
    const Path file = home.write("art/火 1.plist", cleanPlist());
    Rig rig(home);
    rig.menu("File", "open");
    rig.enter("field", "missing.plist");
    CHECK(rig.shows("problem"));
    rig.enter("field", "art");
    rig.click("entry.火 1.plist");
    rig.click("button.Open");
    rig.click("speed");
    rig.type("55");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(changedLines(cleanPlist(), readFile(file)) == "\t<real>55</real>\n");
    CHECK(rig.editor.windowTitle() == "火 1.plist - Mote");

    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.menu("File", "Open recent");
    rig.click("recent.火 1.plist");
    CHECK(rig.particles().gravityMotion.speed.base == 55);
}

TEST_CASE("a file that cannot be opened or saved is named with the cause, and the open effect is untouched") {
    const Scratch home;
    Rig rig(home);
    rig.enter("speed", "5");
    const Effect edited = rig.effect();
    open(rig, dataPath("inputs/not-particles/picture.plist"));
    CHECK_CONTAINS(rig.question(), "picture.plist: it is an image");
    rig.press(ImGuiKey_Enter);
    home.write("plain", "a file, not a folder");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    rig.enter("field", "plain/a.mote.json");
    CHECK_CONTAINS(rig.question(), "a.mote.json: cannot be written: Not a directory");
    CHECK(rig.effect() == edited);
    CHECK(rig.editor.document().isModified());
}

TEST_CASE("a file that another program changed, or that Mote never opened, is replaced only on request") {
    const Scratch home;
    const Path file = home.copy("inputs/clean.plist");
    Rig rig(home);
    open(rig, file);
    rig.enter("speed", "5");
    home.write("clean.plist", replaced(cleanPlist(), "100.0", "200.0"));
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK_CONTAINS(rig.question(), "Changed by another program");
    rig.press(ImGuiKey_Enter);
    CHECK(speedIn(file) == 200);
    rig.click("button.Replace");
    CHECK(speedIn(file) == 5);

    home.write("other.plist", "someone's work");
    rig.menu("File", "saveAs");
    rig.enter("field", "other.plist");
    rig.click("button.Cancel");
    CHECK(readFile(home / "other.plist") == "someone's work");
}

TEST_CASE("once a plist has gained a layer, Save offers .mote.json") {
    const Scratch home;
    Rig rig(home);
    open(rig, home.copy("inputs/clean.plist"));
    rig.click("addLayer");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK_CONTAINS(rig.question(), "more than one layer");
    rig.press(ImGuiKey_Enter);
    rig.press(ImGuiKey_Enter);
    CHECK(loadEffect(home / "clean.mote.json").effect == rig.effect());
    CHECK(readFile(home / "clean.plist") == cleanPlist());
}

TEST_CASE("export names its files and the line that loads them, and one key exports again") {
    const Scratch home;
    home.write("game/fire.plist", "old");
    Rig rig(home);
    rig.click("export");
    CHECK(rig.shows("writes.fire.plist"));
    rig.type("game");
    CHECK(rig.shows("replaces.fire.plist"));
    rig.click("button.Copy the code");
    CHECK_CONTAINS(ImGui::GetClipboardText(), "ParticleSystemQuad::create(\"fire.plist\")");
    rig.click("button.Export");
    CHECK(readFile(home / "game/fire.plist") == "old");
    rig.click("button.Replace");
    CHECK(loadEffect(home / "game/fire.plist").effect.layers[0].particles == rig.particles());

    rig.enter("speed", "321");
    rig.press(ImGuiKey_F6);
    CHECK(rig.editor.dialogs.empty());
    CHECK(speedIn(home / "game/fire.plist") == 321);
    CHECK(rig.editor.library.find("fire")->effect() == preset("fire"));
}

TEST_CASE("export can browse, and write for another engine") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.click("export.engine");
    rig.click("engine.starling");
    rig.click("button.Browse…");
    rig.enter("field", "starling/flame");
    rig.press(ImGuiKey_Enter);
    CHECK(loadEffect(home / "starling/flame.pex").effect.layers[0].texture.source == TextureSource::File);
}

TEST_CASE("findings show on opening, and relinking one texture finds the others") {
    const Scratch home;
    const Path scene = home.copy("formats/scene.json");
    home.write("art/dot.png", readFile(dataPath("images/rgba8.png")));
    home.write("art/moved/dot.png", readFile(dataPath("images/rgba8.png")));
    home.write("art/moved/puff.png", readFile(dataPath("images/grey8.png")));
    Rig rig(home);
    open(rig, scene);
    rig.settle();
    CHECK(rig.shows("finding.textureFileName"));
    rig.click("button.Relink…");
    rig.enter("field", "art/moved/puff.png");
    for (const Layer& layer : rig.effect().layers) CHECK(layer.texture.source == TextureSource::File);
    rig.settle();
    CHECK_FALSE(rig.shows("button.Relink…"));
}

TEST_CASE("the artist chooses which way is up in a pex") {
    const Scratch home;
    Rig rig(home);
    open(rig, dataPath("formats/starling.pex"));
    rig.settle();
    CHECK(rig.shows("finding.yCoordFlipped"));
    rig.click("axes");
    rig.click("axes.up");
    CHECK(rig.particles().gravityMotion.gravity.y == 80);
}

TEST_CASE("the artist's presets are saved, kept, exported, deleted and imported") {
    const Scratch home;
    Effect saved;
    {
        Rig rig(home);
        rig.enter("speed", "5");
        rig.click("savePreset");
        rig.enter("field", "Slow fire");
        saved = rig.effect();
        CHECK(rig.editor.windowTitle() == "Slow fire - Mote");
    }
    Rig rig(home);
    rig.click("preset.mine/slow-fire");
    CHECK(rig.effect() == saved);
    rig.click("preset.mine/slow-fire", ImGuiMouseButton_Right);
    rig.click("presetMenu.export");
    rig.press(ImGuiKey_Enter);
    rig.click("preset.mine/slow-fire", ImGuiMouseButton_Right);
    rig.click("presetMenu.delete");
    rig.click("button.Delete");
    CHECK_FALSE(rig.shows("preset.mine/slow-fire"));
    CHECK(rig.editor.document().isModified());
    rig.click("importPreset");
    rig.enter("field", "slow-fire.mote.json");
    CHECK(rig.editor.library.find("mine/slow-fire")->effect() == saved);
}

TEST_CASE("the artist picks the encoding of a file that does not state one, and a save then converts it") {
    const Scratch home;
    const Path file = home.write("a.plist", replaced(cleanPlist(), "clean-dot", "\x89\xce\x89\xd4"));
    Rig rig(home);
    rig.drop(file);
    rig.settle();
    rig.click("fix.text-encoding.0");
    CHECK_CONTAINS(rig.words(), "Choose the encoding");
    rig.click("encoding.CP932");
    CHECK(rig.layer().texture.name == "火花.png");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(readFile(file) == replaced(cleanPlist(), "clean-dot", "火花"));
}
