#include "core/io/game_code.h"

#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace game_code_test {
namespace {

std::string codeFor(const Path& path, std::string_view language = "js", Target engine = kCocos2dX) {
    Effect effect = newEffect();
    effect.layers[0].name = "Glow";
    effect.layers.push_back(effect.layers[0]);
    Layer& late = effect.layers[1];
    late.id = 2;
    late.name = "Sparks";
    late.offset = {3, 4};
    late.delay = 0.25f;
    late.particles.duration = 0.5f;
    return gameCode(planSave(effect, path, SaveStyle::Plain), *findCodeLanguage(language), engine);
}

TEST_CASE("Starling's code embeds each layer's own files, places it with y down, and starts it") {
    const Scratch folder;
    // The image that is planned must be the one that is named, whatever else is in the folder.
    const Path image = saveTo(newEffect(), folder / "other.pex").files.at(0).path;
    writeFile(image, "another image");
    const std::string code = codeFor(folder / "hit.pex");
    for (const char* part : {"import starling.extensions.PDParticleSystem;", "source=\"hit-glow.pex\"",
                             "source=\"hit-sparks.pex\"", "glowLayer.start();", "sparksLayer.emitterY = -4;",
                             "{ sparksLayer.start(0.5); }, 0.25)", "Starling.juggler.add(sparksLayer)"})
        CHECK_CONTAINS(code, part);
    CHECK_CONTAINS(code, fmt::format("source=\"{}-2.png\"", toText(image.stem())));
}

TEST_CASE("Solar2D's code requires json, places each layer with y down, and waits in milliseconds") {
    const Scratch folder;
    const std::string code = codeFor(folder / "hit.json");
    for (const char* part : {"require(\"json\")", "pathForFile(\"hit-sparks.json\")", "sparksLayer.y = 3, -4",
                             "performWithDelay(250,", "effect:insert(glowLayer)"})
        CHECK_CONTAINS(code, part);
}

TEST_CASE("engines that share a format get their own code") {
    const Scratch folder;
    CHECK_CONTAINS(codeFor(folder / "hit.pex", "cpp", {"urho3d"}), "GetResource<ParticleEffect2D>(\"hit-glow.pex\")");
    CHECK_CONTAINS(codeFor(folder / "hit.plist", "js", {"creator-2.4"}), "addComponent(cc.ParticleSystem)");
    CHECK_CONTAINS(codeFor(folder / "hit.plist", "lua", {"creator-2.4"}), "cc.ParticleSystemQuad:create");
}

TEST_CASE("control characters in a name stay text in every language") {
    const Scratch folder;
    const auto codeIn = [&](const char* extension, const char* language) {
        return codeFor(folder / fmt::format("a\n1\"\xe2\x80\xa8.{}", extension), language);
    };
    CHECK_CONTAINS(codeIn("plist", "cpp"), R"("a\0121\"\342\200\250-glow.plist")");
    CHECK_CONTAINS(codeIn("plist", "lua"), R"("a\0101\"\226\128\168-glow.plist")");
    CHECK_CONTAINS(codeIn("json", "js"), R"("a\0101\"\226\128\168-glow.json")");
    for (const std::string& code : {codeIn("plist", "js"), codeIn("plist", "ts"), codeIn("pex", "js")}) {
        CHECK_CONTAINS(code, R"("a\u000a1\"\u2028-glow)");
        CHECK_FALSE(contains(code, "\xe2\x80\xa8"));
    }
}

}  // namespace
}  // namespace game_code_test

TEST_CASE("the code for the runtime has a line for each control that the effect has, and no other") {
    const Scratch folder;
    const auto codeOf = [&](const Effect& effect) {
        return gameCode(planSave(effect, folder / "a.motefx", SaveStyle::Plain), codeLanguages()[0], kCocos2dX);
    };
    CHECK_FALSE(contains(codeOf(effectWith({R"("name": "Plain")"})), "pool.set"));
    const std::string code = codeOf(effectWith({R"("fly": true)"}, R"("qualityLevels": [{"overdraw": 0.5}],
        "phases": [{"trigger": "a\"b", "from": 0, "to": 1}])"));
    for (const char* line : {"pool.setTarget(copy", R"(pool.fire(copy, "a\"b");)", "pool.setQuality(1)"})
        CHECK_CONTAINS(code, line);
}
