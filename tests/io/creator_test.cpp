// Cocos Creator's prefabs, scenes and projects.

#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/text/json_splice.h"
#include "core/io/texture_lookup.h"
#include "tests/fuzz/harnesses.h"
#include "tests/support/check.h"
#include "tests/support/creator_project.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string savedText(const Effect& effect, const Path& path) {
    return planSave(effect, path, SaveStyle::Plain).files.back().bytes;
}

// The torch's node under a parent, in a scene whose own scale is the editor's zoom.
std::string torchScene(const Json& parent, const Json& node, const Json& component = Json::object()) {
    Json objects = parseJson(torchPrefab());
    objects[0] = {{"__type__", "cc.SceneAsset"}};
    objects.push_back({{"__type__", "cc.Node"}, {"_parent", {{"__id__", 4}}}});
    objects.push_back({{"__type__", "cc.Scene"}, {"_scale", {{"x", 0.3}, {"y", 0.3}}}});
    objects[1]["_parent"] = {{"__id__", 3}};
    objects[1].update(node);
    objects[2].update(component);
    objects[3].update(parent);
    return objects.dump(2);
}

Json quarterTurn() { return {{"x", 0}, {"y", 0}, {"z", std::sqrt(0.5)}, {"w", std::sqrt(0.5)}}; }

}  // namespace

TEST_CASE("a prefab opens with its component's values, rate and sprite frame") {
    const CreatorProject project;
    const Loaded loaded = loadEffect(project.torch());
    CHECK(listed(loaded.findings) == "");
    CHECK(loaded.effect.target == kCreator);
    const Layer& layer = loaded.effect.layers.at(0);
    CHECK(layer.name == "torch");
    CHECK(layer.particles.maxParticles == 40);
    CHECK(layer.particles.blend == kAdditiveBlend);
    CHECK(layer.texture.name == "diamond.png");

    Effect slower = loaded.effect;
    slower.layers[0].particles.ownRate = 5;
    CHECK(quadsAt(loaded.effect, 62).size() == 20);
    CHECK(quadsAt(slower, 62).size() == 5);
}

TEST_CASE("a component with a rate of 0 emits nothing, and keeps that rate") {
    const CreatorProject project;
    const Path file =
        project.write("assets/a.scene", torchScene({{"_name", ""}}, {{"_name", "a"}}, {{"emissionRate", 0}}));
    Effect effect = loadEffect(file).effect;
    CHECK(quadsAt(effect, 60).empty());
    effect.layers[0].particles.maxParticles = 7;
    CHECK(changedLines(readFile(file), savedText(effect, file)) == "    \"_totalParticles\": 7,\n");
}

TEST_CASE("the project's version chooses the engine") {
    for (const auto& [version, target] : {std::pair("3.6.1", kTruncatingCreator),
                                          {"3.8.3", kTruncatingCreator},
                                          {"3.8.4", kCreator},
                                          {"3.10.0", kCreator},
                                          {"4.0.0", kCreator}}) {
        const CreatorProject project(version);
        CHECK(loadEffect(project.torch()).effect.target == target);
        CHECK(loadEffect(project / "assets/fx/spray.plist").effect.target == target);
    }
    const Scratch old;
    old.write("project.json", R"({"engine": "cocos-creator-js", "version": "2.4.6"})");
    CHECK(loadEffect(old.write("assets/a.plist", cleanPlist())).effect.target == kCreator2);
}

TEST_CASE("an unedited prefab saves as the same bytes, and one value as one line, however it is laid out") {
    const CreatorProject project;
    const std::string clean = torchPrefab();
    for (const std::string& text :
         {clean, replacedAll(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean, parseJson(clean).dump(1, '\t'),
          replaced(clean, "\"life\": 2", "\"life\": 2.00000e0")}) {
        project.write("assets/prefabs/torch.prefab", text);
        Effect effect = loadEffect(project.torch()).effect;
        const SavePlan plan = planSave(effect, project.torch(), SaveStyle::Plain);
        REQUIRE(plan.files.size() == 1);
        CHECK(plan.files[0].bytes == text);
        CHECK(listed(plan.losses) == "");

        effect.layers[0].particles.gravityMotion.speed.base = 75.5f;
        CHECK(savedText(effect, project.torch()) == replaced(text, "\"speed\": 110", "\"speed\": 75.5"));
    }
}

TEST_CASE("a field that was absent is added, and a colour changes only its channel") {
    const CreatorProject project;
    Json objects = parseJson(torchPrefab());
    objects[2].erase("endSpin");
    const std::string text = objects.dump(2);
    Effect effect = loadEffect(project.write("assets/a.prefab", text)).effect;
    effect.layers[0].particles.startColor.base[1] = channelOfByte(10);
    CHECK(savedText(effect, project / "assets/a.prefab") == replaced(text, "\"g\": 200", "\"g\": 10"));
    effect.layers[0].particles.endSpin.base = 90;
    CHECK_CONTAINS(savedText(effect, project / "assets/a.prefab"),
                   "\"tangentialAccelVar\": 0,\n    \"endSpin\": 90\n  }");
}

TEST_CASE("splicing JSON keeps every other byte") {
    const std::string text = R"( {"a\"]" : [1e0,{"b":"}\\"} , [ ]],"c":{}, "c" :{"d":1}} )";
    Json edited = parseJson(text);
    CHECK(spliceJson(text, edited) == text);
    edited["a\"]"][1]["b"] = "new\n";
    CHECK(spliceJson(text, edited) == replaced(text, R"("}\\")", R"("new\n")"));
    edited["c"]["e"] = true;
    edited["a\"]"][2] = {1, 2};
    CHECK(parseJson(spliceJson(text, edited)) == edited);
}

TEST_CASE("an emitter stands at its node's place, and moving it moves the node") {
    const CreatorProject project;
    const Json parent{{"_lpos", {{"x", 100}, {"y", 50}}}, {"_lrot", quarterTurn()}, {"_lscale", {{"x", 2}, {"y", 2}}}};
    const Path file = project.write("assets/a.scene", torchScene(parent, {{"_lpos", {{"x", 10}, {"y", 0}}}}));
    Effect effect = loadEffect(file).effect;
    CHECK((effect.layers[0].offset - Vec2{100, 70}).length() < 1e-3f);
    effect.layers[0].offset.y += 10;
    CHECK(changedLines(readFile(file), savedText(effect, file)) == "      \"x\": 15,\n");

    const Json packed{{"_trs", {{"array", {3, 4, 0, 0, 0, 0, 1, 1, 1, 1}}}}};
    const Path old = project.write(
        "assets/a.fire", torchScene(packed, packed, {{"__type__", "cc.ParticleSystem"}, {"_srcBlendFactor", 770}}));
    const Loaded loaded = loadEffect(old);
    CHECK(loaded.format->id == "fire");
    CHECK(loaded.effect.target == kCreator2);
    CHECK(loaded.effect.layers[0].offset == Vec2{6, 8});
}

TEST_CASE("a scene's turn aims free particles, and its scale reaches only those that follow the node") {
    const CreatorProject project;
    const Json parent{{"_lrot", quarterTurn()}, {"_lscale", {{"x", 2}, {"y", 2}}}};
    const auto oldest = [&](int positionType) {
        const Json values{{"_positionType", positionType}, {"angleVar", 0},         {"speedVar", 0},
                          {"posVar", {{"x", 0}}},          {"gravity", {{"y", 0}}}, {"endSize", 30}};
        const Effect effect =
            loadEffect(project.write("assets/a.scene", torchScene(parent, Json::object(), values))).effect;
        CHECK(effect.layers[0].particles.angle.base == 90);
        return quadsAt(effect, 63)[0];
    };
    CHECK(oldest(0).center.x == within(3, -110));
    CHECK(oldest(0).size == within(0.01, 30));
    CHECK(oldest(2).center.x == within(6, -220));
    CHECK(oldest(2).size == within(0.01, 60));
}

TEST_CASE("a component with Custom off plays its plist, and an edit switches Custom on") {
    const CreatorProject project;
    const Path file = project.write(
        "assets/prefabs/spray.prefab",
        replaced(readFile(project / "assets/prefabs/spray.prefab"), "\"_custom\": true", "\"_custom\": false"));
    const Layer plist = loadEffect(project / "assets/fx/spray.plist").effect.layers[0];
    Effect effect = loadEffect(file).effect;
    CHECK(effect.layers[0].particles.gravityMotion == plist.particles.gravityMotion);
    CHECK(effect.layers[0].particles.gravityMotion.speed.base != 400);
    CHECK(savedText(effect, file) == readFile(file));

    effect.layers[0].particles.angle.base = 33;
    const SavePlan plan = saveTo(effect, file);
    CHECK_CONTAINS(plan.notes.at(0), "Custom on");
    const ParticleDescription saved = loadEffect(file).effect.layers[0].particles;
    CHECK(saved.angle.base == 33);
    CHECK(saved.gravityMotion == plist.particles.gravityMotion);
    CHECK(saved.emissionRate() == within(0.01, saved.ownRate));
}

TEST_CASE("a save says what a prefab cannot take") {
    const CreatorProject project;
    Effect effect = loadEffect(project.torch()).effect;
    effect.layers.push_back(newEffect().layers[0]);
    effect.layers[0].delay = 1;
    effect.layers[0].particles.extensions.forces.drag = {2, 2};
    const std::string losses = listed(planSave(effect, project.torch(), SaveStyle::Plain).losses);
    for (const char* part : {"torch: Drag", "torch: Layer delay", "the new layer Layer"}) CHECK_CONTAINS(losses, part);
    CHECK_CONTAINS(errorOf([&] { planSave(preset("fire"), project / "assets/a.scene", SaveStyle::Plain); }),
                   "a.scene: Mote changes scenes, but makes none");
}

TEST_CASE("another texture is the project's sprite frame, or else a new image beside the prefab") {
    const CreatorProject project;
    Effect effect = loadEffect(project.torch()).effect;
    effect.layers[0].texture = generateTexture({});
    CHECK(saveTo(effect, project.torch()).files.size() == 3);
    Effect reopened = loadEffect(project.torch()).effect;
    CHECK(reopened.layers[0].texture.image->size == effect.layers[0].texture.image->size);

    reopened.layers[0].texture = loadTexture(project / "assets/art/diamond.png");
    CHECK(saveTo(reopened, project.torch()).files.size() == 1);
    CHECK(loadEffect(project.torch()).effect.layers[0].texture.name == "diamond.png");
}

TEST_CASE("a sprite frame in an atlas is cut out and turned upright") {
    const CreatorProject project;
    Image sheet{.size = {4, 4}};
    for (std::uint8_t i = 0; i < 16; ++i) sheet.rgba.insert(sheet.rgba.end(), {i, 0, 0, 255});
    project.write("assets/ui/sheet.png", encodePng(sheet));
    project.write("assets/ui/sheet.png.meta", R"({"uuid": "img", "subMetas": {"6c48a": {"uuid": "img@6c48a"}}})");
    project.write("assets/ui/sheet.plist.meta", R"({"uuid": "atlas", "subMetas": {"1": {"importer": "sprite-frame",
        "uuid": "atlas@1", "name": "drop", "userData": {"imageUuidOrDatabaseUri": "img@6c48a", "rotated": true,
        "trimX": 1, "trimY": 1, "width": 3, "height": 2}}}})");
    const Path file = project.write(
        "assets/a.scene", torchScene(Json::object(), Json::object(), {{"_spriteFrame", {{"__uuid__", "atlas@1"}}}}));
    const Texture texture = loadEffect(file).effect.layers[0].texture;
    CHECK(texture.name == "drop.png");
    CHECK(texture.image->rgba == turned(cropped(sheet, 1, 1, {2, 3})).rgba);
}

TEST_CASE("a uuid that the project lacks is a warning, and the reference is kept") {
    const Scratch folder;
    const Path file = folder.write("torch.prefab", torchPrefab());
    Loaded loaded = loadEffect(file);
    CHECK_CONTAINS(listed(loaded.findings),
                   "warning textureFileName No .meta file in the project has the sprite frame");
    loaded.effect.layers[0].particles.maxParticles = 9;
    CHECK(changedLines(torchPrefab(), savedText(loaded.effect, file)) == "  \"_totalParticles\": 9,\n");
}

TEST_CASE("a plist that names a sprite frame is saved in its project with no copy of the image") {
    const Scratch folder;
    copyReport("creator-uuid", folder);
    const Effect effect = loadEffect(folder / "assets/fx/puff.plist").effect;
    CHECK(effect.layers[0].texture.name == "ring.png");
    const SavePlan plan = planSave(effect, folder / "assets/other/puff.plist", SaveStyle::Plain);
    REQUIRE(plan.files.size() == 1);
    CHECK(plan.files[0].bytes == readFile(folder / "assets/fx/puff.plist"));

    const Scratch elsewhere;
    saveTo(effect, elsewhere / "puff.plist");
    CHECK_CONTAINS(readFile(elsewhere / "puff.plist"), "ring.png");
    CHECK(loadEffect(elsewhere / "puff.plist").effect.layers[0].texture.image == effect.layers[0].texture.image);
}

TEST_CASE("only the assets of a project are searched for effects") {
    const CreatorProject project;
    for (const char* name : {"library/ab/c.plist", "temp/a.prefab", "build/web/a.plist"})
        project.write(name, cleanPlist());
    project.write("tsconfig.json", "{/* a comment */}");
    CHECK(listEffectFiles(project.path()).size() == 3);
}

TEST_CASE("a damaged or oversized prefab is refused with its cause") {
    const auto refusal = [](const std::string& text) { return errorOf([&] { readEffect(text, "a.prefab"); }); };
    CHECK_CONTAINS(refusal(torchPrefab().substr(0, 900)), "the JSON is not valid");
    CHECK_CONTAINS(refusal(torchPrefab().substr(0, 60)), "the JSON is not valid");
    CHECK(refusal(R"([{"__type__": "cc.Prefab"}, {"__type__": "cc.ParticleSystem"}])") ==
          "a.prefab: it is a Cocos Creator file with no 2D emitter, not a particle effect");
    Json objects = parseJson(torchPrefab());
    objects[1]["_parent"] = {{"__id__", 1}};
    CHECK_CONTAINS(refusal(objects.dump()), "a node is its own ancestor");
    while (objects.size() < 259) objects.push_back(Json(objects[2]));
    CHECK(refusal(objects.dump()) == "a.prefab: it has 257 layers; the limit is 256");

    CHECK(exercise("creator", torchPrefab()));
    CHECK(exercise("creator-meta", readFile(dataPath("reports/creator-custom/assets/art/diamond.png.meta"))));
}

TEST_CASE("an export does not replace a prefab that has other things in it") {
    const CreatorProject project;
    const Path file = project.write("assets/hero.prefab", R"([{"__type__": "cc.Prefab"}, {"__type__": "cc.Sprite"}])");
    CHECK_CONTAINS(errorOf([&] { planSave(preset("fire"), file, SaveStyle::ForEngine); }),
                   "hero.prefab: the prefab there has a cc.Sprite");
}

TEST_CASE("a null number is 0, as in Creator, and text in place of a number is reported") {
    const std::string text =
        replaced(replaced(torchPrefab(), "\"speed\": 110", "\"speed\": null"), "\"life\": 2", R"("life": "2")");
    const Loaded loaded = readEffect(text, "a.prefab");
    CHECK(loaded.effect.layers[0].particles.gravityMotion.speed.base == 0);
    CHECK_CONTAINS(listed(loaded.findings), "The component's life is not a number");
}
