// Other people's files, on a shared disk or a build server.

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <thread>

#include <csignal>
#include "tests/support/check.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

namespace {

// The program as someone whom permissions hold back, which they do not root.
Finished runUnprivileged(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), toText(programPath()));
    if (geteuid() == 0) arguments.insert(arguments.begin(), {"setpriv", "--bounding-set=-all", "--inh-caps=-all"});
    return Process(arguments).wait();
}

std::string faultyPlist() { return readFile(dataPath("inputs/decimal_comma.plist")); }

}  // namespace

TEST_CASE("check and convert pass nothing that they did not read") {
    namespace fs = std::filesystem;
    const Scratch folder;
    folder.write("fx/good.plist", cleanPlist());
    folder.write("fx/locked/a.plist", cleanPlist());
    folder.write("shared/bad.plist", faultyPlist());
    fs::create_directory_symlink("../shared", folder / "fx/linked");
    fs::create_directory_symlink(".", folder / "fx/loop");
    fs::create_directory_symlink("..", folder / "fx/up");
    fs::create_symlink("nowhere", folder / "fx/gone.plist");
    fs::create_symlink("nowhere", folder / "fx/gone.txt");
    fs::permissions(folder / "fx/locked", fs::perms::none);
    const Finished checked = runUnprivileged({"check", toText(folder / "fx")});
    const Finished converted = runUnprivileged({"convert", toText(folder / "fx"), toText(folder / "out")});
    fs::permissions(folder / "fx/locked", fs::perms::owner_all);

    CHECK(checked.status == 1);
    CHECK_CONTAINS(checked.out, "linked/bad.plist: warning");
    CHECK_CONTAINS(checked.out, "locked: error: It does not open: the folder cannot be read");
    CHECK_CONTAINS(checked.out, "gone.plist: error: It does not open: it is a link that leads nowhere");
    CHECK_CONTAINS(checked.out, "up: error: It does not open: it is a link to a folder");
    CHECK_FALSE(contains(checked.out, "loop"));
    CHECK_FALSE(contains(checked.out, "gone.txt"));
    CHECK(converted.status == 2);
    CHECK_CONTAINS(converted.err, "2 converted, 0 skipped, 3 failed");
}

TEST_CASE("a save keeps a file's hard links, extended attributes, owner and group") {
    const Scratch folder;
    const Path file = folder.write("a.plist", "a longer old text");
    const bool hasAttributes = setxattr(file.c_str(), "user.team", "fx", 2, 0) == 0;
    const bool hasOtherOwner = chown(file.c_str(), 1234, 5678) == 0;
    CHECK(writeFiles(std::vector<OutputFile>{{file, "second"}}).empty());
    std::array<char, 8> value{};
    CHECK((getxattr(file.c_str(), "user.team", value.data(), value.size()) == 2) == hasAttributes);
    struct stat status{};
    stat(file.c_str(), &status);
    CHECK((status.st_uid == 1234 && status.st_gid == 5678) == hasOtherOwner);

    std::filesystem::create_hard_link(file, folder / "b.plist");
    writeFile(file, "new");
    CHECK(readFile(folder / "b.plist") == "new");
    CHECK(folder.listing() == "a.plist b.plist");
}

TEST_CASE("someone else's file keeps its owner if it may be written, and otherwise the loss is told") {
    const Scratch folder;
    for (const mode_t mode : {0666U, 0644U}) {
        const Path file = folder.write("a.plist", faultyPlist());
        // Only root can make such a file.
        if (chown(file.c_str(), 1234, 5678) != 0) return;
        chmod(file.c_str(), mode);
        const Finished fixed = runUnprivileged({"check", toText(file), "--fix"});
        CHECK(readFile(file) != faultyPlist());
        struct stat status{};
        stat(file.c_str(), &status);
        CHECK((status.st_uid == 1234) == (mode == 0666));
        CHECK(contains(fixed.err, "without the old one's owner") == (mode == 0644));
    }
}

TEST_CASE("an interrupted fix lists exactly the files that it changed, and leaves no temporary file") {
    const Scratch folder;
    constexpr int kFiles = 600;
    const auto nameOf = [](int i) { return fmt::format("{:03}.plist", i); };
    // Not flushed one by one, which would be slow.
    for (int i = 0; i < kFiles; ++i)
        std::filesystem::copy_file(dataPath("inputs/decimal_comma.plist"), folder / nameOf(i));
    Process fixing({toText(programPath()), "check", toText(folder.path()), "--fix"});
    while (readFile(folder / nameOf(0)) == faultyPlist() && !fixing.hasEnded()) std::this_thread::yield();
    fixing.signal(SIGINT);
    const Finished done = fixing.wait();
    CHECK(done.status == 2);
    CHECK_CONTAINS(done.err, "interrupted");
    for (int i = 0; i < kFiles; ++i)
        CHECK(contains(done.out, nameOf(i) + ": fixed") == (readFile(folder / nameOf(i)) != faultyPlist()));
    CHECK(listFolder(folder.path()).size() == kFiles);
}

TEST_CASE("a bake replaces its own companions, and no stranger that has their name") {
    const Scratch folder;
    const auto bake = [&](const char* name) {
        return runMote(folder, {"bake", "fire", "-o", name, "--size=16x16", "--fps=2"});
    };
    folder.write("package.json", R"({"name": "game"})");
    folder.write("Info.plist", "<plist><dict><key>CFBundleName</key><string>Game</string></dict></plist>");
    CHECK_CONTAINS(bake("package.png").err, "package.json: it is no part of an earlier flipbook");
    CHECK_CONTAINS(bake("Info.png").err, "Info.plist: it is no part of an earlier flipbook");
    CHECK(folder.listing() == "Info.plist package.json");
    CHECK(bake("a.png").status == 0);
    CHECK(bake("a.png").status == 0);
}

TEST_CASE("a WebP's frame rate is capped as a GIF's is") {
    CHECK_CONTAINS(runMote(Scratch(), {"bake", "fire", "-o", "a.webp", "--fps=100"}).err, "up to 50 frames a second");
}
