#include "core/io/formats/creator/prefab_export.h"

#include <set>

#include "core/image/image_codec.h"
#include "core/io/text/json_text.h"
#include "core/io/text/md5.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace prefab_export_test {
namespace {

// One pixel of that red, and a clear one beside it.
Texture redTexture(std::uint8_t red) {
    return {TextureSource::File, "red.png", Shared(Image{.size = {2, 1}, .rgba = {red, 0, 0, 255, 0, 0, 0, 0}})};
}

Effect threeLayers() {
    Effect effect;
    effect.layers = {{.id = 1, .name = "Flash", .texture = redTexture(200)},
                     {.id = 2, .name = "Smoke/dust", .offset = {3, -4}, .delay = 0.25f, .texture = redTexture(100)},
                     {.id = 5, .name = "Flash", .texture = redTexture(200)}};
    for (Layer& layer : effect.layers) layer.madeFor = kCreator;
    effect.layers[0].particles.sourcePosition = {160, 240};
    effect.layers[1].particles.sourcePosition = {170, 240};
    return effect;
}

SavePlan exportTo(const Effect& effect, const Path& path) {
    SavePlan plan = planNewPrefab(effect, path);
    writeFiles(plan.files);
    return plan;
}

Json jsonAt(const Path& path) { return parseJson(readFile(path)); }

std::vector<Json> objectsOf(const Path& prefab, const char* type) {
    std::vector<Json> found;
    for (const Json& object : jsonAt(prefab)) {
        if (object["__type__"] == type) found.push_back(object);
    }
    return found;
}

// By the name of the node that each belongs to.
std::map<std::string, Json> nodeIdsOf(const Path& prefab) {
    const Json objects = jsonAt(prefab);
    std::map<std::string, Json> ids;
    for (const Json& node : objectsOf(prefab, "cc.Node"))
        ids[node["_name"].get<std::string>()] = objects[node["_prefab"]["__id__"].get<std::size_t>()]["fileId"];
    return ids;
}

TEST_CASE("MD5 gives the digests of RFC 1321") {
    CHECK(md5Of("") == "d41d8cd98f00b204e9800998ecf8427e");
    CHECK(md5Of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789") ==
          "d174ab98d277d9f5a5611c2c9f419d9f");
}

TEST_CASE("a new prefab has a node for each visible layer, at its place, and each image once") {
    const Scratch folder;
    Effect effect = threeLayers();
    effect.layers.push_back({.id = 6, .name = "Old", .visible = false});
    const SavePlan plan = exportTo(effect, folder / "hit.prefab");
    CHECK(folder.listing() ==
          "hit-delay2.anim hit-delay2.anim.meta hit-image1.png hit-image1.png.meta hit-image2.png hit-image2.png.meta "
          "hit.prefab hit.prefab.meta");
    CHECK(plan.files.back().path == folder / "hit.prefab");
    CHECK(plan.emitters.size() == 3);
    CHECK_CONTAINS(listed(plan.losses), "the hidden layer Old");

    const std::vector<Json> nodes = objectsOf(folder / "hit.prefab", "cc.Node");
    REQUIRE(nodes.size() == 4);
    CHECK(nodes[0]["_children"].size() == 3);
    CHECK(nodes[2]["_name"] == "Smoke-dust");
    CHECK(nodes[2]["_lpos"]["x"] == 13);
    CHECK(nodes[2]["_lpos"]["y"] == -4);
    const std::vector<Json> emitters = objectsOf(folder / "hit.prefab", "cc.ParticleSystem2D");
    CHECK(emitters.at(1)["sourcePos"]["x"] == 0);
    CHECK(emitters.at(0)["_spriteFrame"] == emitters.at(2)["_spriteFrame"]);
    CHECK(emitters.at(1)["_spriteFrame"]["__uuid__"] ==
          jsonAt(folder / "hit-image2.png.meta")["uuid"].get<std::string>() + "@f9941");

    std::multiset<std::string> ids;
    for (const Json& object : jsonAt(folder / "hit.prefab")) {
        if (object.contains("fileId")) ids.insert(object["fileId"].get<std::string>());
    }
    CHECK(ids.size() == 12);
    CHECK(std::ranges::adjacent_find(ids) == ids.end());
}

TEST_CASE("a prefab's image has no dark fringe, and its frame is whole, unpacked and clamped") {
    const Scratch folder;
    exportTo(threeLayers(), folder / "hit.prefab");
    CHECK(decodeImage(readFile(folder / "hit-image1.png")).rgba ==
          std::vector<std::uint8_t>{200, 0, 0, 255, 200, 0, 0, 0});
    const Json parts = jsonAt(folder / "hit-image1.png.meta")["subMetas"];
    CHECK(parts.at("6c48a")["userData"]["wrapModeS"] == "clamp-to-edge");
    const Json& frame = parts.at("f9941")["userData"];
    CHECK(frame["trimType"] == "none");
    CHECK(frame["packable"] == false);
    CHECK(frame["width"] == 2);
}

TEST_CASE("a delayed layer waits for a clip on its own node") {
    const Scratch folder;
    exportTo(threeLayers(), folder / "hit.prefab");
    const std::vector<Json> emitters = objectsOf(folder / "hit.prefab", "cc.ParticleSystem2D");
    const std::vector<Json> animations = objectsOf(folder / "hit.prefab", "cc.Animation");
    REQUIRE(animations.size() == 1);
    CHECK(emitters.at(0)["playOnLoad"] == true);
    CHECK(emitters.at(1)["playOnLoad"] == false);
    CHECK(animations[0]["node"] == emitters.at(1)["node"]);
    CHECK(animations[0]["playOnLoad"] == true);
    CHECK(animations[0]["_defaultClip"]["__uuid__"] == jsonAt(folder / "hit-delay2.anim.meta")["uuid"]);
    CHECK(jsonAt(folder / "hit-delay2.anim")[0]["_events"] ==
          parseJson(R"([{"frame": 0.25, "func": "resetSystem", "params": []}])"));
}

TEST_CASE("exporting a prefab again keeps every id, through a repaint, a new delay and a new order") {
    const Scratch folder;
    Effect effect = threeLayers();
    effect.layers.pop_back();
    const SavePlan first = exportTo(effect, folder / "hit.prefab");
    const std::string listing = folder.listing();
    const auto nodeIds = nodeIdsOf(folder / "hit.prefab");

    effect.layers[0].texture = redTexture(50);
    effect.layers[1].delay = 1;
    std::swap(effect.layers[0], effect.layers[1]);
    exportTo(effect, folder / "hit.prefab");
    CHECK(folder.listing() == listing);
    CHECK(nodeIdsOf(folder / "hit.prefab") == nodeIds);
    CHECK(decodeImage(readFile(folder / "hit-image1.png")).rgba[0] == 50);
    CHECK(jsonAt(folder / "hit-delay2.anim")[0]["_events"][0]["frame"] == 1);
    for (const OutputFile& file : first.files) {
        if (file.path.extension() == ".meta") CHECK(jsonAt(file.path)["uuid"] == parseJson(file.bytes)["uuid"]);
    }
}

TEST_CASE("a .meta that is there keeps its uuid and its settings, and one that is damaged stops the export") {
    const Scratch folder;
    const std::string prefabMeta = R"({"ver":"1.1.50","importer":"prefab","imported":true,"uuid":"its-own",)"
                                   R"("files":[".json"],"subMetas":{},"userData":{"syncNodeName":"hit"}})";
    folder.write("hit.prefab.meta", prefabMeta);
    folder.write("hit-image1.png.meta", R"({"uuid": "mine", "userData": {"useCompressTexture": true},
        "subMetas": {"6c48a": {"userData": {"minfilter": "nearest"}}, "f9941": {"userData": {"trimType": "auto"}}}})");
    exportTo(threeLayers(), folder / "hit.prefab");
    CHECK(readFile(folder / "hit.prefab.meta") == prefabMeta);
    CHECK_CONTAINS(readFile(folder / "hit.prefab"), "mine@f9941");
    const Json meta = jsonAt(folder / "hit-image1.png.meta");
    CHECK(meta["userData"]["useCompressTexture"] == true);
    CHECK(meta["subMetas"]["6c48a"]["userData"]["minfilter"] == "nearest");
    CHECK(meta["subMetas"]["f9941"]["userData"]["trimType"] == "none");

    for (const char* damaged : {"<<<<<<< HEAD", "[]", R"({"uuid": 3})"}) {
        folder.write("hit.prefab.meta", damaged);
        CHECK_CONTAINS(errorOf([&] { planNewPrefab(threeLayers(), folder / "hit.prefab"); }), "hit.prefab.meta: ");
    }
}

TEST_CASE("a prefab's export replaces no image that is someone else's, or that was painted over") {
    const Scratch folder;
    folder.write("hit-image1.png", "someone's");
    CHECK_CONTAINS(exportTo(threeLayers(), folder / "hit.prefab").notes.at(0), "hit-image1-2.png");
    folder.write("hit-image2.png", "painted over");
    exportTo(threeLayers(), folder / "hit.prefab");
    CHECK(readFile(folder / "hit-image1.png") == "someone's");
    CHECK(readFile(folder / "hit-image2.png") == "painted over");
    CHECK(isFile(folder / "hit-image2-2.png"));
    CHECK_FALSE(isFile(folder / "hit-image1-3.png"));
}

TEST_CASE("exports in one project share no uuid, even after one was moved away") {
    const Scratch folder;
    folder.write("package.json", "{}");
    exportTo(threeLayers(), folder / "assets/a/hit.prefab");
    std::filesystem::rename(folder / "assets/a", folder / "assets/moved");
    exportTo(threeLayers(), folder / "assets/a/hit.prefab");
    exportTo(threeLayers(), folder / "assets/b/hit.prefab");
    std::set<Json> uuids;
    for (const Path& file : listFilesBelow(folder.path())) {
        if (file.extension() == ".meta") uuids.insert(jsonAt(file)["uuid"]);
    }
    CHECK(uuids.size() == 12);
}

TEST_CASE("a prefab needs a visible layer, and its image") {
    const Scratch folder;
    Effect effect;
    effect.layers = {{.texture = {.name = "lost.png"}}};
    CHECK_CONTAINS(errorOf([&] { planNewPrefab(effect, folder / "a.prefab"); }), "\"lost.png\" is missing");
    effect.layers[0].visible = false;
    CHECK_CONTAINS(errorOf([&] { planNewPrefab(effect, folder / "a.prefab"); }), "nothing to export");
}

}  // namespace
}  // namespace prefab_export_test
