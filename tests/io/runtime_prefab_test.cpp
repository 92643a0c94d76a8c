#include "core/base/embedded.h"
#include "core/base/limits.h"
#include "core/io/formats/creator/runtime_scripts.h"
#include "core/io/formats/motefx/motefx_export.h"
#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace runtime_prefab_test {
namespace {

doctest::skip needsWebRuntime() { return doctest::skip(embedded::web().empty()); }

Effect dotOf(std::uint8_t red) {
    Effect effect;
    const Texture texture{TextureSource::File, "dot.png", Shared(Image{.size = {1, 1}, .rgba = {red, 0, 0, 255}})};
    effect.layers = {{.id = 1, .name = "Dot", .texture = texture}};
    return effect;
}

Json jsonAt(const Path& path) { return parseJson(readFile(path)); }

class Project : public Scratch {
public:
    Project() { write("package.json", R"({"creator": {"version": "3.8.5"}})"); }

    Path prefab() const { return *this / "assets/fx/dot.mote.prefab"; }
    SavePlan exportDot(std::uint8_t red = 200) const { return saveTo(dotOf(red), prefab()); }
    std::string uuidOf(const std::string& asset) const { return textIn(jsonAt(*this / (asset + ".meta")), "uuid"); }

    Json component() const {
        for (const Json& object : jsonAt(prefab())) {
            if (object.contains("effect")) return object;
        }
        return {};
    }

    void move(const std::string& from, const std::string& to) const {
        std::filesystem::rename(*this / from, *this / to);
    }
};

TEST_CASE("a script's class has the id that Creator gives it") {
    CHECK(classIdOf("fc991dd7-0033-4b80-9d41-c8a86a702e59") == "fc9913XADNLgJ1ByKhqcC5Z");
}

TEST_CASE("a runtime prefab comes with its effect, its atlas and the component, and refers to them" *
          needsWebRuntime()) {
    const Project project;
    const SavePlan plan = project.exportDot();
    CHECK(plan.notes.empty());
    CHECK(plan.files.back().path == project.prefab());
    for (const Path& file : listFilesBelow(project / "assets")) {
        if (file.extension() != ".meta") CHECK(isFile(Path(file) += ".meta"));
    }

    const Json component = project.component();
    CHECK(component["__type__"] == classIdOf(project.uuidOf("assets/mote/MoteEffect.ts")));
    CHECK(component["effect"]["__uuid__"] == project.uuidOf("assets/fx/dot-effect.bin"));
    CHECK(component["atlas"]["__uuid__"] == project.uuidOf("assets/fx/dot-atlas.png") + "@6c48a");
    Losses losses;
    const std::string motefx = motefxOf(dotOf(200), losses);
    CHECK(readFile(project / "assets/fx/dot-effect.bin") == motefx);
    CHECK(contains(motefx, readFile(project / "assets/fx/dot-atlas.png")));
}

TEST_CASE("the exported scripts import only each other and the engine" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    for (const Path& file : listFolder(project / "assets/mote")) {
        const std::string text = readFile(file);
        for (std::size_t at = 0; (at = text.find(" from '", at)) != std::string::npos;) {
            at += 7;
            const std::string module = text.substr(at, text.find('\'', at) - at);
            INFO(module);
            CHECK((module == "cc" || module == "cc/env" || isFile(file.parent_path() / (module + ".ts"))));
        }
    }
}

TEST_CASE("the component has the class that games' prefabs and scenes already name" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    CHECK(project.component()["__type__"] == "00112ox70xAGqbLrwhX7IvY");
}

TEST_CASE("a second export keeps what was set in the prefab, and touches no script" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    Json objects = jsonAt(project.prefab());
    for (Json& object : objects) {
        if (object.contains("effect")) object["removeWhenFinished"] = true;
    }
    objects.push_back({{"__type__", "cc.Sprite"}});
    writeFile(project.prefab(), objects.dump(4));
    const std::string listing = project.listing();
    const std::string effect = readFile(project / "assets/fx/dot-effect.bin");

    for (const OutputFile& file : project.exportDot(100).files) CHECK(file.path.parent_path().filename() == "fx");
    CHECK(readFile(project.prefab()) == objects.dump(4));
    CHECK(readFile(project / "assets/fx/dot-effect.bin") != effect);
    CHECK(project.listing() == listing);
}

TEST_CASE("scripts that were moved are brought up to date where they are" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    project.move("assets/mote", "assets/vendor");
    SUBCASE("with their .meta files") {}
    SUBCASE("with a uuid that the editor has made anew") {
        project.write("assets/vendor/MoteEffect.ts.meta", R"({"uuid": "fc991dd7-0033-4b80-9d41-c8a86a702e59"})");
    }
    project.write("assets/vendor/mote-host.ts", "// An older one.");
    const std::string listing = project.listing();

    project.exportDot();
    CHECK(project.listing() == listing);
    CHECK(readFile(project / "assets/vendor/mote-host.ts") == webFile("mote-host.ts"));
    CHECK(project.component()["__type__"] == classIdOf(project.uuidOf("assets/vendor/MoteEffect.ts")));
}

TEST_CASE("an effect's file that was moved is replaced where it is" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    project.move("assets/fx/dot-effect.bin", "assets/moved.bin");
    project.move("assets/fx/dot-effect.bin.meta", "assets/moved.bin.meta");
    const std::string listing = project.listing();
    const std::string effect = readFile(project / "assets/moved.bin");

    project.exportDot(100);
    CHECK(project.listing() == listing);
    CHECK(readFile(project / "assets/moved.bin") != effect);
}

TEST_CASE("an export from a copy of a prefab leaves the first one's files alone" * needsWebRuntime()) {
    const Project project;
    project.exportDot();
    const std::string effect = readFile(project / "assets/fx/dot-effect.bin");
    const Path copy = project.write("assets/fx/other.mote.prefab", readFile(project.prefab()));

    saveTo(dotOf(100), copy);
    CHECK(readFile(project / "assets/fx/dot-effect.bin") == effect);
    CHECK_CONTAINS(readFile(copy), project.uuidOf("assets/fx/other-effect.bin"));
}

TEST_CASE("a runtime prefab replaces nothing that is someone else's" * needsWebRuntime()) {
    const Project project;
    SUBCASE("an image") {
        project.write("assets/fx/dot-atlas.png", "theirs");
        CHECK_CONTAINS(project.exportDot().notes.at(0), "dot-atlas-2.png");
        CHECK(readFile(project / "assets/fx/dot-atlas.png") == "theirs");
    }
    SUBCASE("a script") {
        project.write("assets/mote/MoteEffect.ts", "theirs");
        CHECK_CONTAINS(errorOf([&] { project.exportDot(); }), "is not Mote's script");
    }
    SUBCASE("a component with the same fields") {
        writeFile(project.prefab(), R"([{"__type__": "cc.Prefab", "data": {"__id__": 1}}, {"__type__": "cc.Node"},
            {"__type__": "Theirs", "node": {"__id__": 1}, "effect": {"__uuid__": "a"}, "atlas": {"__uuid__": "b"}}])");
        CHECK_CONTAINS(errorOf([&] { project.exportDot(); }), "has no MoteEffect");
    }
    SUBCASE("a prefab that is too large to read") {
        writeFile(project.prefab(), "[]");
        std::filesystem::resize_file(project.prefab(), limits::kFileBytes + 1);
        CHECK_CONTAINS(errorOf([&] { project.exportDot(); }), "64 MiB");
    }
    SUBCASE("a prefab") {
        writeFile(project.prefab(), R"([{"__type__": "cc.Prefab", "data": {"__id__": 1}}, {"__type__": "cc.Node"}])");
        CHECK_CONTAINS(errorOf([&] { project.exportDot(); }), "has no MoteEffect");
    }
}

TEST_CASE("outside a project, the scripts go beside the prefab" * needsWebRuntime()) {
    const Scratch folder;
    saveTo(dotOf(200), folder / "dot.mote.prefab");
    CHECK_CONTAINS(saveTo(dotOf(100), folder / "dot.mote.prefab").notes.at(0), "only once");
    CHECK(isFile(folder / "mote/MoteEffect.ts"));
    CHECK(!pathExists(folder / "dot-atlas-2.png"));
}

}  // namespace
}  // namespace runtime_prefab_test
