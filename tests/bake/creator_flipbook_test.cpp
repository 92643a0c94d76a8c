#include "core/bake/flipbook_files.h"
#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace creator_flipbook_test {
namespace {

// Frames of 16 × 16 with one white pixel, at 2, 3.
Flipbook dots(std::size_t frames, bool loops, int largestPage = 2048) {
    Image frame{.size = {16, 16}, .rgba = std::vector<std::uint8_t>(std::size_t{16} * 16 * 4)};
    std::fill_n(&frame.rgba[std::size_t{3 * 16 + 2} * 4], 4, 255);
    Flipbook flipbook{.plan = {.settings = {.fps = 10,
                                            .frameSize = frame.size,
                                            .scale = 0.5f,
                                            .largestPage = largestPage,
                                            .creatorPrefab = true},
                               .effect = newEffect(),
                               .frames = static_cast<int>(frames),
                               .loops = loops,
                               .pivot = {4, 12}}};
    for (const SheetBlend blend : {SheetBlend::Normal, SheetBlend::Screen})
        flipbook.sequences.push_back({blend, std::vector(frames, Shared(frame))});
    return flipbook;
}

std::vector<Json> objectsIn(const Path& path, const char* type) {
    std::vector<Json> found;
    for (const Json& object : parseJson(readFile(path))) {
        if (object["__type__"] == type) found.push_back(object);
    }
    return found;
}

Json partsOf(const Path& meta) { return parseJson(readFile(meta))["subMetas"]; }

TEST_CASE("a flipbook's prefab has a sprite for each sheet, with Creator's blend, the pivot and untrimmed frames") {
    const Scratch folder;
    writeFiles(filesOf(dots(3, false), folder / "fx.png").files);
    const std::vector<Json> sprites = objectsIn(folder / "fx.prefab", "cc.Sprite");
    REQUIRE(sprites.size() == 2);
    CHECK(sprites[0]["_srcBlendFactor"] == 2);
    CHECK(sprites[0]["_dstBlendFactor"] == 4);
    CHECK(sprites[1]["_srcBlendFactor"] == 1);
    CHECK(sprites[1]["_dstBlendFactor"] == 8);
    CHECK(sprites[0]["_sizeMode"] == 2);
    CHECK(sprites[0]["_isTrimmedMode"] == false);
    CHECK(objectsIn(folder / "fx.prefab", "cc.Node").at(1)["_lscale"]["x"] == 2);
    const Json anchor = objectsIn(folder / "fx.prefab", "cc.UITransform").at(1)["_anchorPoint"];
    CHECK(anchor["x"] == 0.25);
    CHECK(anchor["y"] == 0.25);
    const Json frame = partsOf(folder / "fx.plist.meta").at("57051")["userData"];
    CHECK(frame["offsetX"] == -5.5);
    CHECK(frame["offsetY"] == 4.5);
}

TEST_CASE("a flipbook's clip loops, or ends on nothing") {
    const Scratch folder;
    for (const bool loops : {true, false}) {
        writeFiles(filesOf(dots(3, loops), folder / "fx.png").files);
        const Json clip = objectsIn(folder / "fx.anim", "cc.AnimationClip").at(0);
        CHECK(clip["wrapMode"] == (loops ? 2 : 1));
        CHECK(clip["_duration"] == 0.3);
        const Json curve = objectsIn(folder / "fx.anim", "cc.ObjectCurve").at(1);
        CHECK(curve["_times"].back() == (loops ? 0.2 : 0.3));
        CHECK(curve["_values"].back().is_null() != loops);
    }
}

TEST_CASE("a flipbook's clip names its frames in order across pages, and a shorter bake keeps their uuids") {
    const Scratch folder;
    const auto bakedFrames = [&](std::size_t count) {
        writeFiles(filesOf(dots(count, true, 16), folder / "fx.png").files);
        return objectsIn(folder / "fx.anim", "cc.ObjectCurve").at(0)["_values"];
    };
    const Json frames = bakedFrames(6);
    std::map<Json, Json> names;
    for (const char* meta : {"fx.plist.meta", "fx-page2.plist.meta"}) {
        for (const Json& part : partsOf(folder / meta)) names[part["uuid"]] = part["name"];
    }
    for (std::size_t i = 0; i < 6; ++i) CHECK(names[frames.at(i)["__uuid__"]] == fmt::format("fx_000{}", i));

    const Json fewer = bakedFrames(2);
    CHECK(partsOf(folder / "fx.plist.meta").size() == 2);
    CHECK(fewer.at(1) == frames.at(1));
}

TEST_CASE("frames whose names give one id get different uuids") {
    const Scratch folder;
    writeFiles(filesOf(dots(12, true), folder / "fx9390.png").files);
    const Json parts = partsOf(folder / "fx9390.plist.meta");
    CHECK(parts.size() == 12);
    CHECK(parts.contains("5fd1c7"));
}

TEST_CASE("a baked plist keeps a line break in a name, and holds no character that XML forbids") {
    const BakedFiles baked = filesOf(dots(1, true), toPath("a\r\n\x01<b.png"));
    const auto plist = std::ranges::find(baked.files, toPath("a\r\n_<b.plist"), &OutputFile::path);
    REQUIRE(plist != baked.files.end());
    CHECK_CONTAINS(plist->bytes, "<string>a&#13;\n_&lt;b.png</string>");
    CHECK(std::ranges::count(baked.files, toPath("a\r\n_<b.png"), &OutputFile::path) == 1);
}

}  // namespace
}  // namespace creator_flipbook_test
