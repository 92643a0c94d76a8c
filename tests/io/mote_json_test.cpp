#include "core/io/formats/mote/mote_json.h"

#include "core/io/presets.h"
#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string sample() { return readFile(dataPath("versions/1.mote.json")); }

}  // namespace

TEST_CASE("there is a sample of every format version, and each opens whole") {
    for (int version = 1; version <= mote_json::kVersion; ++version) {
        for (const char* kind : {"", "-extended"}) {
            const Loaded loaded = loadEffect(dataPath(fmt::format("versions/{}{}.mote.json", version, kind)));
            CHECK(listed(loaded.findings) == "");
            CHECK(loaded.effect.unknownFields == "");
        }
    }
}

TEST_CASE("version 1 means what it did") {
    const Effect effect = openText(sample()).effect;
    REQUIRE(effect.layers.size() == 3);
    CHECK(effect.target == kMoteRules);
    CHECK(planSave({.layers = {effect.layers[0]}}, "a.plist", SaveStyle::Plain).files[0].bytes ==
          readFile(dataPath("inputs/nested_unknown.plist")));

    const Layer& full = effect.layers[1];
    CHECK(full.particles.radiusMotion == RadiusMotion{{80, 5}, {-1, 0}, {-45, 10}});
    CHECK(full.particles.endColor == VariedColor{{0.5f, 0.25f, 1, 0}, {0.1f, 0, 0, 0.2f}});
    CHECK(full.path == EmitterPath{PathShape::Circle, 60, 30, -2});
    CHECK(full.texture.recipe == TextureRecipe{"star", 32, 0.25f, 0.75f, 7, 0});
    CHECK((full.offset == Vec2{4, -8} && full.delay == 0.5f && full.seed == 9 && !full.visible));

    // Absent fields take the defaults, so those are part of the format.
    CHECK(effect.layers[2].particles == ParticleDescription{7,
                                                            -1,
                                                            {1.5f, 0},
                                                            0,
                                                            {},
                                                            {},
                                                            PositionType::Free,
                                                            EmitterMode::Gravity,
                                                            {90, 20},
                                                            {{100, 20}, {}, {}, {}, false},
                                                            {{100, 0}, {}, {90, 0}},
                                                            1,
                                                            {32, 0},
                                                            {8, 0},
                                                            {},
                                                            {},
                                                            {{1, 1, 1, 1}, {}},
                                                            {{1, 1, 1, 0}, {}},
                                                            {770, 1}});
}

TEST_CASE("a .mote.json has one property a line, so an edit is a one-line diff") {
    Effect effect = preset("fire");
    const std::string before = mote_json::write(effect);
    effect.layers[0].particles.lifespan = {0.1f, 2};
    CHECK(changedLines(before, mote_json::write(effect)) == "      \"lifespan\": {\"value\": 0.1, \"variance\": 2},\n");
    CHECK(before.starts_with("{\n  \"format\": \"mote\",\n  \"version\": 1,\n"));
}

TEST_CASE("the bundled presets are stored as Mote writes them") {
    for (const std::string_view name : presetNames()) {
        INFO(name);
        CHECK(changedLines(readFile(sourceFolder() / fmt::format("presets/{}.mote.json", name)),
                           mote_json::write(preset(name))) == "");
    }
}

TEST_CASE("a .mote.json that has been through a text editor opens the same") {
    const Effect expected = openText(sample()).effect;
    std::string utf16 = "\xff\xfe";
    for (const char c : Json::parse(sample()).dump(1, ' ', true)) utf16 += {c, '\0'};
    for (const std::string& text :
         {"\xef\xbb\xbf" + sample(), replacedAll(sample(), "\n", "\r\n"), Json::parse(sample()).dump(), utf16}) {
        const Loaded loaded = openText(text);
        CHECK(loaded.effect == expected);
        CHECK(loaded.findings.empty());
    }
}

TEST_CASE("a syntax error gives its line, and a wrong value its place") {
    CHECK_CONTAINS(errorOf([] { openText(replaced(sample(), "\"version\": 1,", "\"version\": 1")); }),
                   "text: line 4: ");
    CHECK_CONTAINS(errorOf([] { openText(replaced(sample(), "\"version\": 1,", "\"version\": 1e999,")); }),
                   "text: line 3: ");
    CHECK(errorOf([] { openText(replaced(sample(), "\"value\": 80", "\"value\": \"80\"")); }) ==
          "text: layers[1].startRadius.value should be a number");
    CHECK_CONTAINS(errorOf([] { openText(replaced(sample(), "\"radius\"", "\"orbit\"")); }),
                   R"(layers[1].mode should be one of "gravity", "radius")");
}

TEST_CASE("a later version is refused by name") {
    const std::string later =
        fmt::format(R"({{"format": "mote", "version": {}, "layers": "changed"}})", mote_json::kVersion + 1);
    CHECK_CONTAINS(errorOf([&] { readEffect(later, "new.mote.json"); }),
                   fmt::format("new.mote.json: it is in version {} of", mote_json::kVersion + 1));
}

TEST_CASE("unknown fields survive an edit and a save, at every depth") {
    Json json = Json::parse(sample());
    const std::vector<const char*> places{"/studio", "/layers/1/tags", "/layers/1/lifespan/note",
                                          "/layers/1/texture/licence", "/layers/2/offset/z"};
    const Json unknown = Json::parse(R"({"list": [1, 2.5, null, {"deep": "火"}]})");
    for (const char* place : places) json[Json::json_pointer(place)] = unknown;
    Effect effect = openText(json.dump()).effect;
    effect.layers[1].particles.lifespan.base = 9;
    const Json saved = Json::parse(mote_json::write(effect));
    for (const char* place : places) CHECK((saved.at(Json::json_pointer(place)) == unknown));
    CHECK((saved["layers"][1]["lifespan"]["value"] == 9));
}

TEST_CASE("unknown fields survive inside the items of a list too") {
    const Loaded loaded = openText(
        R"({"version": 1, "layers": [{"maxParticles": 1, "bursts": [{"count": 2}, {"count": 3, "sound": "pop"}]}]})");
    CHECK((Json::parse(mote_json::write(loaded.effect))["layers"][0]["bursts"][1]["sound"] == "pop"));
    CHECK_CONTAINS(listed(loaded.findings), "keeps but does not use");
}

TEST_CASE("damaged image data opens as a missing texture, and is kept") {
    const Loaded loaded = openText(replaced(sample(), "\"data\": \"iVBOR", "\"data\": \"xVBOR"));
    CHECK(loaded.effect.layers[0].texture.source == TextureSource::Missing);
    CHECK_CONTAINS(listed(loaded.findings), "layers[0].texture.data cannot be used");
    CHECK_CONTAINS(mote_json::write(loaded.effect), "\"data\": \"xVBOR");
}
