// Faults that people have met in one engine or another, and the exports that avoid them.

#include "core/analysis/cost.h"
#include "core/check/export_check.h"
#include "core/check/file_check.h"
#include "core/compile/compile.h"
#include "core/image/image_codec.h"
#include "core/io/presets.h"
#include "core/io/sprite_sheet.h"
#include "core/io/texture_lookup.h"
#include "core/transform/byte_fade.h"
#include "core/transform/for_engine.h"
#include "tests/support/check.h"
#include "tests/support/creator_project.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// As "severity rule", without the notes.
std::string faultsOfFile(const Path& file, std::string_view engine) {
    std::string faults;
    const LoadOptions options{.projects = std::make_shared<Projects>(file.parent_path())};
    for (const Problem& problem : FileCheck{profileNamed(engine).target}.check(loadEffect(file, options), file)) {
        if (problem.severity != Severity::Note) faults += fmt::format("{} {};", nameOf(problem.severity), problem.rule);
    }
    return faults;
}

Effect forEngine(Effect effect, std::string_view engine) {
    effect.target = profileNamed(engine).target;
    return effect;
}

SavePlan planFor(const Effect& effect, const Format& format, const Scratch& folder) {
    return planSave(effect, folder / fmt::format("out{}", format.extension), SaveStyle::ForEngine);
}

}  // namespace

TEST_CASE("each reported fault is found, and its first fix cures it") {
    struct Report {
        std::string_view folder, file, engine, faults;
    };
    for (const Report& report : std::vector<Report>{
             {"creator-blend", "effect.plist", "cocos2d-x", "warning blend-invalid;"},
             {"creator-blend-as-text", "effect.plist", "creator", "error blend-as-text;"},
             {"creator-zlib", "effect.plist", "creator", "error texture-form;"},
             {"creator-lzw", "effect.plist", "creator", "error texture-form;"},
             {"creator-one-frame-burst", "effect.plist", "creator", "error hidden-burst;warning short-burst;"},
             {"creator-old-fade", "effect.plist", "creator-3.8.0", "warning colour-steps;"},
             {"solar-clamp", "spray.json", "solar2d", "warning clamped;"},
             {"solar-embedded", "effect.json", "solar2d", "error texture-form;"},
             {"pex-missing", "glow.pex", "starling", "error needed-key;"},
             {"dst-alpha", "sun.pex", "starling", "warning blend-destination-alpha;"},
             {"atlas-frame", "rain.plist", "cocos2d-x", "error texture-missing;"}}) {
        INFO(report.folder);
        const Scratch folder;
        copyReport(report.folder, folder);
        const Path file = folder / report.file;
        CHECK(faultsOfFile(file, report.engine) == report.faults);
        const Loaded loaded = loadEffect(file);
        const Problem worst = FileCheck{profileNamed(report.engine).target}.check(loaded, file).at(0);
        writeFiles(planInPlace(withFix(loaded.effect, worst, worst.fixes.at(0)), file, loaded));
        CHECK(faultsOfFile(file, report.engine) == "");
    }
}

TEST_CASE("what is sound in its own engine is no fault there") {
    CHECK(faultsOfFile(dataPath("reports/creator-blend/effect.plist"), "creator") == "");
    CHECK(faultsOfFile(dataPath("reports/creator-uuid/assets/fx/puff.plist"), "creator") == "");
    CHECK(faultsOfFile(dataPath("reports/gpu-texture/halo.plist"), "cocos2d-x") == "");
    CHECK(faultsOfFile(dataPath("reports/gpu-texture/halo.plist"), "cocos2d-js") == "warning texture-gpu;");
    CHECK(faultsOfFile(dataPath("reports/pex-aspect/streak.pex"), "starling") == "");
    CHECK(loadEffect(dataPath("reports/pex-named-blend/ember.pex")).effect.layers[0].particles.blend == kAdditiveBlend);
}

TEST_CASE("a plist that a component overrides leads to that prefab") {
    const CreatorProject project;
    const Path file = project / "assets/fx/spray.plist";
    const Problem problem = FileCheck{}.check(loadEffect(file), file).at(0);
    CHECK(problem.rule == "overridden");
    CHECK(problem.severity == Severity::Warning);
    CHECK(isSameFile(toPath(problem.otherFile), project / "assets/prefabs/spray.prefab"));
}

TEST_CASE("Solar2D's texture is found from the folder of main.lua, in any letter case") {
    const Scratch folder;
    copyReport("solar-root", folder);
    const Path file = folder / "assets/flare.json";
    CHECK(faultsOfFile(file, "solar2d") == "");
    CHECK(planSave(loadEffect(file).effect, file, SaveStyle::Plain).files.size() == 1);
    folder.write("assets/flare.json", replaced(readFile(file), "img/ring", "Img/Ring"));
    CHECK(faultsOfFile(file, "solar2d") == "warning texture-name;");
}

TEST_CASE("a missing image is found elsewhere in the project, and is only chosen for the artist if there is one") {
    const Scratch folder;
    const Path file = folder.write("res/fx/rain.plist", readFile(dataPath("reports/atlas-frame/rain.plist")));
    folder.write("res/art/a/Drop.png", readFile(dataPath("images/rgba8.png")));
    const auto problem = [&] { return FileCheck{}.check(loadEffect(file), file).at(0); };
    CHECK_CONTAINS(problem().message, "The project has it as art/a/Drop.png.");
    CHECK(problem().automaticFix() != nullptr);

    folder.write("res/atlas.png", encodePng({.size = {8, 8}, .rgba = std::vector<std::uint8_t>(256, 200)}));
    const Path atlas = folder.write("res/atlas.xml", R"(<TextureAtlas imagePath="atlas.png">
        <SubTexture name="drop" x="1" y="1" width="2" height="3" frameX="-1" frameY="0" frameWidth="4" frameHeight="4"/>
        </TextureAtlas>)");
    CHECK(problem().fixes.at(1).label == "Embed it from atlas.xml");
    CHECK(problem().automaticFix() == nullptr);
    const Image frame = *SpriteSheet(atlas).texture("drop").image;
    std::string shape;
    for (std::size_t alpha = 3; alpha < frame.rgba.size(); alpha += 4) shape += frame.rgba[alpha] > 0 ? '#' : '.';
    CHECK(shape == ".##..##..##.....");
}

TEST_CASE("Creator's ignoring the position is told only to someone who has moved it") {
    Loaded loaded = openText(cleanPlistWith("<key>sourcePositionx</key><real>160</real>"));
    const auto tells = [&] {
        return std::ranges::count(FileCheck{kCreator}.check(loaded, "a.plist"), "source-position", &Problem::rule);
    };
    CHECK(tells() == 0);
    loaded.effect.layers[0].particles.sourcePosition.x = 10;
    CHECK(tells() == 1);
}

TEST_CASE("no preset has a problem under any engine, nor has a plain one's export") {
    const Scratch folder;
    for (const std::string_view name : presetNames()) {
        const Effect made = preset(name);
        for (const EngineProfile& engine : engineProfiles()) {
            INFO(name, " under ", engine.label);
            const Effect effect = forEngine(made, engine.target.name);
            Problems problems = checkEffect(effect, {});
            if (engine.playsPlists() && isPlain(effect))
                std::ranges::move(checkExport(planFor(effect, exportFormatOf(engine.target), folder)).problems,
                                  std::back_inserter(problems));
            for (const Problem& problem : problems) CHECK(problem.message == "");
        }
    }
}

TEST_CASE("an export plays in its engine as the preview did") {
    const Scratch folder;
    for (const char* name : {"smoke", "explosion", "level-up"}) {
        for (const EngineProfile& engine : engineProfiles()) {
            for (const std::string_view id : engine.exportFormats) {
                if (id.empty() || !engine.playsPlists()) continue;
                INFO(std::string(name), " as a ", id, " for ", engine.label);
                const Effect effect = forEngine(preset(name), engine.target.name);
                const Effect inGame = checkExport(planFor(effect, *findFormat(id), folder)).inGame;
                const std::vector<Quad> shown = quadsAt(effect, 25);
                const std::vector<Quad> played = quadsAt(inGame, 25);
                REQUIRE(shown.size() > 3);
                REQUIRE(played.size() == shown.size());
                int mostApart = 0;
                for (std::size_t i = 0; i < shown.size(); ++i) {
                    // Mirrored axes mirror each particle's luck with a direction, but not with its looks.
                    if (id == "plist" || id == "prefab") CHECK((played[i].center - shown[i].center).length() < 0.1f);
                    mostApart = std::max(mostApart, std::abs(played[i].color[3] - shown[i].color[3]));
                }
                CHECK(mostApart <= 1);
            }
        }
    }
    CHECK(folder.listing() == "");
}

TEST_CASE("Normal becomes the pair that covers in each engine") {
    const auto pairFor = [](std::string_view engine) {
        return adaptedFor(preset("smoke").layers[0], profileNamed(engine)).particles.blend;
    };
    CHECK(pairFor("cocos2d-x") == kNormalBlend);
    CHECK(pairFor("starling") == kNormalBlend);
    CHECK(pairFor("creator") == kStraightBlend);
    CHECK(pairFor("urho3d") == kStraightBlend);
}

TEST_CASE("an export's fade reaches nothing in Creator, and grey stays grey") {
    for (const char* engine : {"creator", "creator-3.8.0"}) {
        for (const float life : {0.3f, 1.f, 1.5f, 3.f, 6.f}) {
            INFO(std::string(engine), " over ", life, " s");
            Effect effect = forEngine(newEffect(), engine);
            ParticleDescription& p = effect.layers[0].particles;
            p.lifespan = {life, life / 4};
            p.startColor.base = {0.55f, 0.53f, 0.5f, 0.6f};
            p.endColor.base = {0.3f, 0.3f, 0.33f, 0};
            const Layer layer = adaptedFor(effect.layers[0], profileNamed(engine));
            CHECK(fadeOutcome(layer.particles, profileNamed(engine).colorSteps).leftOver < 0.02f);
            const std::vector<std::uint8_t>& pixels = layer.texture.image->rgba;
            const std::size_t middle =
                (pixels.size() / 2 + static_cast<std::size_t>(layer.texture.image->size.width) * 2) / 4 * 4;
            int widest = 0;
            for (const Quad& quad : quadsAt(effect, static_cast<int>(life * 90))) {
                const auto level = [&](std::size_t i) { return quad.color[i] * pixels[middle + i] / 255; };
                widest = std::max(widest,
                                  std::max({level(0), level(1), level(2)}) - std::min({level(0), level(1), level(2)}));
            }
            CHECK(widest < 24);
        }
    }
    ParticleDescription slow = newEffect().layers[0].particles;
    slow.lifespan = {3, 0};
    CHECK(fadeOutcome(slow, ColorSteps::Rounded).leftOver == within(0.005, 75 / 255.0));
}

TEST_CASE("an oblong image keeps the shape that it was made with") {
    Effect effect = loadEffect(dataPath("reports/pex-aspect/streak.pex")).effect;
    const Layer& layer = effect.layers[0];
    CHECK(resolve(layer, forEngine(effect, "starling")).proportions == Vec2{1, 0.25f});
    const Layer padded = adaptedFor(layer, profileOf(kCocos2dX));
    CHECK(padded.texture.image->size.width == padded.texture.image->size.height);
    CHECK(padded.texture.image->rgba[3] == 0);

    Layer stretched = layer;
    stretched.madeFor = kCocos2dX;
    const PixelSize size = adaptedFor(stretched, profileNamed("starling")).texture.image->size;
    CHECK(size.width == size.height);
}

TEST_CASE("an export is not adapted a second time when it is opened and exported again") {
    const Scratch folder;
    for (const char* engine : {"creator", "starling", "urho3d"}) {
        const Format& format = *findFormat(engine[0] == 'c' ? "plist" : "pex");
        const SavePlan first = planFor(forEngine(preset("smoke"), engine), format, folder);
        writeFiles(first.files);
        const SavePlan second = planFor(forEngine(loadEffect(first.emitters[0].path).effect, engine), format, folder);
        CHECK(second.emitters[0].layer.particles.maxParticles == first.emitters[0].layer.particles.maxParticles);
        CHECK(second.emitters[0].layer.particles.startColor == first.emitters[0].layer.particles.startColor);
        CHECK(second.emitters[0].layer.particles.angle == first.emitters[0].layer.particles.angle);
    }
}

TEST_CASE("Creator does not draw a burst that ends in its first step, and draws an export's at 30 frames a second") {
    Effect effect = forEngine(openText(cleanPlistWith("<key>duration</key><real>0.0313</real>")).effect, "creator");
    const auto isDrawn = [](const Effect& played, float fps) {
        EffectPlayer player(compile(played), {.fps = fps});
        player.seek(3);
        DrawList list;
        player.draw(list);
        REQUIRE(list.batches.at(0).count > 0);
        return list.batches[0].isDrawn;
    };
    CHECK(isDrawn(effect, 60));
    CHECK_FALSE(isDrawn(effect, 30));
    const Scratch folder;
    CHECK(isDrawn(checkExport(planFor(effect, *findFormat("plist"), folder)).inGame, 30));
}

TEST_CASE("a burst of short lives is not fired twice by running on") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p = {.maxParticles = 60, .duration = 0.01f, .lifespan = {0.06f, 0}};
    const std::size_t meant = birthsOf(resolve(effect.layers[0], effect), 60);
    EffectPlayer player(compile(forEngine(effect, "creator")));
    player.seek(1);
    CHECK(player.count() == meant);
    player.seek(5);
    CHECK(player.count() == 0);
}

TEST_CASE("a plist for Creator 3 comes with a .meta that keeps its image from being trimmed") {
    const Scratch folder;
    const SavePlan plan = planFor(forEngine(preset("smoke"), "creator"), *findFormat("plist"), folder);
    CHECK(plan.files.at(0).path.extension() == ".meta");
    CHECK_CONTAINS(plan.files[0].bytes, R"("trimType": "none")");
}
