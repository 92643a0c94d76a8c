#include "core/check/file_check.h"
#include "core/image/image_codec.h"
#include "core/io/presets.h"
#include "core/io/text/packing.h"
#include "core/model/engine_profile.h"
#include "core/transform/nearest_plain.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string input(std::string_view name) { return readFile(dataPath(fmt::format("inputs/{}.plist", name))); }

// "speed=5 configName:x -rotationStart" sets a number, sets a string and removes a key.
std::string edited(std::string text, std::string_view edits) {
    std::istringstream words{std::string(edits)};
    for (std::string word; words >> word;) {
        const std::size_t split = word.find_first_of("=:");
        const std::string key = word[0] == '-' ? word.substr(1) : word.substr(0, split);
        text = flatFormat("plist").change(text, {{key, std::nullopt}});
        if (word[0] == '-') continue;
        const Scalar::Kind kind = word[split] == '=' ? Scalar::Kind::Real : Scalar::Kind::String;
        text = flatFormat("plist").change(text, {{key, Scalar{kind, word.substr(split + 1)}}});
    }
    return text;
}

std::string clean(std::string_view edits) { return edited(cleanPlist(), edits); }

std::string embedding(std::string_view image) {
    return "textureImageData:" + toBase64(compress(readFile(dataPath(image)), Compression::Gzip));
}

struct Case {
    std::string_view rule;
    Target target;
    std::string text;
    std::size_t fixes;
    std::vector<std::string> touched{};  // the keys that a fix may change
    Severity severity = Severity::Warning;
};

std::vector<Case> cases() {
    const std::vector<std::string> texture{"textureFileName", "textureImageData"};
    const std::vector<std::string> blend{"blendFuncSource", "blendFuncDestination"};
    const std::vector<std::string> burst{"maxParticles", "duration"};
    constexpr Severity kError = Severity::Error;
    return {
        {"opening", kCocos2dX, clean("emitterType=7"), 0, {}, kError},
        {"texture-missing", kCocos2dX, input("no_texture"), 0, {}, kError},
        {"texture-missing", kCreator, input("embedded_truncated_gzip"), 0, {}, kError},
        {"texture-damaged", kCocos2dJs, clean("textureFileName:dot.png textureImageData:H4sIAAAA"), 1, texture, kError},
        {"texture-damaged", kCocos2dX, clean("textureFileName:DOT.png textureImageData:H4sIAAAA"), 1, texture, kError},
        {"texture-form", kAxmol, input("embedded_tiff"), 1, texture, kError},
        {"texture-form", kCocos2dX, input("embedded_cgbi"), 1, texture, kError},
        {"texture-form", kCocos2dX, input("embedded_uncompressed"), 1, texture, kError},
        {"texture-form", kCocos2dJs, input("embedded_zlib"), 1, texture, kError},
        {"texture-form", kCocos2dJs, clean(embedding("images/rgba-interlaced.png")), 1, texture, kError},
        {"texture-form", kCocos2dJs, clean(embedding("images/rgba16.png")), 1, texture, kError},
        {"texture-form", kCocos2dJs, input("embedded_tiff_lzw"), 1, texture, kError},
        {"texture-form", kCocos2dJs, input("embedded_tiff"), 1, texture},
        {"texture-form", kCreator, clean(embedding("images/rgb.jpg")), 1, texture, kError},
        {"texture-name", kCocos2dX, clean("-textureImageData textureFileName:Dot.PNG"), 1, texture, kError},
        {"texture-name", kCocos2dX, clean("-textureImageData textureFileName:C:\\art\\dot.png"), 1, texture, kError},
        {"texture-name", kCocos2dJs, clean("-textureImageData textureFileName:art/dot.png"), 1, texture, kError},
        {"needed-key", kCocos2dJs, clean("-speedVariance angle:up"), 1, {"speedVariance", "angle"}, kError},
        {"needed-key", kCocos2dJs, clean("-rotationStart rotationEnd=90"), 1, {"rotationStart"}},
        {"too-many", kAxmol, input("too_many"), 1, {"maxParticles"}, kError},
        {"nothing-emitted", kCocos2dX, clean("maxParticles=0"), 0, {}, kError},
        {"nothing-emitted", kCocos2dX, clean("particleLifespan=-1"), 0, {}, kError},
        {"nothing-emitted", kCocos2dX, clean("-duration"), 2, burst, kError},
        {"invisible", kCocos2dX, input("black_additive"), 1, blend, kError},
        {"invisible", kMoteRules, clean("startColorAlpha=0"), 0, {}, kError},
        {"invisible", kCocos2dX, clean("startParticleSize=0 finishParticleSize=-1"), 0, {}, kError},
        {"misread-number", kCocos2dX, input("decimal_comma"), 1, {"startColorGreen"}},
        {"misspelt-key", kCocos2dX, clean("-gravityy gravityY=-50"), 1, {"gravityy", "gravityY"}},
        {"misspelt-key", kCocos2dX, clean("-gravityx -gravityy gravityY=-50"), 1, {"gravityy", "gravityY"}},
        {"texture-conflict", kCocos2dX, input("file_vs_embedded"), 2, texture},
        {"texture-conflict", kCocos2dJs, input("file_vs_embedded"), 2, texture},
        {"texture-shared-name", kCocos2dJs, input("same_name/a"), 1, {"textureFileName"}},
        {"texture-stretched", kCocos2dX, input("nonsquare_texture"), 2, texture},
        {"texture-stretched", kCreator, input("nonsquare_texture"), 2, texture},
        {"texture-grey", kAxmol, clean(embedding("inputs/grey-soft.png")), 0},
        {"blend-invalid", kCocos2dX, input("blend_bad_dst"), 2, blend},
        {"blend-invalid", kCocos2dX, clean("-blendFuncSource -blendFuncDestination"), 2, blend},
        {"blend-replaced", kCocos2dJs, input("blend_fade_1_771"), 0},
        {"blend-replaced", kCreator, clean("blendFuncDestination=0"), 0},
        {"blend-straight", kCreator, input("blend_fade_1_771"), 1, blend},
        {"blend-halo", kCocos2dX, input("blend_halo_770_771"), 1, blend},
        {"blend-no-fade", kCocos2dX, input("blend_one_one"), 1, blend},
        {"blend-no-fade",
         kCocos2dX,
         clean("blendFuncSource=1 blendFuncDestination=769"),
         1,
         {"finishColorRed", "finishColorGreen"}},
        {"flip", kCreator, input("y_flipped_minus1"), 1, {"yCoordFlipped", "angle", "gravityy", "gravityx"}},
        {"flip", kCocos2dX, input("y_flipped_zero"), 1, {"yCoordFlipped"}},
        {"emission-rate", kCocos2dX, clean("emissionRate=200"), 2, {"emissionRate", "maxParticles"}},
        {"emission-rate", kCreator, clean("emissionRate=10"), 2, {"emissionRate", "maxParticles"}},
        {"short-burst", kCocos2dX, input("short_burst"), 2, burst},
        {"short-burst", kCocos2dJs, clean("duration=0.1"), 2, burst, Severity::Note},
        {"truncated", kAxmol, clean("configName:a emitterType=1 maxRadius=50 minRadius=-1.6"), 1, {"configName"}},
        {"end-radius-variance", kCocos2dJs, input("radius_min"), 1, {"minRadiusVariance"}},
        {"loose-flag", kCocos2dX, clean("rotationIsDir:NO"), 1, {"rotationIsDir"}},
        {"loose-flag", kCreator, clean("rotationIsDir:YES"), 1, {"rotationIsDir"}},
        {"colour-range", kCocos2dJs, clean("startColorRed=255"), 1, {"startColorRed"}},
        {"colour-range", kCreator, clean("startColorVarianceRed=-0.5"), 1, {"startColorVarianceRed"}},
        {"colour-stall", kCreator, input("long_life_color"), 0},
        {"position-type", kAxmol, clean("positionType=2"), 0, {}, Severity::Note},

    };
}

// One file, with the images and the neighbour that the cases name.
class CheckedFile {
public:
    explicit CheckedFile(const Case& given) : file_(folder_.write("a.plist", given.text)), checker_{given.target} {
        folder_.write("dot.png", encodePng(*generateTexture({}).image));
        folder_.copy("inputs/file_vs_embedded.png");
        folder_.write("b.plist", input("same_name/b"));
        checker_.indexTextureNames({file_, folder_ / "b.plist"});
    }

    std::optional<Problem> find(std::string_view rule) const {
        const Problems problems = checker_.check(loadEffect(file_), file_);
        const auto found = std::ranges::find(problems, rule, &Problem::rule);
        return found == problems.end() ? std::nullopt : std::optional(*found);
    }

    void save(const Problem& problem, const Fix& fix) const {
        saveTo(withFix(loadEffect(file_).effect, problem, fix), file_);
    }

    // Returns whether it wrote anything.
    bool repair() const {
        const std::vector<OutputFile> files = checker_.planRepair(loadEffect(file_), file_).files;
        writeFiles(files);
        return !files.empty();
    }

    std::string text() const { return readFile(file_); }

private:
    Scratch folder_;
    Path file_;
    FileCheck checker_;
};

std::string without(const std::string& text, const std::vector<std::string>& keys) {
    Changes removals;
    for (const std::string& key : keys) removals[key] = std::nullopt;
    return flatFormat("plist").change(text, removals);
}

Problems problemsOf(Effect effect, Target target, const CheckContext& context = {}) {
    effect.target = target;
    return checkEffect(effect, context);
}

std::string listed(const Problems& problems) { return test::listed(Findings(problems.begin(), problems.end())); }

}  // namespace

TEST_CASE("each fault is found, each fix cures it and touches nothing else, and a second repair changes nothing") {
    for (const Case& given : cases()) {
        INFO(given.rule, " for ", given.target.name);
        const Problem problem = CheckedFile(given).find(given.rule).value_or(Problem());
        CHECK(problem.rule == given.rule);
        CHECK(problem.severity == given.severity);
        CHECK(problem.fixes.size() == given.fixes);
        for (const Fix& fix : problem.fixes) {
            INFO(fix.label);
            const CheckedFile bench(given);
            bench.save(problem, fix);
            CHECK_FALSE(bench.find(given.rule).has_value());
            CHECK((without(bench.text(), given.touched) == without(given.text, given.touched)));
        }
        const CheckedFile bench(given);
        bench.repair();
        CHECK(bench.find(given.rule).has_value() == (problem.automaticFix() == nullptr));
        CHECK_FALSE(bench.repair());
    }
}

TEST_CASE("every rule has a test, and is in the manual") {
    const std::string manual = readFile(sourceFolder() / "docs/checker.md");
    const std::vector<Case> all = cases();
    for (const std::string_view rule : ruleIds()) {
        INFO(rule);
        CHECK(contains(manual, fmt::format("| `{}` |", rule)));
        // Each of these has a test of its own.
        const std::set<std::string_view> others{
            "file-form",     "broken-xml",   "text-encoding",  "texture-gpu",
            "blend-as-text", "hidden-burst", "overridden",     "blend-destination-alpha",
            "clamped",       "colour-steps", "source-position"};
        CHECK((rule.starts_with("budget") || others.contains(rule) || std::ranges::count(all, rule, &Case::rule) > 0));
    }
}

TEST_CASE(
    "a file in the wrong encoding is written again with the same values, and one that is cut short is left alone") {
    for (const auto& [rule, text] : {std::pair("text-encoding", input("utf16")),
                                     {"file-form", input("binary")},
                                     {"broken-xml", cleanPlist() + "x"}}) {
        const CheckedFile bench({rule, kCocos2dX, text, 1});
        CHECK(bench.find(rule).has_value());
        CHECK(bench.repair());
        CHECK_FALSE(bench.repair());
        CHECK(openText(bench.text()).findings.empty());
        CHECK(openText(bench.text()).effect.layers[0].particles == openText(text).effect.layers[0].particles);
    }
    CHECK(CheckedFile({"", kCocos2dJs, cleanPlist() + "x", 1}).find("broken-xml").value().severity == Severity::Error);
    CHECK(CheckedFile({"", kCocos2dJs, input("utf16"), 1}).find("text-encoding").value().severity == Severity::Note);
    CHECK_FALSE(
        CheckedFile({"opening", kCocos2dJs, cleanPlist().substr(0, cleanPlist().find("<key>speed<")), 0}).repair());
}

TEST_CASE("a sound file has no finding in any engine, and nor has any preset in cocos2d-x") {
    for (const EngineProfile& engine : engineProfiles())
        CHECK(listed(problemsOf(openText(cleanPlist()).effect, engine.target, {.format = findFormat("plist")})) == "");
    for (const std::string_view name : presetNames()) {
        INFO(name);
        CHECK(listed(problemsOf(preset(name), kCocos2dX)) == "");
    }
}

TEST_CASE("what cannot be seen is no warning") {
    const std::string black = "startColorRed=0 startColorGreen=0 startColorBlue=0 finishColorRed=0 finishColorGreen=0";
    for (const auto& [target, edits] :
         {std::pair<Target, std::string>(kCreator, "yCoordFlipped=-1 angleVariance=180"),
          {kCocos2dX, "blendFuncDestination=771 " + black},
          {kCocos2dX, "emissionRate=52"},
          {kCocos2dX, "maxParticles=20000 duration=0.1"},
          {kCocos2dJs, "minRadiusVariance=30 -maxRadius -rotationEnd -radialAcceleration -finishColorVarianceAlpha"},
          {kCocos2dX, "blendFuncSource=1 finishParticleSize=0"}}) {
        INFO(edits);
        const Problems problems = problemsOf(openText(clean(edits)).effect, target, {.format = findFormat("plist")});
        CHECK((problems.empty() || problems[0].severity == Severity::Note));
    }
    const Effect halo = openText(input("blend_halo_770_771")).effect;
    CHECK(problemsOf(halo, kCocos2dX, {.format = findFormat("pex")}).at(0).severity == Severity::Note);
}

TEST_CASE("folding a flip makes Cocos Creator move as cocos2d-x did") {
    Effect effect = openText(clean("yCoordFlipped=-1 angleVariance=0 angle=30 gravityy=-200")).effect;
    const Vec2 before = quadsAt(effect, 30).at(0).center;
    effect.target = kCreator;
    CHECK((quadsAt(effect, 30).at(0).center - before).length() > 50);
    CHECK((quadsAt(fixAll(effect, {}).effect, 30).at(0).center - before).length() < 0.01f);
}

TEST_CASE("budgets count particles, screens and pixels") {
    const Effect effect = openText(clean("finishParticleSize=96 startParticleSize=96")).effect;
    const int side = effect.layers[0].texture.image->size.width;
    // Fifty squares of 96 points are half of 1280 by 720.
    CHECK(problemsOf(effect, kCocos2dX, {.budget = {50, 0.51f, side}}).empty());
    const Problems over = problemsOf(effect, kCocos2dX, {.budget = {48, 0.48f, side - 1}});
    REQUIRE(over.size() == 3);
    CHECK(over[0].rule == "budget-particles");
    CHECK(over[1].rule == "budget-overdraw");
    CHECK(over[2].rule == "budget-texture");
}
