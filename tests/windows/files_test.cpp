#ifdef _WIN32

#include <windows.h>

#include <thread>

#include "core/io/texture_lookup.h"
#include "core/io/typed_path.h"
#include "core/platform/platform.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// As another program would hold it.
std::shared_ptr<void> hold(const Path& file, DWORD sharing) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(handle != INVALID_HANDLE_VALUE);
    return {handle, CloseHandle};
}

}  // namespace

TEST_CASE("a file that another program locks stops the whole save, and every old file stays") {
    const Scratch folder;
    const std::vector<OutputFile> files{{folder.write("free", "old"), "new"}, {folder.write("held", "old"), "new"}};
    const auto held = hold(folder / "held", FILE_SHARE_READ);
    CHECK_CONTAINS(errorOf([&] { writeFiles(files); }), "held: cannot be written: another program has it open");
    CHECK(readFile(folder / "free") + readFile(folder / "held") == "oldold");
    CHECK(folder.listing() == "free held");
}

TEST_CASE("a file that another program only keeps open is saved") {
    const Scratch folder;
    const auto held = hold(folder.write("a", "old and long"), FILE_SHARE_READ | FILE_SHARE_WRITE);
    writeFile(folder / "a", "new");
    CHECK(readFile(folder / "a") == "new");
    CHECK(folder.listing() == "a");
}

TEST_CASE("a save waits for a program that holds the file for a moment") {
    const Scratch folder;
    const std::jthread scanner([held = hold(folder.write("a", "old"), FILE_SHARE_READ)]() mutable {
        Sleep(100);
        held.reset();
    });
    writeFile(folder / "a", "new");
    CHECK(readFile(folder / "a") == "new");
}

TEST_CASE("reading a file that another program has to itself says so") {
    const Scratch folder;
    const auto held = hold(folder.write("a", "old"), 0);
    CHECK_CONTAINS(errorOf([&] { readFile(folder / "a"); }), "cannot be read: another program has it open");
}

TEST_CASE("a read-only file is left whole, and a hard link stays one") {
    const Scratch folder;
    REQUIRE(CreateHardLinkW((folder / "b").c_str(), folder.write("a", "old").c_str(), nullptr));
    writeFile(folder / "a", "new");
    CHECK(readFile(folder / "b") == "new");
    SetFileAttributesW((folder / "a").c_str(), FILE_ATTRIBUTE_READONLY);
    CHECK_CONTAINS(errorOf([&] { writeFile(folder / "a", "newer"); }), "read-only");
    CHECK(readFile(folder / "a") == "new");
    SetFileAttributesW((folder / "a").c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_CASE("a typed name that Windows forbids is refused, and nothing is written") {
    const Scratch folder;
    for (const char* name : {"nul.plist", "COM1", "ab:c.plist", "why?.plist", "end.", "aux/a.plist"})
        CHECK_CONTAINS(errorOf([&] { writeFile(folder / name, "x"); }), "Windows forbids the name");
    CHECK(listFolder(folder.path()).empty());
    for (const char* name : {"console.plist", "com10.plist", "火 焰.plist"}) CHECK(platform::allowedName(name) == name);
    CHECK(fileStemFor("CON") == "_con");
}

TEST_CASE("a layer or a texture may have a name that Windows forbids") {
    for (const char* name : {"nul.png", "Con .png", "a*b?<c>|\"d\".png", "dot.png.", "ab:c.png"}) {
        INFO(name);
        const Scratch folder;
        Effect effect = newEffect();
        effect.layers[0].name = name;
        effect.layers[0].texture = loadTexture(dataPath("images/rgba8.png"));
        effect.layers[0].texture.name = name;
        for (const char* file : {"a.plist", "a.pex", "a.json"}) {
            saveTo(effect, folder / file);
            const Texture saved = loadEffect(folder / file).effect.layers[0].texture;
            REQUIRE(saved.image);
            CHECK((saved.image->rgba == effect.layers[0].texture.image->rgba));
        }
        effect.layers.resize(2, effect.layers[0]);
        CHECK(saveTo(effect, folder / "two.plist", SaveStyle::Portable).emitters.size() == 2);
    }
}

TEST_CASE("a drive or a server in a path is kept") {
    const Path here = L"C:\\game";
    CHECK(toText(absolutePath(L"\\\\studio\\art\\x\\..\\a.plist")) == R"(\\studio\art\a.plist)");
    CHECK(toText(resolveTypedPath(R"("\\studio\art\a.plist")", here)) == R"(\\studio\art\a.plist)");
    CHECK(toText(resolveTypedPath("../b/a.plist", L"\\\\studio\\art\\x")) == R"(\\studio\art\b\a.plist)");
    CHECK(toText(resolveTypedPath("file://studio/art/a.plist", here)) == R"(\\studio\art\a.plist)");
    CHECK(toText(resolveTypedPath("file:///D:/a%20b.plist", here)) == R"(D:\a b.plist)");
    CHECK(toText(resolveTypedPath("D:/fx/a.plist", here)) == R"(D:\fx\a.plist)");
}

// run.sh provides the share.
TEST_CASE("an effect and its linked texture are saved and found on a share, in Chinese, and past 260 characters") {
    const Scratch local;
    const Path share = L"\\\\studio\\art\\特效";
    const Path deep = local / (std::string(120, 'a') + "/" + std::string(120, 'b') + "/火焰");
    for (const auto& [textures, effects] : {std::pair(share, share), {share, deep}, {deep, share}}) {
        const Path image = textures / L"火花.png";
        writeFile(image, readFile(dataPath("images/rgba8.png")));
        Effect effect = newEffect();
        effect.layers[0].texture = loadTexture(image);
        for (int save = 0; save < 2; ++save) saveTo(effect, effects / L"新" / L"火.mote.json");
        const Effect opened = loadEffect(effects / L"新" / L"火.mote.json").effect;
        CHECK(opened.layers[0].texture.link.file == toText(absolutePath(image)));
        CHECK(listFilesBelow(effects / L"新").size() == 1);
    }
}

#endif
