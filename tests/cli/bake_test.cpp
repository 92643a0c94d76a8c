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
