#include "core/image/image_codec.h"
#include "core/io/text/packing.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

using Pixels = std::vector<std::uint8_t>;

// What every picture in tests/data/images shows, as far as its format can.
const Pixels kColors{255, 0,   0,  255, 0,   255, 0,  255, 0,   0,   255, 255, 255, 255, 255, 255,
                     200, 100, 50, 255, 200, 100, 50, 170, 200, 100, 50,  85,  200, 100, 50,  0};

Pixels expectedPixels(const std::string& name) {
    Pixels pixels = kColors;
    const bool opaque = (name.starts_with("rgb") && !name.starts_with("rgba")) ||
                        (name.starts_with("grey") && !contains(name, "alpha"));
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i % 4 == 3 && opaque) pixels[i] = 255;
        if (i % 4 != 3 && name.starts_with("grey")) pixels[i] = i / 4 % 2 == 0 ? 255 : 0;
        if (i >= 28 && name.starts_with("premultiplied")) pixels[i] = 0;
    }
    return pixels;
}

std::string imageBytes(std::string_view name) { return readFile(dataPath(fmt::format("images/{}", name))); }

std::string plistNaming(std::string_view name, std::string_view data = "") {
    return flatFormat("plist").change(cleanPlist(), {{"textureFileName", Scalar::string(std::string(name))},
                                                     {"textureImageData", Scalar::string(std::string(data))}});
}

}  // namespace

TEST_CASE("every kind of PNG, TIFF, JPEG and WebP decodes, as a file or embedded in any wrapper") {
    const std::vector<Path> files = listFolder(dataPath("images"));
    REQUIRE(files.size() == 23);
    for (const Path& file : files) {
        const std::string name = toText(file.filename());
        INFO(name);
        const Texture texture = loadTexture(file);
        const Pixels expected = expectedPixels(name);
        const int tolerance = name.ends_with(".jpg") || name.starts_with("premultiplied") ? 3 : 0;
        REQUIRE(texture.image->rgba.size() == expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            CHECK(texture.image->rgba[i] == within(tolerance, expected[i]));
        CHECK(texture.image->premultipliedOnLoad ==
              (name.starts_with("rgba") || name.starts_with("palette") || name.ends_with(".tiff")));
        for (const Compression wrapper : {Compression::Gzip, Compression::Zlib, Compression::None}) {
            const Loaded loaded = openText(plistNaming("any.png", toBase64(compress(readFile(file), wrapper))));
            CHECK(loaded.effect.layers[0].texture.image == texture.image);
            CHECK(loaded.findings.empty() == (wrapper != Compression::None));
        }
    }
}

TEST_CASE("Xcode's PNG decodes to the picture that it was made from") {
    const Pixels apple = loadEffect(dataPath("inputs/embedded_cgbi.plist")).effect.layers[0].texture.image->rgba;
    const Pixels plain = openText(cleanPlist()).effect.layers[0].texture.image->rgba;
    REQUIRE(apple.size() == plain.size());
    for (std::size_t alpha = 3; alpha < plain.size(); alpha += 4) CHECK(apple[alpha] == plain[alpha]);
}

TEST_CASE("a damaged image of any format leaves the values, a stand-in and a finding") {
    for (const char* name : {"rgba8.png", "rgba.tiff", "rgb.jpg", "rgba.webp"}) {
        const Loaded loaded =
            openText(plistNaming("a.png", toBase64(compress(imageBytes(name).substr(0, 40), Compression::Gzip))));
        const Layer& layer = loaded.effect.layers[0];
        CHECK(layer.texture.source == TextureSource::Missing);
        CHECK(layer.texture.imageOrStandIn()->size.width > 0);
        CHECK(layer.particles.maxParticles == 50);
        CHECK_CONTAINS(listed(loaded.findings), "is damaged");
    }
}

TEST_CASE("a texture file is found under the names that real files give it") {
    const Scratch folder;
    folder.write("火花 01.png", imageBytes("rgba8.png"));
    folder.write("Comet.png", imageBytes("rgba8.png"));
    folder.write("art/deep.png", imageBytes("rgba8.png"));
    for (const auto& [name, engineFindsIt] : std::map<std::string, bool>{{"火花 01.png", true},
                                                                         {"gone/Comet.png", true},
                                                                         {"comet.PNG", false},
                                                                         {R"(C:\Art\Comet.png)", false},
                                                                         {R"(Images\\comet.png)", false},
                                                                         {R"(art\deep.png)", false}}) {
        const Loaded loaded = loadEffect(folder.write("a.plist", plistNaming(name)));
        CHECK(loaded.effect.layers[0].texture.source == TextureSource::File);
        CHECK(loaded.findings.empty() == engineFindsIt);
    }
}

TEST_CASE("the named file beats embedded data, which beats a loose match and a damaged file") {
    const Scratch folder;
    const std::string data = toBase64(compress(imageBytes("grey8.png"), Compression::Gzip));
    const auto sourceFor = [&](std::string_view name) {
        return loadEffect(folder.write("a.plist", plistNaming(name, data))).effect.layers[0].texture.source;
    };
    folder.write("dot.png", imageBytes("rgba8.png"));
    folder.write("bad.png", "not a picture");
    CHECK(sourceFor("dot.png") == TextureSource::File);
    CHECK(sourceFor("DOT.png") == TextureSource::Embedded);
    CHECK(sourceFor("bad.png") == TextureSource::Embedded);
}

TEST_CASE("an embedded texture can be extracted, and a file embedded") {
    const Scratch folder;
    Effect effect = loadEffect(dataPath("inputs/embedded_tiff.plist")).effect;
    Texture& texture = effect.layers[0].texture;
    const Pixels pixels = texture.image->rgba;
    texture = asFileTexture(texture);
    saveTo(effect, folder / "a.plist");
    CHECK(imageFormatOf(readFile(folder / texture.name)) == ImageFormat::Png);
    CHECK_FALSE(contains(readFile(folder / "a.plist"), "textureImageData"));

    effect = loadEffect(folder / "a.plist").effect;
    REQUIRE(effect.layers[0].texture.source == TextureSource::File);
    effect.layers[0].texture = asEmbeddedTexture(effect.layers[0].texture);
    saveTo(effect, folder / "a.plist");
    const Texture reopened = loadEffect(folder / "a.plist").effect.layers[0].texture;
    CHECK(reopened.source == TextureSource::Embedded);
    CHECK(reopened.image->rgba == pixels);
}

TEST_CASE("a different file of the texture's name is not overwritten, and the plist still shows its own") {
    const Scratch folder;
    folder.write("火花 01.png", imageBytes("grey8.png"));
    const Effect effect = loadEffect(dataPath("inputs/unicode_texture.plist")).effect;
    for (int again = 0; again < 2; ++again) CHECK(saveTo(effect, folder / "a.plist").notes.size() == 1);
    CHECK(folder.listing() == "a.plist 火花 01-2.png 火花 01.png");
    CHECK(readFile(folder / "火花 01.png") == imageBytes("grey8.png"));
    CHECK(loadEffect(folder / "a.plist").effect.layers[0].texture.image == effect.layers[0].texture.image);
}

TEST_CASE("an embedded image that becomes a file does not take over other plists that use its name") {
    const Scratch folder;
    const Path other = folder.copy("inputs/same_name/b.plist");
    const Texture before = loadEffect(other).effect.layers[0].texture;
    Effect effect = loadEffect(dataPath("inputs/same_name/a.plist")).effect;
    saveTo(effect, folder / "a.pex");
    effect.layers[0].texture = asFileTexture(effect.layers[0].texture);
    saveTo(effect, folder / "a.plist");
    CHECK(loadEffect(other).effect.layers[0].texture == before);
}

TEST_CASE("no texture or layer name leads out of the output folder") {
    const Scratch folder;
    for (const char* name : {"../up.png", "/tmp/root.png", R"(..\..\win.png)", "..", "a/..", "", "C:drive.png",
                             ".profile", "a.plist", "nul\nl.png"}) {
        Effect effect = newEffect();
        effect.layers[0].name = name;
        effect.layers[0].texture = loadTexture(dataPath("images/rgba8.png"));
        effect.layers[0].texture.name = name;
        for (int layers = 1; layers <= 2; ++layers, effect.layers.push_back(effect.layers[0])) {
            for (const char* output : {"out/a.plist", "out/a.pex", "out/a.json"}) {
                const SavePlan plan = planSave(effect, folder / output, SaveStyle::Plain);
                CHECK(imageFormatOf(plan.files[0].bytes) == ImageFormat::Png);
                CHECK(plan.files[0].path != folder / output);
                for (const OutputFile& file : plan.files)
                    CHECK(absolutePath(file.path).parent_path() == folder / "out");
            }
        }
    }
}

TEST_CASE("a generated texture is painted when it is first looked at, and once for all that share its recipe") {
    const TextureRecipe recipe{.shape = "smoke", .size = 40, .seed = 987};
    const Texture first = generateTexture(recipe);
    Effect effect = newEffect();
    effect.layers[0].texture = first;
    const std::string text = planSave(effect, "a.mote.json", SaveStyle::Plain).files[0].bytes;
    const Texture second = readEffect(text, "a").effect.layers[0].texture;
    CHECK(second == first);
    CHECK(second.image.isWaitingToBePainted());
    CHECK(first.image->size == second.image.size());
    CHECK_FALSE(second.image.isWaitingToBePainted());
}
