#include "tests/support/check.h"

#include "core/io/text/json_text.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("check judges a folder as a whole, and --fix lists what it changes") {
    const Scratch folder;
    for (const char* name : {"same_name/a", "same_name/b", "decimal_comma"})
        folder.write(fmt::format("fx/{}.plist", name), readFile(dataPath(fmt::format("inputs/{}.plist", name))));
    folder.write("fx/Info.plist", "<plist><dict><key>CFBundleName</key><string>Game</string></dict></plist>");
    CHECK(runMote(folder, {"check", "fx/same_name", "fire"}).status == 0);

    const Finished found = runMote(folder, {"check", "fx", "--target", "cocos2d-js", "--json"});
    CHECK(found.status == 1);
    CHECK(found.err == "3 effects: 0 errors, 3 warnings, 0 notes\n");
    const Json first = parseJson(found.out)["findings"][0];
    CHECK((first["file"] == "fx/decimal_comma.plist"));
    CHECK((first["key"] == "startColorGreen"));
    CHECK((first["fix"] == "Write the number that was meant"));

    const std::string before = readFile(folder / "fx/same_name/a.plist");
    const Finished fixed = runMote(folder, {"check", "fx", "--target=cocos2d-js", "--fix"});
    CHECK(fixed.status == 0);
    CHECK_CONTAINS(fixed.out, "fx/same_name/a.plist: fixed: textureFileName: Name it");
    CHECK(std::ranges::count(changedLines(before, readFile(folder / "fx/same_name/a.plist")), '\n') == 1);
    CHECK(runMote(folder, {"check", "fx", "--target=cocos2d-js", "--fix"}).out == "");
}

TEST_CASE("check refuses a wrong call before it writes, and reports a broken file that it finds") {
    const Scratch folder;
    const std::string comma = readFile(folder.copy("inputs/decimal_comma.plist"));
    const Finished refused = runMote(folder, {"check", "decimal_comma.plist", "absent.plist", "--fix"});
    CHECK(refused.status == 2);
    CHECK_CONTAINS(refused.err, "absent.plist");
    CHECK(readFile(folder / "decimal_comma.plist") == comma);

    folder.write("fx/cut.mote.json", R"({"format": "mote", "layers": [)");
    CHECK_CONTAINS(runMote(folder, {"check", "fx"}).out, "fx/cut.mote.json: error");
    CHECK_CONTAINS(runMote(folder, {"check", "fire", "--max-particles", "10"}).out, "The budget is 10.");
}

TEST_CASE("convert prints the code that plays the layers in order, in each language") {
    const Scratch folder;
    folder.write("hit.mote.json", R"({"format": "mote", "version": 1, "layers": [
        {"id": 1, "name": "A", "maxParticles": 9, "duration": 0.5, "texture": {"source": "generated"}},
        {"id": 2, "name": "B", "maxParticles": 9, "duration": 1, "delay": 0.25, "offset": {"x": 3, "y": -4},
         "positionType": "grouped", "texture": {"source": "generated"}}]})");
    for (const char* language : {"cpp", "lua", "ts", "js"}) {
        const std::string code =
            runMote(folder, {"convert", "hit.mote.json", "hit.plist", "--portable", "--code", language}).out;
        for (const char* part : {"over after 2.79 s", "setPosition(3, -4)", "GROUPED", "0.25)"})
            CHECK_CONTAINS(code, part);
        CHECK(code.find("\"hit-a") < code.find("\"hit-b"));
    }
}

TEST_CASE("a .mote.json that is saved under a bare name keeps the link to its texture") {
    const Scratch folder;
    folder.copy("inputs/unicode_texture.plist");
    folder.copy("inputs/火花 01.png");
    runMote(folder, {"convert", "unicode_texture.plist", "a.mote.json"});
    CHECK_CONTAINS(readFile(folder / "a.mote.json"), R"("link": "火花 01.png")");
}

TEST_CASE("check refuses a folder with no effect and --fix on a preset, and names a file and a layer once") {
    const Scratch folder;
    folder.write("none/Info.plist", "<plist><dict><key>CFBundleName</key><string>Game</string></dict></plist>");
    CHECK(runMote(folder, {"check", "none"}).status == 2);
    CHECK_CONTAINS(runMote(folder, {"check", "smoke", "--fix"}).err, "smoke is a preset");

    folder.write("fx/bad.mote.json", R"({"format": "mote", "version": 1, "layers": 5})");
    folder.write("fx/heavy.mote.json", R"({"format": "mote", "version": 1, "layers": [
        {"name": "Bare", "maxParticles": 5, "texture": {"source": "file", "link": "a.png"}},
        {"name": "Heavy", "maxParticles": 20000, "drag": {"x": 1, "y": 1}, "texture": {"source": "generated"}}]})");
    const std::string out = runMote(folder, {"check", "fx", "--target", "cocos2d-x"}).out;
    CHECK(out.find("bad.mote.json") == out.rfind("bad.mote.json"));
    CHECK_CONTAINS(out, "bad.mote.json: error: It does not open");
    CHECK_CONTAINS(out, "Bare: layers[0].texture.data cannot be used: it is absent");
    CHECK_CONTAINS(out, "Heavy: In an export: Up to 20000 particles");
}
