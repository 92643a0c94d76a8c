#include <sys/resource.h>
#include <unistd.h>

#include "core/platform/platform.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("a full disk leaves every old file whole, and says why") {
    const Scratch folder;
    const std::vector<OutputFile> files{{folder.write("small", "old"), "new"},
                                        {folder.write("large", "old"), std::string(5000, 'x')}};
    platform::prepareProcess();
    rlimit unlimited{};
    getrlimit(RLIMIT_FSIZE, &unlimited);
    const rlimit full{1000, unlimited.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string message = errorOf([&] { writeFiles(files); });
    setrlimit(RLIMIT_FSIZE, &unlimited);
    CHECK_CONTAINS(message, "large: cannot be written: File too large");
    CHECK(readFile(folder / "small") + readFile(folder / "large") == "oldold");
    CHECK(folder.listing() == "large small");
}

TEST_CASE("a read-only folder or file is left whole, and says why") {
    using std::filesystem::perms;
    const Scratch folder;
    const Path file = folder.write("locked/a.plist", "old");
    std::filesystem::permissions(folder / "locked", perms::owner_write | perms::group_write | perms::others_write,
                                 std::filesystem::perm_options::remove);
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65534 : user) == 0);  // root may write anywhere
    const std::string message = errorOf([&] { writeFile(file, "new"); });
    REQUIRE(seteuid(user) == 0);
    std::filesystem::permissions(folder / "locked", perms::owner_all);
    CHECK_CONTAINS(message, "a.plist: cannot be written: Permission denied");

    std::filesystem::permissions(file, perms::owner_read);
    CHECK_CONTAINS(errorOf([&] { writeFile(file, "new"); }), "read-only");
    CHECK(readFile(file) == "old");
}

TEST_CASE("saving keeps a file's permissions, and goes through a link") {
    using std::filesystem::perms;
    const Scratch folder;
    const Path file = folder.write("real.plist", "old");
    std::filesystem::permissions(file, perms::owner_read | perms::owner_write | perms::group_write);
    std::filesystem::create_symlink(file, folder / "link.plist");
    writeFile(folder / "link.plist", "new");
    CHECK(std::filesystem::is_symlink(folder / "link.plist"));
    CHECK(readFile(file) == "new");
    CHECK(std::filesystem::status(file).permissions() == (perms::owner_read | perms::owner_write | perms::group_write));
}
