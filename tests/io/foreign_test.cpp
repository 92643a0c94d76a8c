#include "core/io/formats/flat/axes.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("a Starling pex is turned y up, and says what was assumed") {
    const Loaded loaded = loadEffect(dataPath("formats/starling.pex"));
    const ParticleDescription& p = loaded.effect.layers[0].particles;
    CHECK(p.angle == Varied{-270, 15});
    CHECK(p.gravityMotion.gravity == Vec2{5, -80});
    CHECK(p.gravityMotion.tangentialAccel.base == -20);
    CHECK(p.gravityMotion.radialAccel.base == 7);
    CHECK(p.radiusMotion.orbitSpeed.base == -45);
    CHECK(p.startSpin.base == 10);
    CHECK(p.maxParticles == 50);
    CHECK(p.lifespan == Varied{2, 0.5f});
    CHECK(p.endSize == Varied{10, 5});
    CHECK(p.duration == kEndless);
    CHECK(p.startColor.base == Color{1, 0.3f, 0, 0.6f});
    CHECK(loaded.effect.layers[0].texture.source == TextureSource::File);
    CHECK_CONTAINS(listed(loaded.findings), "assumed y down");
}

TEST_CASE("the user can choose other axes, on opening or afterwards") {
    const Path file = dataPath("formats/starling.pex");
    const Layer up = loadEffect(file, {.axes = Axes::YUp}).effect.layers[0];
    CHECK(up.particles.angle.base == 270);
    CHECK(up.particles.gravityMotion.gravity.y == 80);
    const Layer urho = loadEffect(file, {.axes = Axes::Urho3d}).effect.layers[0];
    CHECK(urho.particles.angle.base == 270);
    CHECK(urho.particles.gravityMotion.gravity.y == -80);
    CHECK(withAxes(urho, Axes::YUp) == up);
    const Loaded marked = openText(replaced(readFile(file), "<speed ", "<yCoordFlipped value=\"1\"/><speed "));
    CHECK(marked.effect.layers[0].particles == up.particles);
}

TEST_CASE("a pex attribute that has lost a quote keeps its value") {
    for (const char* broken : {R"("100.00/>)", R"(100.00"/>)", "100.00 />"}) {
        const Loaded loaded = openText(replaced(readFile(dataPath("formats/starling.pex")), R"("100.00"/>)", broken));
        CHECK(loaded.effect.layers[0].particles.gravityMotion.speed == Varied{100, 30});
        CHECK_CONTAINS(listed(loaded.findings), "(a malformed tag) from line 6");
    }
}

TEST_CASE("a key that is nearly right is pointed out") {
    CHECK_CONTAINS(
        listed(openText(replaced(readFile(dataPath("formats/solar2d.json")), "gravityy", "gravity")).findings),
        R"(meant as "gravityy")");
}

TEST_CASE("Solar2D JSON is read by Solar2D's rules") {
    const Loaded loaded = loadEffect(dataPath("formats/solar2d.json"));
    const ParticleDescription& p = loaded.effect.layers[0].particles;
    CHECK(p.angle.base == 90);
    CHECK(p.gravityMotion.gravity == Vec2{4, -300});
    CHECK(p.gravityMotion.speed.base == 120);
    CHECK(p.yFlip == 1);
    CHECK(p.sourcePosition == Vec2{});
    CHECK(p.positionType == PositionType::Grouped);
    CHECK(p.endSize.base == 0);
    CHECK(loaded.effect.layers[0].texture.name == "dot.png");
}

TEST_CASE("a scene's emitters become layers, in order and in place") {
    const Loaded loaded = loadEffect(dataPath("formats/scene.json"));
    const std::vector<Layer>& layers = loaded.effect.layers;
    REQUIRE(layers.size() == 2);
    CHECK(layers[0].name == "Fire");
    CHECK(layers[1].offset == Vec2{210, -260});
    CHECK(layers[1].particles.gravityMotion.gravity.y == 5);
    CHECK(toHex(loaded.effect.background) == "102030");
    CHECK_CONTAINS(listed(loaded.findings), "Smoke: The texture \"art/puff.png\" was not found");
    CHECK_CONTAINS(listed(loaded.findings), "1 backdrop");
}

TEST_CASE("saving a pex or Solar2D file changes only what was edited") {
    for (const char* name : {"starling.pex", "solar2d.json"}) {
        const Scratch folder;
        const Path original = dataPath(fmt::format("formats/{}", name));
        Effect effect = loadEffect(original).effect;
        CHECK(listed(saveTo(effect, folder / name).losses) == "");
        CHECK(readFile(folder / name) == readFile(original));

        effect.layers[0].particles.gravityMotion.gravity.y = -33;
        saveTo(effect, folder / name);
        const auto read = formatOfName(toPath(name))->flat->readKeys;
        const Scalars after = read(readFile(folder / name));
        for (const auto& [key, value] : read(readFile(original)))
            CHECK(textAt(after, key) == (key == "gravityy" ? "33" : value.text));
        CHECK_CONTAINS(readFile(folder / name), "studio");
    }
}

TEST_CASE("an export for Starling or Solar2D is y down, in their spellings, with a PNG beside it") {
    const Scratch folder;
    Effect effect = loadEffect(dataPath("inputs/embedded_tiff.plist")).effect;
    effect.layers[0].particles.gravityMotion.gravity = {3, -50};
    saveTo(effect, folder / "a.pex");
    saveTo(effect, folder / "a.json");
    for (const char* part :
         {R"(<angle value="-90"/>)", R"(<gravity x="3" y="50"/>)", "<particleLifeSpan ", "<FinishParticleSizeVariance ",
          R"(<startColor red="1" green="0.6" blue="0.2" alpha="1"/>)"}) {
        CHECK_CONTAINS(readFile(folder / "a.pex"), part);
    }
    for (const char* part : {R"("angle": -90,)", R"("gravityy": 50,)", R"("absolutePosition": false)"})
        CHECK_CONTAINS(readFile(folder / "a.json"), part);
    const Texture beside = loadEffect(folder / "a.pex").effect.layers[0].texture;
    CHECK(beside.source == TextureSource::File);
    CHECK(beside.image->format == ImageFormat::Png);
    CHECK(listFolder(folder.path()).size() == 3);
}

TEST_CASE("what a format cannot hold is listed") {
    Effect effect = loadEffect(dataPath("inputs/nested_unknown.plist")).effect;
    Layer& layer = effect.layers[0];
    layer.delay = 1;
    layer.particles.startSize.variance = 5;
    layer.particles.endSize.base = kSameAsStart;
    layer.particles.gravityMotion = {.speed = {10, 20}, .faceDirection = true};
    layer.particles.positionType = PositionType::Relative;
    const std::string losses = listed(planSave(effect, "a.json", SaveStyle::Plain).losses);
    for (const char* part :
         {"Layer delay", "same as start", "Face direction", "follow", "negative speeds", "metaData, studioNote"})
        CHECK_CONTAINS(losses, part);
    CHECK(listed(planSave(effect, "a.plist", SaveStyle::Plain).losses) == "Layer delay\n");
}
