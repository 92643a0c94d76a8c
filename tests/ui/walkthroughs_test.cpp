// The jobs that artists do, from start to finish, by mouse and keys alone.

#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/sprite_sheet.h"
#include "core/io/text/json_text.h"
#include "core/io/texture_lookup.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string solidPng(PixelSize size, std::uint8_t grey) {
    Image image{.size = size};
    for (int i = 0; i < size.width * size.height; ++i) image.rgba.insert(image.rgba.end(), {grey, grey, grey, 255});
    return encodePng(image);
}

std::string picture(Rig& rig) { return bitsOf(quadsOf(rig.editor.playback().player())); }

// Two hundred plists, a few of them odd, among files of other kinds.
void writeOldProject(const Scratch& home) {
    for (int i = 0; i < 194; ++i) home.write(fmt::format("old/level{}/fx{:03}.plist", i % 5, i), cleanPlist());
    for (const char* name : {"tiff-a", "tiff-b"})
        home.write(fmt::format("old/{}.plist", name), readFile(dataPath("inputs/embedded_tiff.plist")));
    home.write("old/foam.plist", readFile(dataPath("inputs/embedded_truncated_gzip.plist")));
    home.write("old/black.plist", readFile(dataPath("inputs/black_additive.plist")));
    home.write("old/comma.plist", readFile(dataPath("inputs/decimal_comma.plist")));
    home.write("old/phoenix.plist",
               replacedAll(replaced(cleanPlist(), "<real>100.0<", "<real>100.00000762939453<"), "\n", "\r\n"));
    home.write("old/Info.plist", "<plist><dict><key>CFBundleName</key><string>Game</string></dict></plist>");
    home.write("old/hero.plist", "<plist><dict><key>frames</key><dict/></dict></plist>");
    home.write("dot.png", readFile(dataPath("images/rgba8.png")));
}

}  // namespace

TEST_CASE("walk-through: the first five minutes") {
    const Scratch home;
    Rig rig(home);
    rig.click("preset.fallen-leaves");
    rig.click("preset.fire");
    CHECK(rig.editor.tabs().size() == 1);
    CHECK(rig.editor.playback().count(0) > 100);

    const ParticleDescription fire = rig.particles();
    rig.drag("lifespan", {30, 0}, [&] { CHECK(rig.editor.playback().count(0) > 100); });
    const ParticleDescription longer = rig.particles();
    CHECK(longer.lifespan.base > fire.lifespan.base);
    rig.drag("startSize", {-40, 0}, [&] { CHECK(rig.editor.playback().count(0) > 100); });
    CHECK(rig.particles().startSize.base < fire.startSize.base);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.particles() == longer);

    const Vec2 emitter = rig.onStage(fire.sourcePosition);
    rig.dragHandle("angle", emitter + Vec2{50, -50});
    CHECK(rig.particles().angle.base == within(1, 45));
    rig.dragHandle("spread", emitter + Vec2{0, -60});
    CHECK(rig.particles().angle.variance == within(1, 45));
    rig.enter("angle", "180");
    CHECK((rig.handle("angle") - emitter - Vec2{-68, 0}).length() < 1);
    rig.click("startColor.hex");
    ImGui::SetClipboardText("#3080FF");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_V);
    rig.press(ImGuiKey_Enter);
    CHECK(toHex(rig.particles().startColor.base) == "3080FF");

    rig.enter("lifespan", "2");
    rig.enter("maxParticles", "150*2");
    CHECK_CONTAINS(rig.words(), "150 a second");
    CHECK_CONTAINS(rig.words(), "Endless");

    rig.click("export");
    rig.type("game/");
    CHECK(rig.shows("writes.fire.plist"));
    CHECK_CONTAINS(rig.words(), "ParticleSystemQuad::create(\"fire.plist\")");
    rig.click("button.Export");
    CHECK((bitsOf(quadsAt(loadEffect(home / "game/fire.plist").effect, 90)) == bitsOf(quadsAt(rig.effect(), 90))));

    rig.enter("speed", "321");
    rig.press(ImGuiKey_F6);
    CHECK(rig.editor.dialogs.empty());
    CHECK(loadEffect(home / "game/fire.plist").effect.layers[0].particles == rig.particles());
    rig.click("preset.fire");
    CHECK(rig.effect() == preset("fire"));
}

TEST_CASE("walk-through: inherit 200 old plists") {
    const Scratch home;
    writeOldProject(home);
    const std::string before = home.listing();
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_O);
    rig.enter("field", "old");
    rig.settle();
    CHECK_CONTAINS(rig.words(), "200 effects");
    CHECK_CONTAINS(rig.words(), "2 FILES SET ASIDE");
    CHECK(rig.shows("badge.foam.plist"));
    CHECK_FALSE(rig.shows("file.Info.plist"));

    rig.click("folder.filter.problems");
    CHECK_FALSE(rig.shows("file.tiff-a.plist"));
    rig.click("folder.engine");
    rig.click("engine.axmol");
    rig.settle();
    CHECK(rig.find("file.tiff-b.plist").x < rig.find("file.black.plist").x);
    CHECK(rig.find("file.black.plist").x < rig.find("file.comma.plist").x);
    CHECK_FALSE(rig.shows("file.level0/fx000.plist"));
    CHECK(rig.find("file.foam.plist").x < rig.find("file.comma.plist").x);
    CHECK(replaced(home.listing(), "config/mote/settings.json ", "") == before);

    rig.doubleClick("file.foam.plist");
    rig.settle();
    CHECK_CONTAINS(rig.words(), "The embedded image cannot be used");
    CHECK(rig.particles() == openText(cleanPlist()).effect.layers[0].particles);
    rig.click("button.Relink…");
    rig.enter("field", "../dot.png");
    CHECK(rig.layer().texture.name == "dot.png");

    rig.click("tab.folder");
    rig.click("folder.filter.all");
    rig.enter("folder.search", "TIFF Axmol");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_A);
    rig.click("folder.actions");
    rig.click("menu.fixFiles");
    rig.settle();
    CHECK_CONTAINS(rig.question(), "tiff-b.plist: Embed the same pixels as a PNG");
    const Effect tiff = loadEffect(home / "old/tiff-a.plist").effect;
    CHECK(tiff.layers[0].texture.image->format == ImageFormat::Tiff);
    rig.click("button.Write");
    rig.settle();
    const Effect png = loadEffect(home / "old/tiff-a.plist").effect;
    CHECK(png.layers[0].texture.image->format == ImageFormat::Png);
    CHECK(pixelsDiffering(pictureOf(png, 60, {200, 200}, anchorOf(png)), pictureOf(tiff, 60, {200, 200}, anchorOf(png)),
                          0) == 0);

    const std::string phoenix = readFile(home / "old/phoenix.plist");
    rig.enter("folder.search", "phoenix");
    rig.doubleClick("file.phoenix.plist");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(readFile(home / "old/phoenix.plist") == phoenix);
    rig.enter("startColor.hex", "33" + toHex(rig.particles().startColor.base).substr(2));
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(changedLines(phoenix, readFile(home / "old/phoenix.plist")) == "\t<real>0.2</real>\r\n");
}

TEST_CASE("walk-through: a layered hit, for a programmer") {
    const Scratch home;
    const Path spark = home.write("spark.png", solidPng({8, 8}, 200));
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
    rig.drop(home.write("shot.png", solidPng({1280, 720}, 90)));
    rig.click("screen");
    rig.click("screen.1920x1080");
    CHECK(rig.effect().scene.backdrop.scale == 1.5f);
    rig.press(ImGuiKey_1);
    CHECK((rig.onStage({100, 0}) - rig.onStage({})).x == within(0.01, 100));

    rig.click("page.layer");
    for (const char* name : {"Smoke", "Flash", "Sparks"}) {
        if (rig.layer().name != "Layer") rig.press(ImGuiMod_Ctrl | ImGuiKey_D);
        rig.press(ImGuiKey_F2);
        rig.enter("field", name);
        if (rig.shows("duration.word")) rig.click("duration.sentinel");
        rig.enter("duration", "0.1");
        rig.enter("lifespan", "0.5");
    }
    rig.drag("layer.Flash", rig.find("layer.Sparks") - rig.find("layer.Flash"));
    CHECK(rig.effect().layers[2].name == "Flash");
    rig.press(ImGuiKey_H);
    CHECK_FALSE(rig.layer().visible);
    rig.press(ImGuiKey_H);
    rig.press(ImGuiKey_S);
    CHECK(std::ranges::count(rig.editor.tab().played().layers, true, &Layer::visible) == 1);
    rig.press(ImGuiKey_S);
    for (const char* name : {"Sparks", "Smoke", "Flash"}) {
        rig.press(ImGuiKey_Tab);
        rig.dragHandle(fmt::format("offset.{}", name), rig.onStage({120, 40}));
        CHECK((rig.layer().offset - Vec2{120, 40}).length() < 2);
    }

    rig.click("layer.Sparks");
    rig.drop(spark);
    CHECK(measureCost({.layers = {rig.layer()}}, 60).peak.particles == 23);
    CHECK_CONTAINS(rig.words(), "Emits in all");
    rig.enter("births", "30");
    const std::string lifespan = fmt::to_string(rig.particles().lifespan.base);
    rig.enter("lifespan", "0.73");
    CHECK(measureCost({.layers = {rig.layer()}}, 60).peak.particles == 30);
    rig.enter("lifespan", lifespan);
    for (const float fps : {30.f, 60.f, 120.f})
        CHECK(measureCost({.layers = {rig.layer()}}, 60, fps).peak.particles == 30);

    rig.press(ImGuiKey_T);
    for (const auto& [name, frame] : {std::pair("Sparks", 2.f), {"Smoke", 6.f}}) {
        const float pixelsAFrame =
            rig.landmarks().at("timeline.ruler").area.size().x / (rig.editor.tab().timelineLength() * 60);
        rig.drag(fmt::format("timeline.bar.{}", name), {(frame + 0.3f) * pixelsAFrame, 0});
        CHECK(rig.layer().delay * 60 == within(0.001, frame));
    }

    rig.click("playSpeed");
    rig.click("playSpeed.0.25");
    rig.press(ImGuiKey_L);
    rig.scrubTo(12);
    const std::string twelfth = picture(rig);
    rig.press(ImGuiKey_Period);
    CHECK(picture(rig) != twelfth);
    rig.scrubTo(40);
    rig.scrubTo(12);
    CHECK((picture(rig) == twelfth));
    const auto sparks = [&] { return bitsOf({rig.editor.playback().draw()[0].list.batches[1].quad(7)}); };
    const std::string sparksBefore = sparks();
    rig.enter("maxParticles", "55");
    CHECK(picture(rig) != twelfth);
    CHECK((sparks() == sparksBefore));

    home.write("spark.png", solidPng({4, 4}, 50));
    rig.frames(15);
    CHECK(rig.effect().layers[1].texture.image->size.width == 4);
    rig.command("size curve");
    rig.click("page.game");
    rig.settle();
    const std::size_t peak = rig.editor.tab().analysis.cost().peak.particles;
    rig.enter("copies", "10");
    rig.click("showOverdraw");
    CHECK(peak > 30);
    CHECK_CONTAINS(rig.words(), std::to_string(10 * peak));
    CHECK_CONTAINS(rig.words(), "screens of 1920 × 1080");

    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    rig.type("game/hit.plist");
    CHECK(rig.shows("comparison.game"));
    CHECK_CONTAINS(rig.words(), "Smoke: Size curve");
    CHECK(rig.shows("button.Bake a flipbook instead…"));
    rig.click("button.Copy the code");
    const std::string code = ImGui::GetClipboardText();
    rig.click("code.lua");
    CHECK_CONTAINS(rig.words(), "cc.DelayTime:create(0.1)");
    rig.click("button.Export");
    CHECK_CONTAINS(code, "It is over after 0.74 s");
    CHECK(code.find("hit-smoke.plist") < code.find("hit-flash.plist"));
    CHECK_CONTAINS(code, "sparksLayer->setPosition(120, 40)");
    CHECK(listFolder(home / "game").size() == 4);
    const Layer exported = loadEffect(home / "game/hit-sparks.plist").effect.layers[0];
    CHECK(exported.texture.name != loadEffect(home / "game/hit-smoke.plist").effect.layers[0].texture.name);
    CHECK(measureCost({.layers = {exported}}, 60).peak.particles == 30);
    CHECK(readFile(home / "game/hit-sparks.plist").size() < 5000);
}

TEST_CASE("walk-through: it looks different in the game") {
    const Scratch home;
    home.copy("inputs/file_vs_embedded.png");
    Rig rig(home);
    const auto open = [&](const char* name, const char* engine) {
        rig.drop(home.copy(fmt::format("inputs/{}.plist", name)));
        rig.click("preview.engine");
        rig.click(fmt::format("engine.{}", engine));
        rig.settle();
    };
    const auto side = [&](std::size_t index) { return quadsOf(rig.editor.playback().draw()[index].list); };

    open("y_flipped_minus1", "creator");
    CHECK_CONTAINS(rig.words(), "Cocos Creator ignores a Flip of -1");
    CHECK_FALSE(rig.landmarks().at("yFlip").visible);
    rig.click("finding.yCoordFlipped");
    CHECK(rig.landmarks().at("yFlip").visible);

    rig.press(ImGuiKey_E);
    rig.scrubTo(30);
    CHECK(side(0).at(0).center.y > 20);
    CHECK(side(1).at(0).center.y < -20);

    open("file_vs_embedded", "cocos2d-js");
    CHECK(rig.shows("problem.image.used"));
    CHECK(rig.shows("problem.image.unused"));
    CHECK(rig.editor.tab().analysis.problems().at(0).images.at(0).image ==
          rig.editor.playback().draw()[0].list.batches[0].image);
    CHECK(rig.editor.tab().analysis.problems().at(0).images.at(1).image == rig.layer().texture.image);

    open("blend_halo_770_771", "cocos2d-x");
    rig.menu("View", "light");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_S);
    const Effect shipped = rig.effect();
    const auto darkest = [&] {
        const Image image = pictureOf(rig.effect(), 30, {100, 100}, {}, rig.effect().background);
        int red = 255;
        for (std::size_t i = 0; i < image.rgba.size(); i += 4) red = std::min<int>(red, image.rgba[i]);
        return red;
    };
    CHECK(darkest() < 220);

    rig.click("page.game");
    rig.scrubTo(45);
    std::set<std::string> pictures{picture(rig)};
    const auto changesThePicture = [&] { return pictures.insert(picture(rig)).second; };
    for (const auto& [field, value] : {std::pair("travel", "100"), {"turn", "90"}, {"scale", "2"}}) {
        rig.enter(fmt::format("scenario.{}", field), value);
        CHECK(changesThePicture());
    }
    rig.click("scenario.mover.emitter");
    for (const char* type : {"relative", "grouped"}) {
        rig.click("scenario.positionType");
        rig.click(fmt::format("scenario.positionType.{}", type));
        CHECK(changesThePicture());
    }
    rig.click("preview.engine");
    rig.click("fps.30");
    rig.press(ImGuiKey_Escape);
    CHECK(rig.editor.playback().frame() == 23);
    rig.click("scenario.longFrame");
    rig.scrubTo(32);
    const std::string hanging = picture(rig);
    rig.scrubTo(40);
    CHECK((picture(rig) == hanging));
    CHECK(rig.effect() == shipped);
    CHECK_FALSE(rig.editor.document().isModified());

    rig.click("button.Copy a note for the programmer");
    CHECK_CONTAINS(ImGui::GetClipboardText(), "setPositionType(ParticleSystem::PositionType::GROUPED)");
    CHECK_CONTAINS(ImGui::GetClipboardText(), "opacity do not reach its particles");

    rig.press(ImGuiKey_E);
    rig.settle();
    CHECK_CONTAINS(rig.words(), "would harm Cocos Creator");
    rig.click("fix.blend-halo.0");
    rig.settle();
    CHECK(darkest() > 245);
    CHECK(rig.editor.tab().analysis.problems().empty());
    CHECK(rig.editor.tab().analysis.problemsBeside().size() == 1);
    rig.press(ImGuiKey_C);
    CHECK(rig.editor.playback().draw()[1].list.batches[0].blend == kStraightBlend);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(rig.effect() == shipped);
}

TEST_CASE("walk-through: a looping flipbook and a GIF") {
    const Scratch home;
    Rig rig(home);
    rig.drop(home.write("shot.png", solidPng({1280, 720}, 90)));
    rig.press(ImGuiKey_R);
    rig.scrubTo(0);
    useOpenGl();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.enter("bake.length", "1");
    rig.enter("bake.width", "128");
    rig.enter("bake.height", "128");
    const auto baked = [&] {
        rig.settle();
        return rig.words();
    };
    rig.enter("bake.scale", "1");
    CHECK_CONTAINS(baked(), "cut off at the edge");
    rig.click("bake.scale.reset");
    const std::string summary = baked();
    CHECK_FALSE(contains(summary, "cut off"));
    CHECK_CONTAINS(summary, "30 frames of 128 × 128, 1.00 s, on a page of ");
    CHECK_CONTAINS(summary, "fire-flipbook-animation.plist");
    CHECK_CONTAINS(summary, "MiB of texture memory");
    CHECK_CONTAINS(summary, "Draw it with the blend Normal (1, 771)");
    CHECK(rig.isAnimating());
    for (const char* ground : {"black", "white", "scene"}) rig.click(fmt::format("bake.ground.{}", ground));
    rig.enter("bake.frame", "30");
    rig.click("bake.step");
    CHECK(rig.editor.dialogs.size() == 1);
    rig.click("bake.ground.sheet");
    CHECK(rig.shows("bake.sheet"));
    CHECK_FALSE(pathExists(home / "fire-flipbook.png"));
    rig.click("button.Export");

    const SpriteSheet sheet(home / "fire-flipbook.plist");
    REQUIRE(sheet.frames().size() == 30);
    CHECK(sheet.frames()[29].original == PixelSize{128, 128});
    const std::string png = readFile(home / "fire-flipbook.png");
    std::filesystem::remove(home / "fire-flipbook.png");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    baked();
    rig.click("button.Export");
    CHECK((readFile(home / "fire-flipbook.png") == png));

    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.click("bake.output.gif");
    rig.enter("bake.background.hex", "203040");
    const std::string gifSummary = baked();
    rig.click("button.Export");
    const std::size_t bytes = readFile(home / "fire-flipbook.gif").size();
    CHECK_CONTAINS(gifSummary, fmt::format("{} KB in 1 file", (bytes + 999) / 1000));
    CHECK(readFile(home / "fire-flipbook.gif").substr(13, 3) == "\x20\x30\x40");

    const std::string before = home.listing();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_B);
    rig.enter("bake.length", "3000");
    CHECK_CONTAINS(baked(), "90000 frames; the limit is");
    rig.enter("bake.length", "60");
    rig.click("button.Cancel");
    CHECK(rig.editor.dialogs.empty());
    CHECK(home.listing() == before);
}
