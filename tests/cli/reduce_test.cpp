#include "core/reduce/reducer.h"
#include "tests/support/check.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("reduce changes only values of a plist, or adds a quality level that convert can write out") {
    const Scratch folder;
    const Path input = folder.write("a.plist", cleanPlistWith("<key>studio</key><string>ours</string>"));
    const Peak before = costToReduce(loadEffect(input).effect).peak;
    const Finished finished =
        runMote(folder, {"reduce", "a.plist", "b.plist", "--particles", "0.4", "--keep-textures"});
    CHECK(finished.out == "b.plist\n");
    CHECK_CONTAINS(finished.err, " screens → ");
    CHECK(costToReduce(loadEffect(folder / "b.plist").effect).peak.particles <= before.particles * 4 / 10);
    CHECK_FALSE(contains(changedLines(readFile(input), readFile(folder / "b.plist")), "<key>"));
    CHECK_CONTAINS(readFile(folder / "b.plist"), "<string>ours</string>");

    CHECK(runMote(folder, {"reduce", "a.plist", "c.mote.json", "--as-level"}).status == 0);
    CHECK(costToReduce(loadEffect(folder / "c.mote.json").effect).peak.pixels == before.pixels);
    CHECK(runMote(folder, {"convert", "c.mote.json", "low.plist", "--quality", "1"}).status == 0);
    CHECK(costToReduce(loadEffect(folder / "low.plist").effect).peak.pixels / before.pixels == within(0.05, 0.45));
}

TEST_CASE("reduce and the options for phones refuse a wrong call by name, and write nothing") {
    const Scratch folder;
    const auto refusal = [&](const std::vector<std::string>& arguments) {
        const Finished finished = runMote(folder, arguments);
        CHECK(finished.status == 2);
        return finished.err;
    };
    CHECK_CONTAINS(refusal({"reduce", "fire", "a.plist", "--overdraw", "50"}),
                   "--overdraw takes a number from 0.05 to 1");
    CHECK_CONTAINS(refusal({"reduce", "fire", "a.plist", "--as-level"}), "a.plist: it cannot hold quality levels");
    CHECK_CONTAINS(refusal({"reduce", "fire", "a.txt"}), "a.txt: the name must end in");
    CHECK_CONTAINS(refusal({"convert", "fire", "a.plist", "--quality", "1"}), "--quality");
    CHECK_CONTAINS(refusal({"bake", "fire", "-o", "a.gif", "--memory", "1"}), "--memory is for a .png");
    CHECK_CONTAINS(refusal({"bake", "fire", "-o", "a.png", "--backdrop"}), "--backdrop is for a .gif or a .webp");
    CHECK(folder.listing().empty());
}

TEST_CASE("reduce holds a plist to the budget when the effect goes beyond it, and refuses a fourth level") {
    const Scratch folder;
    const std::string levels = R"("qualityLevels": [{"overdraw": 0.9}, {"overdraw": 0.8}, {"overdraw": 0.7}])";
    saveTo(effectWith({R"("bursts": [{"count": 40}], "drag": {"x": 2, "y": 2})"}, levels), folder / "a.mote.json");
    runMote(folder, {"convert", "a.mote.json", "full.plist"});
    const Finished finished = runMote(folder, {"reduce", "a.mote.json", "half.plist"});
    const Peak full = costToReduce(loadEffect(folder / "full.plist").effect).peak;
    CHECK_CONTAINS(finished.err, describePeak(full, {1280, 720}) + " → ");
    CHECK_CONTAINS(finished.err, "Drag");
    CHECK(costToReduce(loadEffect(folder / "half.plist").effect).peak.pixels <= full.pixels / 2);
    CHECK_CONTAINS(runMote(folder, {"reduce", "a.mote.json", "a.mote.json", "--as-level"}).err, "which is the limit");
}
