#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/texture_lookup.h"
#include "core/transform/rescaling.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("each handle sets its own value, as one undo step") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.press(ImGuiKey_1);
    const Vec2 emitter = rig.onStage({});
    rig.dragHandle("spawnArea", rig.handle("spawnArea") + Vec2{60, 25});
    CHECK((rig.particles().spawnArea - Vec2{60, 25}).length() < 1.5f);
    rig.dragHandle("speed", emitter + Vec2{30, -88 - 4 * 20});
    CHECK(rig.particles().gravityMotion.speed.base == within(12, 400));
    rig.hold(ImGuiMod_Ctrl, [&] { rig.dragHandle("gravity", rig.handle("gravity") + Vec2{3, 48}); });
    CHECK(rig.particles().gravityMotion.gravity == Vec2{0, -400});
    CHECK(rig.editor.document().history().size() == 4);

    rig.command("floor and walls");
    rig.dragHandle("edge.0", rig.onStage({50, -40}));
    CHECK(rig.particles().extensions.collisions.edges.at(0).at == within(1, -40));
    rig.command("attractors");
    rig.dragHandle("attractor.0", rig.onStage({-90, 70}));
    CHECK(rig.particles().extensions.forces.attractors.at(0).x == within(1, -90));

    rig.click("mode.radius");
    rig.press(ImGuiKey_1);
    rig.dragHandle("startRadius", rig.onStage({150 + 14, 0}));
    rig.dragHandle("endRadius", rig.onStage({0, -30 - 14}));
    CHECK(rig.particles().radiusMotion.startRadius.base == within(1.5, 150));
    CHECK(rig.particles().radiusMotion.endRadius.base == within(1.5, 30));
}

TEST_CASE("the emitter follows the pointer, which is no edit") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiKey_M);
    rig.moveTo(rig.onStage(rig.particles().sourcePosition + Vec2{60, 90}));
    rig.frames(2);
    CHECK((rig.editor.playback().drag() - Vec2{60, 90}).length() < 2);
    CHECK_FALSE(rig.editor.document().isModified());
}

TEST_CASE("a bar's end sets the duration, and past the edge makes it endless") {
    const Scratch home;
    Rig rig(home);
    rig.click("timeline");
    const float width = rig.landmarks().at("timeline.ruler").area.size().x;
    rig.drag("timeline.end.Flames", {-width * 0.8f, 0});
    CHECK(rig.particles().duration == within(0.04, 2));
    CHECK(rig.editor.tab().timelineLength() == 4);
    rig.drag("timeline.end.Flames", {width, 0});
    CHECK(rig.particles().duration == kEndless);

    const Vec2 middle = rig.find("timeline.ruler");
    rig.hold(ImGuiMod_Shift, [&] { rig.drag(middle, {-width / 4, 0}); });
    CHECK(rig.editor.playback().loop.value().first == within(2, 150));
    rig.drag("timeline.loopTo", {width / 4, 0});
    CHECK(rig.editor.playback().loop.value().last == within(2, 450));
}

TEST_CASE("a locked seed replays alike, an unlocked one does not, and locking keeps what is showing") {
    const Scratch home;
    Rig rig(home);
    const auto replay = [&] {
        rig.press(ImGuiKey_R);
        rig.scrubTo(60);
        return bitsOf(quadsOf(rig.editor.playback().player()));
    };
    const std::string first = replay();
    CHECK((replay() == first));
    rig.menu("Playback", "lockSeed");
    const std::string other = replay();
    CHECK((other != first));
    CHECK_FALSE(rig.editor.document().isModified());
    rig.menu("Playback", "lockSeed");
    CHECK((replay() == other));
    rig.press(ImGuiKey_N);
    CHECK((replay() != other));
}

TEST_CASE("an adjustment is one undo step, of all layers or of one") {
    const Scratch home;
    Rig rig(home);
    rig.command("explosion");
    rig.click("addLayer");
    const Effect before = rig.effect();
    rig.click("page.effect");
    for (const char* id : {"adjust.scale", "adjust.time", "adjust.hue"}) {
        rig.drag(id, {60, 0});
        CHECK(rig.effect() != before);
        rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
        CHECK(rig.effect() == before);
    }
    rig.enter("adjust.scale", "200");
    CHECK(rig.effect().layers[0] == scaled(before.layers[0], 2));
    rig.click("adjust.scope.layer");
    rig.enter("adjust.size", "50");
    CHECK(rig.effect().layers[0] == scaled(before.layers[0], 2));
    CHECK(rig.particles().startSize.base == 32);

    rig.click("page.history");
    rig.click("history.1");
    CHECK(rig.effect() == before);
    rig.click("history.3");
    CHECK(rig.effect() != before);
}

TEST_CASE("a group of properties is copied from one tab to another, and compared with the saved version") {
    const Scratch home;
    Rig rig(home);
    rig.click("section.Colour", ImGuiMouseButton_Right);
    rig.click("group.copy");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.click("section.Colour", ImGuiMouseButton_Right);
    rig.click("group.paste");
    CHECK(rig.particles().startColor == preset("fire").layers[0].particles.startColor);
    CHECK(rig.particles().startSize == ParticleDescription().startSize);

    rig.press(ImGuiKey_C);
    rig.scrubTo(60);
    const auto sides = rig.editor.playback().draw();
    CHECK(rig.shows("viewport.other"));
    CHECK((bitsOf(quadsOf(sides[0].list)) == bitsOf(quadsAt(rig.effect(), 60))));
    CHECK((bitsOf(quadsOf(sides[1].list)) == bitsOf(quadsAt(newEffect(), 60))));
}

TEST_CASE("numbers nudge, snap, move in pairs and show as ranges") {
    const Scratch home;
    Rig rig(home);
    rig.moveTo(rig.find("speed"));
    rig.press(ImGuiKey_UpArrow);
    CHECK(rig.particles().gravityMotion.speed.base == 151);
    rig.hold(ImGuiMod_Ctrl, [&] { rig.drag("speed", {31, 0}); });
    CHECK(std::fmod(rig.particles().gravityMotion.speed.base, 10.f) == 0);
    CHECK(rig.particles().gravityMotion.speed.base > 170);
    rig.hold(ImGuiMod_Shift, [&] { rig.drag("spawnArea.x", {20, 0}); });
    CHECK(rig.particles().spawnArea.x > 37);
    CHECK(rig.particles().spawnArea.x - rig.particles().spawnArea.y == 27);
    rig.click("startSize.row", ImGuiMouseButton_Right);
    rig.click("menu.ranges");
    rig.enter("startSize.least", "15");
    CHECK(rig.particles().startSize == Varied{110, 95});
}

TEST_CASE("the search finds a property by its plist key, and offers features") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_F);
    rig.type("tangential");
    CHECK(rig.shows("tangentialAccel"));
    CHECK_FALSE(rig.shows("speed"));
    rig.enter("propertySearch", "turbul");
    rig.click("feature.turbulence");
    CHECK(rig.particles().extensions.forces.turbulence > 0);
}

TEST_CASE("a gradient saved for reuse, the layout and the open files are there at the next start") {
    const Scratch home;
    Gradient saved;
    {
        Rig rig(home);
        rig.command("gradient");
        saved = rig.particles().extensions.life.gradients.picks.at(0);
        rig.click("gradients.bar0", ImGuiMouseButton_Right);
        rig.click("savedGradient.save");
        rig.click("section.Motion");
        rig.press(ImGuiKey_T);
        rig.drop(home.copy("inputs/clean.plist"));
        rig.frames();
    }
    Rig rig(home);
    CHECK(rig.editor.windowTitle() == "clean.plist - Mote");
    CHECK(rig.shows("timeline.bar.clean"));
    CHECK_FALSE(rig.shows("speed"));
    rig.command("gradient");
    rig.click("gradients.bar0", ImGuiMouseButton_Right);
    rig.click("savedGradient.0");
    CHECK(rig.particles().extensions.life.gradients.picks.at(0) == saved);
}

TEST_CASE("a frame of a sprite sheet becomes the texture, and follows the sheet's image") {
    const Scratch home;
    const Image dot = *generateTexture({.size = 16}).image;
    home.write("sheet.png", encodePng(dot));
    home.write("sheet.plist",
               "<plist><dict><key>frames</key><dict><key>half</key><dict><key>frame</key><string>{{0,0},{8,16}}</"
               "string></dict></dict></dict></plist>");
    Rig rig(home);
    rig.menu("Layer", "chooseImage");
    rig.enter("field", "sheet.plist");
    rig.click("frame.half");
    CHECK(rig.layer().texture.image->rgba == frameOf(dot, 2, 1, 0).rgba);
    rig.frames(15);
    const Image star = *generateTexture({.shape = "star", .size = 16}).image;
    home.write("sheet.png", encodePng(star));
    rig.frames(15);
    CHECK(rig.layer().texture.image->rgba == frameOf(star, 2, 1, 0).rgba);

    rig.click("padTexture");
    CHECK(rig.layer().texture.image->size == PixelSize{16, 16});
    rig.click("halveTexture");
    CHECK(rig.layer().texture.image->size == PixelSize{8, 8});
}

TEST_CASE("trimming a texture keeps the picture and draws fewer pixels") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("wide.png", encodePng(cropped(*generateTexture({}).image, -32, -32, {128, 128}))));
    const Effect before = rig.effect();
    rig.click("trimTexture");
    CHECK(measureCost(rig.effect(), 60).peak.pixels < 0.3 * measureCost(before, 60).peak.pixels);
    CHECK(pixelsDiffering(pictureOf(rig.effect(), 60, {300, 300}, anchorOf(before)),
                          pictureOf(before, 60, {300, 300}, anchorOf(before)), 6) == 0);
}

TEST_CASE("a plist's repainted texture reloads without changing the plist, and a half-written one is waited out") {
    const Scratch home;
    Effect effect = newEffect();
    effect.layers[0].texture = loadTexture(home.write("dot.png", readFile(dataPath("images/rgba8.png"))));
    saveTo(effect, home / "a.plist");
    const std::string text = readFile(home / "a.plist");
    Rig rig(home);
    rig.drop(home / "a.plist");
    rig.enter("speed", "5");
    const std::string star = encodePng(*generateTexture({.shape = "star"}).image);
    home.write("dot.png", star.substr(0, 60));
    rig.frames(15);
    CHECK(rig.layer().texture == effect.layers[0].texture);
    home.write("dot.png", star);
    rig.frames(15);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.layer().texture.image->file == star);
    CHECK_FALSE(rig.editor.document().isModified());
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(readFile(home / "a.plist") == text);
}

TEST_CASE("several files of a folder are converted or relinked together, after a list of the changes") {
    const Scratch home;
    Effect lost = newEffect();
    for (const char* name : {"dot", "gone"}) {
        lost.layers[0].texture = {.name = fmt::format("{}.png", name)};
        saveTo(lost, home / fmt::format("fx/sub/{}.plist", name));
    }
    home.write("fx/clean.plist", cleanPlist());
    home.write("art/deep/DOT.png", encodePng(*generateTexture({}).image));
    Rig rig(home);
    rig.drop(home / "fx");
    rig.settle();
    rig.press(ImGuiKey_Delete);
    rig.click("file.clean.plist");
    rig.hold(ImGuiMod_Shift, [&] { rig.click("file.sub/gone.plist"); });
    rig.command("relink");
    rig.enter("field", "../art");
    rig.settle();
    CHECK_CONTAINS(rig.question(), "sub/gone.plist is left as it is: no image there is called \"gone.png\"");
    rig.click("button.Write");
    rig.settle();
    CHECK(loadEffect(home / "fx/sub/dot.plist").effect.layers[0].texture.image);
    CHECK_FALSE(rig.shows("badge.sub/dot.plist"));

    rig.command("convert to mote");
    rig.enter("field", "../out");
    rig.settle();
    CHECK_FALSE(pathExists(home / "out"));
    home.write("fx/clean.plist", cleanPlist() + "\n");
    rig.click("button.Write");
    rig.settle();
    CHECK_CONTAINS(rig.question(), "clean.plist: another program changed it meanwhile");
    CHECK(listFilesBelow(home / "out") == std::vector{home / "out/sub/dot.mote.json", home / "out/sub/gone.mote.json"});
}

TEST_CASE("the keys walk a folder and open a file, and a search shows its first matches") {
    const Scratch home;
    for (int i = 10; i < 70; ++i) home.write(fmt::format("fx/a{}.plist", i), cleanPlist());
    Rig rig(home);
    rig.drop(home / "fx");
    rig.settle();
    const auto inSight = [&](const char* name) { return rig.shows(name) && rig.landmarks().at(name).visible; };
    for (int row = 0; row < 30; ++row) rig.press(ImGuiKey_DownArrow);
    CHECK(inSight("file.a69.plist"));
    CHECK_FALSE(inSight("file.a10.plist"));

    rig.enter("folder.search", "a");
    CHECK(inSight("file.a10.plist"));
    rig.press(ImGuiKey_LeftArrow);
    rig.press(ImGuiKey_Enter);
    CHECK(rig.editor.windowTitle() == "a68.plist - Mote");
}

TEST_CASE("a paused editor asks for no more frames") {
    const Scratch home;
    Rig rig(home);
    CHECK(rig.isAnimating());
    rig.press(ImGuiKey_Space);
    rig.click("search");
    rig.settle();
    rig.frames(10);
    CHECK_FALSE(rig.isAnimating());
    CHECK_FALSE(rig.editor.updateTimers(60));
}

TEST_CASE("a fix to a key is one undo step, and a .mote.json alone remembers its engine") {
    const Scratch home;
    const Path file =
        home.write("a.plist", replaced(readFile(dataPath("inputs/decimal_comma.plist")), "<key>speed<", "<key>Speed<"));
    Rig rig(home);
    rig.drop(file);
    rig.settle();
    const Effect opened = rig.effect();
    rig.click("fixAll");
    rig.settle();
    CHECK(rig.editor.tab().analysis.problems().empty());
    CHECK(rig.particles().gravityMotion.speed.base == 100);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    rig.settle();
    CHECK(rig.editor.tab().analysis.problems().size() == 2);
    rig.menu("Game", "previewAs.axmol");
    CHECK(rig.effect() == opened);

    saveTo(newEffect(), home / "b.mote.json");
    rig.drop(home / "b.mote.json");
    CHECK(rig.editor.tab().engine() == kCocos2dX);
    rig.menu("Game", "previewAs.creator");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(loadEffect(home / "b.mote.json").effect.target == kCreator);
}

TEST_CASE("Save as asks before it replaces a file that Mote has only read or saved") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("a.plist", cleanPlist()));
    for (const char* speed : {"5", "6"}) {
        rig.press(ImGuiMod_Ctrl | ImGuiKey_W);
        rig.drop(home.write("b.plist", cleanPlist()));
        rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S);
        rig.enter("field", "a.plist");
        CHECK_CONTAINS(rig.question(), "Replace what is there?");
        rig.press(ImGuiKey_Escape);
        rig.drop(home / "a.plist");
        rig.enter("speed", speed);
        rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
        CHECK(rig.editor.dialogs.empty());
    }
}

TEST_CASE("a curve or a gradient with no points is off") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("a.mote.json", R"({"format": "mote", "version": 1, "layers": [{"maxParticles": 9,
        "sizeCurve": {"easing": "smooth"}, "gradients": {"easing": "stepped"}}]})"));
    CHECK(rig.editor.windowTitle() == "a.mote.json - Mote");
    CHECK_FALSE(rig.shows("sizeCurve.row"));
    CHECK_FALSE(rig.shows("gradients.row"));
}

TEST_CASE("on a Mac, Cmd takes the place of Ctrl, in use and in name") {
    const Scratch home;
    Rig rig(home);
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    rig.hold(ImGuiMod_Super, [&] { rig.press(ImGuiKey_D); });
    CHECK(rig.effect().layers.size() == 2);
    rig.press(ImGuiKey_F1);
    CHECK_CONTAINS(rig.words(), "Cmd+Shift+S");
    CHECK_FALSE(contains(rig.words(), "Ctrl"));
}
