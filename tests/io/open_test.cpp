#include "core/io/text/json_text.h"
#include "core/io/text/text_encoding.h"
#include "tests/fuzz/harnesses.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;
using namespace std::literals;

namespace {

float speedWrittenAs(std::string_view element) {
    return openText(cleanPlistWith(fmt::format("<key>speed</key>{}", element)))
        .effect.layers[0]
        .particles.gravityMotion.speed.base;
}

std::string widened(std::string_view ascii, std::string_view pattern) {
    std::string wide;
    for (const char c : ascii) {
        for (const char place : pattern) wide += place == 'x' ? c : '\0';
    }
    return wide;
}

}  // namespace

TEST_CASE("each awkward input opens with the values and the texture that it holds") {
    const Json expected = parseJson(readFile(dataPath("inputs/expected.json")));
    REQUIRE(expected.size() > 30);
    for (const auto& entry : expected.items()) {
        INFO(entry.key());
        const Json& facts = entry.value();
        const Loaded loaded = loadEffect(dataPath("inputs/" + entry.key()));
        const Layer& layer = loaded.effect.layers.at(0);
        CHECK(layer.particles.maxParticles == facts["maxParticles"].get<int>());
        CHECK(layer.particles.angle.base == within(1e-3, facts["angle"]));
        CHECK(nameOf(layer.texture.source) == facts["texture"]["source"].get<std::string>());
        if (layer.texture.image) {
            CHECK(layer.texture.image->size == PixelSize{facts["texture"]["width"], facts["texture"]["height"]});
        } else {
            CHECK_CONTAINS(listed(loaded.findings), "stands in");
        }
    }
    CHECK(loadEffect(dataPath("inputs/clean.plist")).findings.empty());
}

TEST_CASE("numbers read as cocos2d-x reads them") {
    CHECK(speedWrittenAs("<real> +1.5e1 </real>") == 15);
    CHECK(speedWrittenAs("<real>0,5</real>") == 0);
    CHECK(speedWrittenAs("<real>12abc</real>") == 12);
    CHECK(speedWrittenAs("<real>0x10</real>") == 16);
    CHECK(speedWrittenAs("<real/>") == 0);
    CHECK(speedWrittenAs("<real>nan</real>") == 0);
    CHECK(speedWrittenAs("<real>-1e999</real>") == std::numeric_limits<float>::lowest());
    CHECK(speedWrittenAs("<real>1e-999</real>") == 0);
    CHECK(speedWrittenAs("<integer>-60.9</integer>") == -60);
    CHECK(speedWrittenAs("<string>2.50000000e1</string>") == 2.5f);
    CHECK(speedWrittenAs("<string><![CDATA[7]]></string>") == 7);
    CHECK(speedWrittenAs("<true/>") == 1);
    CHECK(speedWrittenAs("<dict><key>speed</key><real>5</real></dict>") == 0);
}

TEST_CASE("a finding says what a misread number or key probably meant") {
    CHECK_CONTAINS(listed(loadEffect(dataPath("inputs/decimal_comma.plist")).findings),
                   "is read as 0. It was probably meant as 0.6");
    CHECK_CONTAINS(listed(loadEffect(dataPath("inputs/key_case_typo.plist")).findings),
                   "probably meant as \"finishParticleSizeVariance\"");
    CHECK_CONTAINS(listed(loadEffect(dataPath("inputs/placeholder_tokens.plist")).findings), "note maxRadius");
    CHECK_CONTAINS(listed(openText(cleanPlistWith("<key>emitterType</key><real>5</real>")).findings),
                   "error emitterType");
    CHECK_CONTAINS(listed(openText(cleanPlistWith("<key>speed</key><real>inf</real>")).findings), "too large");
}

TEST_CASE("broken XML opens with the same values, a finding, and the text that it should have had") {
    const std::string clean = cleanPlist();
    const Layer expected = openText(clean).effect.layers[0];
    const std::vector<std::pair<std::string_view, std::string_view>> faults{
        {"<?xml", "max<?xml"},
        {"<?xml", "\n  <?xml"},
        {".dtd\">", ".dtd\"/>"},
        {"</plist>", "</plist>>"},
        {"</plist>\n", "</plist>\n\0\0"sv},
        {"<real>90.0</real>", "<real>90.0</integer>"},
        {"<real>90.0</real>", "<real>90.0"},
        {"<real>90.0</real>", "<real>90.0</real></real>"},
        {"<key>angle</key>", "<key>angle"},
        {"<key>angle</key>", "<key>alone</key>\n\t<key>angle</key>"},
        {"\n</dict>", "\n\t<key>last</key>\n</dict>"},
        {"<real>10.0",
         "<real>10.\x01"
         "0"},
    };
    for (const auto& fault : faults) {
        INFO(fault.second);
        const Loaded loaded = openText(replaced(clean, fault.first, fault.second));
        CHECK(loaded.effect.layers[0].particles == expected.particles);
        CHECK(loaded.effect.layers[0].source->text == clean);
        CHECK_CONTAINS(listed(loaded.findings), "The XML is broken");
    }
}

TEST_CASE("bare markup in a name stays text") {
    const Loaded loaded = openText(cleanPlistWith("<key>textureFileName</key><string>R&D <new> 1 < 2.png</string>"));
    CHECK(loaded.effect.layers[0].texture.name == "R&D <new> 1 < 2.png");
    CHECK_CONTAINS(loaded.effect.layers[0].source->text, "R&amp;D &lt;new> 1 &lt; 2.png");
}

TEST_CASE("a file that is cut short gives what it has, and says so") {
    const std::string clean = cleanPlist();
    const Loaded loaded = openText(clean.substr(0, clean.find("<key>speedVariance") + 3));
    CHECK(loaded.effect.layers[0].particles.gravityMotion.speed.base == 100);
    CHECK_CONTAINS(listed(loaded.findings), "error  The XML is broken (the file is cut short)");
    CHECK_CONTAINS(listed(loaded.findings), "Start size, Start colour");
    CHECK_CONTAINS(errorOf([&] { openText(clean.substr(0, 300)); }), "cut short");
}

TEST_CASE("UTF-16, UTF-32, binary and legacy encodings open the same") {
    const std::string clean = cleanPlist();
    const ParticleDescription expected = openText(clean).effect.layers[0].particles;
    for (const std::string& bytes :
         {"\xff\xfe" + widened(clean, "x0"), "\xfe\xff" + widened(clean, "0x"), widened(clean, "x0"),
          widened(clean, "0x"), widened(clean, "x000"), readFile(dataPath("inputs/binary.plist"))}) {
        const Loaded loaded = openText(bytes);
        CHECK(loaded.effect.layers[0].particles == expected);
        CHECK_CONTAINS(listed(loaded.findings), "Saving writes");
    }
    CHECK(openText(replaced(clean, "clean-dot", "\xbb\xf0\xbb\xa8")).effect.layers[0].texture.name == "火花.png");
    CHECK(openText(replaced(clean, "clean-dot",
                            "fum\xe9"
                            "e"))
              .effect.layers[0]
              .texture.name == "fumée.png");
    const Layer japanese =
        openText(replaced(replaced(clean, "UTF-8", "Shift_JIS"), "clean-dot", "\x89\xce")).effect.layers[0];
    CHECK(japanese.texture.name == "火.png");
    CHECK(declaredEncoding(japanese.source->text) == "UTF-8");
}

TEST_CASE("other kinds of file are refused by saying what they are") {
    const auto refusal = [](std::string_view entries) {
        return errorOf([&] { openText(fmt::format("<plist><dict>{}</dict></plist>", entries)); });
    };
    CHECK(refusal("<key>frames</key><dict><key>maxParticles</key><real>1</real></dict>") ==
          "text: it is a sprite sheet, not a particle effect");
    CHECK_CONTAINS(refusal("<key>CFBundleName</key><string>Game</string>"), "Info.plist");
    CHECK_CONTAINS(refusal("<key>animations</key><dict/>"), "sprite animations");
    CHECK_CONTAINS(refusal("<key>speed</key><real>1</real>"), "no maxParticles");
    CHECK_CONTAINS(errorOf([] { loadEffect(dataPath("inputs/not-particles/picture.plist")); }),
                   "picture.plist: it is an image");
    CHECK_CONTAINS(errorOf([] { loadEffect(dataPath("inputs/not-particles/empty.plist")); }),
                   "empty.plist: it is an empty file");
    CHECK_CONTAINS(errorOf([] { loadEffect(dataPath("inputs/not-particles/package.json")); }),
                   "a JSON file with no maxParticles");
    CHECK_CONTAINS(errorOf([] { loadEffect(dataPath("inputs")); }), "it is a folder");
    CHECK_CONTAINS(errorOf([] { loadEffect("nowhere.plist"); }), "nowhere.plist: there is no such file");
}

TEST_CASE("the sprite-sheet harness gets as far as a frame") {
    CHECK(exercise("sprite-sheet", readFile(dataPath("formats/sheet.plist"))));
}

TEST_CASE("what the fuzzer has found stays mended") {
    const std::vector<Path> files = listFolder(dataPath("fuzzed"));
    REQUIRE(!files.empty());
    for (const Path& file : files) {
        INFO(toText(file));
        // A file is named for its fault, and its extension for its reader.
        CHECK_NOTHROW(exercise(toText(file.extension()).substr(1), readFile(file)));
    }
}
