#include <set>

#include "core/image/image_codec.h"
#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("--help and --version answer on standard output") {
    const Scratch folder;
    CHECK(runMote(folder, {"--version"}).out.starts_with("mote 0."));
    const Finished help = runMote(folder, {"--help"});
    CHECK(help.status == 0);
    for (const char* command : {"presets", "info", "convert", "render", "trace"}) {
        CHECK_CONTAINS(help.out, command);
        CHECK_CONTAINS(runMote(folder, {command, "--help"}).out, fmt::format("mote {}", command));
    }
}

TEST_CASE("presets lists the classics as plain plist effects") {
    const Scratch folder;
    std::map<std::string, Json> presets;
    for (const Json& entry : parseJson(runMote(folder, {"presets", "--json"}).out)) presets[entry["name"]] = entry;
    for (const char* name :
         {"fire", "fallen-leaves", "radius-spiral", "radius-halo", "star", "vortex", "cloud", "dust", "explosion",
          "fog", "rain", "smoke", "snow", "sparks", "water", "glow-trail", "meteor", "showcase"}) {
        CHECK((presets.at(name)["plist"] == true));
    }
    CHECK((presets["showcase"]["layers"] == 7));
}

TEST_CASE("info gives the values as cocos2d-x reads them, and the findings") {
    const Scratch folder;
    folder.write("a.plist",
                 replaced(cleanPlistWith("<key>configName</key><string>x</string><key>maxRadius</key><real>7.9</real>"),
                          "H4sI", "H4sJ"));
    const Json info = parseJson(runMote(folder, {"info", "a.plist", "--json"}).out);
    CHECK((info["layers"][0]["plist"]["maxRadius"] == 7));
    CHECK((info["layers"][0]["texture"]["source"] == "missing"));
    CHECK((info["findings"][0]["key"] == "textureImageData"));
    CHECK_CONTAINS(runMote(folder, {"info", "fire"}).out, "Endless");
}

TEST_CASE("render draws the asked moment with no display") {
    const Scratch folder;
    const Path shot = dataPath("pixels/alpha-on-light");
    const Finished run = runMote(folder, {"render", shot / "effect.plist", "-o", "a.png", "--time=1.25", "--size",
                                          "320x480", "--center", "160,240", "--background", "e8e0d0"});
    CHECK(run.status == 0);
    CHECK(run.err == "");
    CHECK(pixelsDiffering(decodeImage(readFile(folder / "a.png")), decodeImage(readFile(shot / "cocos2d-x.png")), 8) <=
          30);
    for (const char* seed : {"1", "2"})
        runMote(folder, {"render", "fire", "--seed", seed, "-o", fmt::format("{}.png", seed)});
    CHECK(pixelsDiffering(decodeImage(readFile(folder / "1.png")), decodeImage(readFile(folder / "2.png")), 8) > 1000);
}

TEST_CASE("gallery draws a labelled tile for each effect, and marks one that is broken") {
    const Scratch folder;
    folder.write("in/火花.plist", cleanPlist());
    folder.write("in/sheet.plist", "<plist><dict><key>frames</key><dict/></dict></plist>");
    folder.write("in/bad.mote.json", "{");
    const Finished run = runMote(folder, {"gallery", "in", "fire", "-o", "a.png"});
    CHECK(run.status == 0);
    CHECK_CONTAINS(run.err, "bad.mote.json: line 1");
    const Image sheet = decodeImage(readFile(folder / "a.png"));
    REQUIRE(sheet.size == PixelSize{2 * 208 + 8, 2 * 192 + 8});
    const auto brightest = [&](int left, int top, int height) {
        int most = 0;
        for (int i = 0; i < 200 * height; ++i)
            most = std::max<int>(
                most, sheet.rgba[static_cast<std::size_t>((top + i / 200) * sheet.size.width + left + i % 200) * 4]);
        return most;
    };
    CHECK(brightest(8, 8, 160) < 60);
    CHECK(brightest(216, 8, 160) > 200);
    CHECK(brightest(216, 170, 22) > 150);
    CHECK(brightest(216, 200, 184) < 60);
}

TEST_CASE("the property reference in the docs is the one that the table gives") {
    CHECK(changedLines(readFile(sourceFolder() / "docs/properties.md"), runMote(Scratch(), {"reference"}).out) == "");
}

TEST_CASE("trace replays a recording of the engine") {
    const Scratch folder;
    const Json recorded = parseJson(readFile(dataPath("traces/seeded-gravity/trace.json")));
    const Json& last = recorded["frames"].back();
    const Json traced = parseJson(runMote(folder, {"trace", dataPath("traces/seeded-gravity/effect.plist"), "--frames",
                                                   last["frame"].dump(), "--drive", recorded["drive"].dump()})
                                      .out);
    CHECK((traced["counts"] == recorded["counts"]));
    CHECK(traced["frames"][0]["particles"][3][0].get<double>() == within(0.02, last["particles"][3][0]));
}

TEST_CASE("trace gives the blend that the engine holds, even an invalid one") {
    const Scratch folder;
    folder.write("a.plist", cleanPlistWith("<key>blendFuncSource</key><integer>2</integer>"));
    CHECK(parseJson(runMote(folder, {"trace", "a.plist", "--frames", "1"}).out)["loaded"]["blend"][0] == 2);
}

TEST_CASE("a wrong call exits 2 with one line that names the cause, and writes nothing") {
    const Scratch folder;
    const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
        {{"info", "nothing"}, "nothing: there is no such file or preset"},
        {{"info"}, "FILE is required"},
        {{"convert", "fire", "a.txt"}, "a.txt: the name must end in"},
        {{"convert", dataPath("inputs/no_texture.plist"), "a.plist", "--portable"}, "no_texture.plist"},
        {{"convert", "fire", "a.plist", "--texture", "none.png"}, "none.png"},
        {{"render", "fire", "-o", "a.png", "--size", "0x10"}, "--size takes"},
        {{"render", "fire", "-o", "a.png", "--time", "nan"}, "--time takes"},
        {{"render", "fire", "-o", "a.png", "--target", "unity"}, "no target called \"unity\""},
        {{"render", "fire", "-o", "a.jpg"}, "a.jpg"},
        {{"trace", "fire", "--frames", "1,x"}, "--frames takes"},
        {{"trace", "fire", "--frames", "1", "--drive", R"({"fsp": 30})"}, "--drive: there is no field called \"fsp\""},
        {{"--frobnicate"}, "--frobnicate"},
        {{"fire"}, "there is no display"},
    };
    for (const auto& [arguments, cause] : calls) {
        const Finished run = runMote(folder, arguments);
        CHECK(run.status == 2);
        CHECK_CONTAINS(run.err, cause);
        CHECK(std::ranges::count(run.err, '\n') == 1);
        CHECK(run.out + folder.listing() == "");
    }
}

TEST_CASE("without OpenGL 3.3, or with a shader rejected, Mote says so") {
    const Scratch folder;
    const Finished old = runMote(folder, {"render", "fire", "-o", "a.png"}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
    CHECK(old.status == 2);
    CHECK_CONTAINS(old.err, "OpenGL 3.3 is needed");
    const Finished rejected =
        runMote(folder, {"render", "fire", "-o", "a.png"},
                {"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=140", "MESA_SHADER_CACHE_DISABLE=true"});
    CHECK(rejected.status == 2);
    CHECK_CONTAINS(rejected.err, "rejected the shader quad.vert");
}

TEST_CASE("convert lists what it leaves out, and can extract, embed and relink the texture") {
    const Scratch folder;
    CHECK_CONTAINS(runMote(folder, {"convert", dataPath("inputs/nested_unknown.plist"), "a.pex"}).err,
                   "not kept: keys that Mote does not use: metaData");
    const auto sourceAfter = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "convert");
        CHECK(runMote(folder, arguments).status == 0);
        return loadEffect(folder / arguments[2]).effect.layers[0].texture.source;
    };
    CHECK(sourceAfter({"fire", "b.plist", "--extract"}) == TextureSource::File);
    CHECK(sourceAfter({"b.plist", "c.plist", "--embed"}) == TextureSource::Embedded);
    CHECK(sourceAfter({dataPath("inputs/no_texture.plist"), "d.plist", "--portable", "--texture",
                       dataPath("images/rgba8.png")}) == TextureSource::Embedded);
}

TEST_CASE("convert takes a folder, shows progress, and goes on past a bad file") {
    const Scratch folder;
    folder.write("in/a.mote.json", "{ broken");
    folder.write("in/b.plist", cleanPlist());
    folder.write("in/sheet.plist", "<plist><dict><key>frames</key><dict/></dict></plist>");
    folder.write("in/sub/c.plist", cleanPlist());
    const Finished run = runMote(folder, {"convert", "in", "out", "--to", "mote"});
    CHECK(run.status == 2);
    for (const char* part :
         {"[1/4] in/a.mote.json", "in/a.mote.json: line 1", "sprite sheet", "2 converted, 1 skipped, 1 failed"})
        CHECK_CONTAINS(run.err, part);
    CHECK(run.out == "out/b.mote.json\nout/sub/c.mote.json\n");
    CHECK(runMote(folder, {"convert", "out", "back", "--to", "plist"}).status == 0);
    CHECK(readFile(folder / "back/sub/c.plist") == cleanPlist());
}

TEST_CASE("two files of one folder never convert onto each other") {
    const Scratch folder;
    folder.write("in/a.plist", cleanPlist());
    folder.write("in/a.pex", readFile(dataPath("formats/starling.pex")));
    for (const char* output : {"out", "in"})
        CHECK_CONTAINS(runMote(folder, {"convert", "in", output, "--to", "plist"}).err, "it would replace");
    CHECK(readFile(folder / "in/a.plist") == cleanPlist());
}

TEST_CASE("gallery spares a texture, --texture replaces only what is missing, and --to makes a folder") {
    const Scratch folder;
    for (const char* name : {"starling.pex", "dot.png", "scene.json"}) folder.copy(fmt::format("formats/{}", name));
    const std::string dot = readFile(folder / "dot.png");
    CHECK(runMote(folder, {"gallery", "starling.pex", "-o", "dot.png"}).status == 2);
    CHECK(readFile(folder / "dot.png") == dot);

    folder.copy("images/grey8.png");
    REQUIRE(runMote(folder, {"convert", "scene.json", "out", "--to", "mote", "--texture", "grey8.png"}).status == 0);
    std::set<std::string> names;
    const Effect relinked = loadEffect(folder / "out/scene.mote.json").effect;
    for (const Layer& layer : relinked.layers) names.insert(layer.texture.name);
    CHECK(names == std::set<std::string>{"dot.png", "grey8.png"});
}
