#include "core/io/text/json_text.h"

#include "tests/support/check.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("bake writes a sheet with its plists, or numbered frames, and says how to draw them") {
    const Scratch folder;
    const Finished sheet = runMote(folder, {"bake", "explosion", "-o", "a.png", "--size", "32x32", "--fps", "5"});
    CHECK(sheet.status == 0);
    CHECK_CONTAINS(sheet.err, "Normal (1, 771), Additive (770, 1)");
    runMote(folder, {"bake", "fire", "-o", "b/b.png", "--layout=frames", "--size=32x32", "--fps=2", "--length=1"});
    CHECK(folder.listing() ==
          "a-2.plist a-2.png a-animation.plist a.json a.plist a.png b/b.json b/b_0000.png b/b_0001.png");
}

TEST_CASE("bake advises the blend of the engine that it is for") {
    const Scratch folder;
    folder.write("in.mote.json", R"({"format": "mote", "version": 1, "layers": [{"id": 1, "maxParticles": 50,
        "duration": 0.5,
        "blend": {"source": 770, "destination": 771}, "texture": {"source": "generated"}}]})");
    for (const auto& [target, source] : {std::pair{"cocos2d-x", 1}, {"creator", 770}}) {
        const Finished baked =
            runMote(folder, {"bake", "in.mote.json", "-o", "a.png", "--size=32x32", "--fps=2", "--target", target});
        CHECK_CONTAINS(baked.err, fmt::format("Normal ({}, 771)", source));
        CHECK(parseJson(readFile(folder / "a.json"))["sheets"][0]["blend"]["source"] == source);
    }
}

TEST_CASE("bake --creator adds a prefab, bakes over its own, and replaces no other") {
    const Scratch folder;
    const auto bakeTo = [&](const char* name) {
        return runMote(folder, {"bake", "fire", "-o", name, "--size=32x32", "--fps=2", "--length=1", "--creator"});
    };
    CHECK(bakeTo("a.png").status == 0);
    CHECK(folder.listing() ==
          "a-animation.plist a.anim a.anim.meta a.json a.plist a.plist.meta a.png a.png.meta a.prefab a.prefab.meta");
    CHECK(bakeTo("a.png").status == 0);
    CHECK_CONTAINS(bakeTo("a.gif").err, "--creator is for a packed or a grid sheet");
    folder.write("b.prefab", "[]");
    CHECK_CONTAINS(bakeTo("b.png").err, "b.prefab: it is no part of an earlier flipbook");
    folder.write("c.anim", "[]");
    CHECK_CONTAINS(bakeTo("c.png").err, "c.anim: it is no part of an earlier flipbook");
}

TEST_CASE("bake never replaces a particle file or its texture") {
    const Scratch folder;
    const std::string plist = readFile(folder.copy("inputs/clean.plist"));
    const Finished refused = runMote(folder, {"bake", "clean.plist", "-o", "clean.png"});
    CHECK(refused.status == 2);
    CHECK_CONTAINS(refused.err, "clean.plist: it is a particle effect");
    CHECK(folder.listing() == "clean.plist");

    folder.write("cut.json", R"({"maxParticles": 5,)");
    CHECK_CONTAINS(runMote(folder, {"bake", "fire", "-o", "cut.png"}).err, "cut.json: it is a particle effect");

    folder.copy("inputs/unicode_texture.plist");
    folder.copy("inputs/火花 01.png");
    for (const char* command : {"bake", "render"})
        CHECK_CONTAINS(runMote(folder, {command, "unicode_texture.plist", "-o", "火花 01.png"}).err,
                       "this effect's texture");
}

TEST_CASE("a bake that is interrupted leaves nothing") {
    const Scratch folder;
    const Finished stopped =
        Process({"timeout", "--preserve-status", "-s", "INT", "3", toText(programPath()), "bake", "fog", "-o",
                 toText(folder / "a.png"), "--length=100", "--size=256x256", "--supersample=8"})
            .wait();
    CHECK(stopped.status == 2);
    CHECK_CONTAINS(stopped.err, "cancelled");
    CHECK(folder.listing() == "");
}

TEST_CASE("bench counts the particles that it times") {
    const Scratch folder;
    folder.copy("inputs/clean.plist");
    const Finished timed = runMote(folder, {"bench", "clean.plist", "--threads", "2", "--json"});
    const Json figures = parseJson(timed.out);
    CHECK(figures["particles"].get<double>() == within(2, 50));
    CHECK(figures["nsPerParticle"].get<double>() > 0);
    CHECK(figures["seekMs"].get<double>() > 0);
}
