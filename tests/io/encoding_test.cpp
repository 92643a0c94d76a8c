#include "core/check/file_check.h"
#include "core/io/text/text_encoding.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// A file whose texture lies beside it, and whose text is in an encoding that it does not state.
struct Legacy {
    const char* sample;
    std::string name;  // of the texture
    std::string encoding;

    Path writeTo(const Scratch& folder) const {
        folder.write(name, readFile(dataPath("formats/dot.png")));
        std::string text = readFile(dataPath(sample));
        text = replaced(text, contains(text, "clean-dot.png") ? "clean-dot.png" : "dot.png", name);
        return folder.write(toText(toPath(sample).filename()), convertText(text, kUtf8, encoding).text);
    }
};

std::vector<Legacy> legacyFiles() {
    std::vector<Legacy> files;
    for (const char* sample : {"inputs/clean.plist", "formats/starling.pex", "formats/solar2d.json"}) {
        for (const auto& [name, encoding] : {std::pair("火花.png", "GBK"),
                                             {"煙霧.png", "GBK"},
                                             {"火花.png", "Shift_JIS"},
                                             {"火花.png", "Big5"},
                                             {"étoile.png", "Windows-1252"},
                                             {"огонь.png", "Windows-1251"}})
            files.push_back({sample, name, encoding});
    }
    return files;
}

bool isInDoubt(const Loaded& loaded) { return std::ranges::any_of(loaded.findings, &Finding::encodingInDoubt); }

}  // namespace

TEST_CASE("in an encoding that is in doubt the texture is found, and no save or fix changes its name's bytes") {
    for (const Legacy& legacy : legacyFiles()) {
        INFO(std::string(legacy.sample), " ", legacy.encoding, " ", legacy.name);
        const Scratch folder;
        const Path file = legacy.writeTo(folder);
        const std::string before = readFile(file);
        Loaded loaded = loadEffect(file);
        CHECK(isInDoubt(loaded));
        CHECK(loaded.effect.layers[0].texture.name == legacy.name);
        CHECK(loaded.effect.layers[0].texture.source == TextureSource::File);
        CHECK(FileCheck().planRepair(loaded, file).files.empty());

        saveTo(loaded.effect, folder / "via.mote.json");
        saveTo(loadEffect(folder / "via.mote.json").effect, file);
        CHECK(readFile(file) == before);

        loaded.effect.layers[0].particles.maxParticles = 77;
        saveTo(loaded.effect, file);
        CHECK(contains(readFile(file), convertText(legacy.name, kUtf8, legacy.encoding).text));
        CHECK(loadEffect(file).effect.layers[0].particles.maxParticles == 77);
    }
}

TEST_CASE("once the encoding is chosen, a fix converts the file to UTF-8") {
    for (const Legacy& legacy : legacyFiles()) {
        const Scratch folder;
        const Path file = legacy.writeTo(folder);
        const Loaded loaded = loadEffect(file, {.encoding = legacy.encoding});
        CHECK_FALSE(isInDoubt(loaded));
        writeFiles(FileCheck().planRepair(loaded, file).files);
        CHECK(isUtf8(readFile(file)));
        CHECK_CONTAINS(readFile(file), legacy.name);
    }
}

TEST_CASE("a stray byte in a UTF-8 file spoils no name, and outlasts a fix of something else") {
    const std::string comment = "<!-- caf\xe9 -->";
    const Scratch folder;
    const Path file = folder.write(
        "a.plist", replaced(cleanPlistWith(comment + "<key>speed</key><real>1,5</real>"), "clean-dot", "火花"));
    const Loaded loaded = loadEffect(file);
    CHECK(loaded.effect.layers[0].texture.name == "火花.png");
    const std::string before = readFile(file);
    writeFiles(FileCheck().planRepair(loaded, file).files);
    CHECK(readFile(file) == replaced(before, "1,5", "1.5"));

    saveTo(loadEffect(file, {.encoding = "utf-8"}).effect, file);
    CHECK(readFile(file) == replaced(replaced(before, "1,5", "1.5"), "\xe9 -->", " -->"));
}

TEST_CASE("a declaration that the bytes contradict is kept with them") {
    const std::string bytes = replaced(cleanPlistWith("<!-- \xff -->"), "UTF-8", "Shift_JIS");
    const Loaded loaded = openText(bytes);
    CHECK(isInDoubt(loaded));
    CHECK(planSave(loaded.effect, "a.plist", SaveStyle::Plain).files.back().bytes == bytes);
}

TEST_CASE("a .mote.json in doubt opens with its values, and is not written over") {
    const Scratch folder;
    const Path file =
        folder.write("a.mote.json", "{\"version\": 1, \"layers\": [{\"name\": \"fum\xe9\", \"maxParticles\": 7}]}");
    const Loaded loaded = loadEffect(file);
    CHECK(loaded.effect.layers[0].name == "fumé");
    CHECK(loaded.effect.layers[0].particles.maxParticles == 7);
    CHECK_CONTAINS(errorOf([&] { planInPlace(loaded.effect, file, loaded); }), "a.mote.json: its encoding is in doubt");
    CHECK(loadEffect(file, {.encoding = "Windows-1251"}).effect.layers[0].name == "fumй");
}

TEST_CASE("a wrong or unknown encoding is refused, and a choice leaves UTF-8 files alone") {
    const Scratch folder;
    const Path file = folder.write("a.plist", cleanPlistWith("<!-- \xe9 -->"));
    CHECK_CONTAINS(errorOf([&] { loadEffect(file, {.encoding = "GBK"}); }),
                   "a.plist: its text is not in the encoding GBK");
    CHECK_CONTAINS(errorOf([&] { loadEffect(file, {.encoding = "Klingon"}); }), "no encoding called \"Klingon\"");
    folder.write("a.plist", replaced(cleanPlist(), "clean-dot", "火花"));
    CHECK(loadEffect(file, {.encoding = "GBK"}).effect.layers[0].texture.name == "火花.png");
}
