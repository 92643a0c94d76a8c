#include <tinyxml2.h>

#include "core/io/text/json_text.h"
#include "core/io/text/packing.h"
#include "core/io/texture_lookup.h"
#include "core/platform/platform.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string plistOf(const Effect& effect, SaveStyle style = SaveStyle::Plain) {
    return planSave(effect, "a.plist", style).files.back().bytes;
}

std::string withSpeed(const std::string& plist, float speed) {
    Effect effect = openText(plist).effect;
    effect.layers[0].particles.gravityMotion.speed.base = speed;
    return plistOf(effect);
}

}  // namespace

TEST_CASE("an unedited plist is saved byte for byte, also by way of .mote.json") {
    int compared = 0;
    for (const Path& file : listFilesBelow(dataPath("inputs"))) {
        const std::string bytes = readFile(file);
        if (!bytes.starts_with("<?xml")) continue;
        INFO(toText(file));
        const Scratch folder;
        saveTo(loadEffect(file).effect, folder / "direct/a.plist");
        saveTo(loadEffect(file).effect, folder / "a.mote.json");
        saveTo(loadEffect(folder / "a.mote.json").effect, folder / "back/a.plist");
        CHECK(readFile(folder / "direct/a.plist") == bytes);
        CHECK(readFile(folder / "back/a.plist") == bytes);
        CHECK(loadEffect(folder / "back/a.plist").effect.layers[0].texture ==
              loadEffect(file).effect.layers[0].texture);
        ++compared;
    }
    CHECK(compared > 30);
}

TEST_CASE("changing one number changes one line, whatever the line ends and indentation") {
    const std::string windows =
        "\xef\xbb\xbf" +
        replacedAll(replacedAll(readFile(dataPath("inputs/number_formats.plist")), "\n", "\r\n"), "\t", "    ");
    CHECK(changedLines(windows, withSpeed(windows, 0.1f)) == "    <real>0.1</real>\r\n");
    CHECK(withSpeed(windows, 120) == windows);
}

TEST_CASE("a changed value keeps its element if that can hold it, and only the last duplicate changes") {
    const auto changed = [](std::string_view element, float speed) {
        const std::string before = cleanPlistWith(fmt::format("<key>speed</key>\n{}", element));
        return changedLines(before, withSpeed(before, speed));
    };
    CHECK(changed("<integer>5</integer>", 7) == "<integer>7</integer>\n");
    CHECK(changed("<integer>5</integer>", 7.5f) == "<real>7.5</real>\n");
    CHECK(changed("<string>5</string>", 7.5f) == "<string>7.5</string>\n");
    CHECK(changed("<string>5</string>", 1.2345678e-20f) == "<real>1.2345678e-20</real>\n");
    CHECK(changed("<true/>", 3) == "<real>3</real>\n");
    CHECK(changed("<real/>", 3) == "<real>3</real>\n");
}

TEST_CASE("a key that the file lacks is added in its place, laid out like its neighbours") {
    const std::string before = replacedAll(cleanPlist(), "\n", "\r\n");
    Effect effect = openText(before).effect;
    effect.layers[0].particles.positionType = PositionType::Grouped;
    CHECK(plistOf(effect) == replaced(before, "<key>radialAccelV",
                                      "<key>positionType</key>\r\n\t<integer>2</integer>\r\n\t<key>radialAccelV"));
    CHECK(openText(plistOf(effect)).effect.layers[0].particles.positionType == PositionType::Grouped);
}

TEST_CASE("a key that is added first does not take a value that has lost its own key") {
    Effect effect = openText("<plist><dict><real>3</real><key>maxParticles</key><real>50</real></dict></plist>").effect;
    effect.layers[0].particles.angle.base = 45;
    CHECK(openText(plistOf(effect)).effect.layers[0].particles.angle.base == 45);
}

TEST_CASE("names with markup, quotes and other scripts stay text in every format") {
    const std::string name = "R&D <\"火'> é.png";
    Effect effect = newEffect();
    effect.name = effect.layers[0].name = name;
    effect.layers[0].texture = loadTexture(dataPath("images/rgba8.png"));
    effect.layers[0].texture.name = name;
    for (const char* file : {"a.plist", "a.pex", "a.json", "a.mote.json"}) {
        const Scratch folder;
        saveTo(effect, folder / file);
        Texture expected = effect.layers[0].texture;
        // The others keep the image in a file of that name.
        if (!contains(file, ".mote")) expected.name = platform::allowedName(name);
        CHECK(loadEffect(folder / file).effect.layers[0].texture == expected);
        if (contains(file, ".p"))
            CHECK(tinyxml2::XMLDocument().Parse(readFile(folder / file).c_str()) == tinyxml2::XML_SUCCESS);
    }
}

TEST_CASE("numbers are read and written the same under a locale with a decimal comma") {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::string expected = withSpeed(cleanPlist(), 1234.5f);
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    CHECK(withSpeed(cleanPlist(), 1234.5f) == expected);
    std::locale::global(before);
    CHECK_CONTAINS(expected, "<real>1234.5</real>");
}

TEST_CASE("a portable plist has every key, no quirks, a gzip PNG, and the same particles") {
    for (const char* name : {"flip-gravity", "flip-radial-tangential", "flip-radius", "flip-zero",
                             "configname-truncates", "configname-makes-sentinel", "ignored-keys", "string-values"}) {
        INFO(name);
        Effect effect = loadEffect(dataPath(fmt::format("traces/{}/effect.plist", name))).effect;
        effect.layers[0].texture = loadTexture(dataPath("images/rgba.tiff"));
        effect.layers[0].particles.angle.variance = 25;
        effect.layers[0].particles.gravityMotion.tangentialAccel.variance = 10;
        const std::string text = plistOf(effect, SaveStyle::Portable);
        const Scalars values = flatFormat("plist").readKeys(text);
        for (const auto& [key, value] : flatFormat("plist").readKeys(cleanPlist())) CHECK(values.contains(key));
        CHECK_FALSE(values.contains("configName"));
        CHECK_FALSE(values.contains("emissionRate"));
        CHECK(textAt(values, "yCoordFlipped") == "1");
        const std::string packed = fromBase64(textAt(values, "textureImageData"));
        CHECK(compressionOf(packed) == Compression::Gzip);
        CHECK(decompress(packed).starts_with("\x89PNG"));

        const std::vector<Quad> before = quadsAt(effect, 45);
        const std::vector<Quad> after = quadsAt(openText(text).effect, 45);
        REQUIRE(!before.empty());
        REQUIRE(after.size() == before.size());
        for (std::size_t i = 0; i < before.size(); ++i) CHECK((after[i].center - before[i].center).length() < 0.01f);
    }
}

TEST_CASE("a portable export needs a texture") {
    const Effect effect = loadEffect(dataPath("inputs/no_texture.plist")).effect;
    CHECK_CONTAINS(errorOf([&] { plistOf(effect, SaveStyle::Portable); }), "missing");
}

TEST_CASE("several layers give one plist each, and a manifest") {
    const Scratch folder;
    Effect effect = newEffect();
    effect.layers.resize(3, effect.layers[0]);
    effect.layers[1].offset = {10, -20};
    effect.layers[1].delay = 0.25f;
    effect.layers[2].visible = false;
    CHECK_CONTAINS(listed(saveTo(effect, folder / "hit.plist", SaveStyle::Portable).losses), "hidden");
    CHECK(folder.listing() == "hit-layer-2.plist hit-layer.plist hit.manifest.json");
    const Json second = parseJson(readFile(folder / "hit.manifest.json"))["emitters"][1];
    CHECK((second ==
           Json::parse(R"({"name": "Layer", "file": "hit-layer-2.plist", "offset": {"x": 10, "y": -20}, "delay": 0.25,
                                     "positionType": "free", "visible": true})")));
}

TEST_CASE("two textures whose names differ only in case get a file each, on any system") {
    const Scratch folder;
    Effect effect = newEffect();
    effect.layers.resize(2, effect.layers[0]);
    effect.layers[0].texture = loadTexture(dataPath("images/rgba8.png"));
    effect.layers[1].texture = loadTexture(dataPath("images/grey8.png"));
    effect.layers[0].texture.name = "Spark.png";
    effect.layers[1].texture.name = "spark.png";
    saveTo(effect, folder / "a.plist");
    CHECK(folder.listing() == "Spark.png a-layer-2.plist a-layer.plist a.manifest.json spark-2.png");
}
