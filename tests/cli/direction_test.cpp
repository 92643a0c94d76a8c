#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/process.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("trace takes a target, triggers and parameters, and lists the events") {
    const Scratch folder;
    const auto trace = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "trace");
        return parseJson(runMote(folder, arguments).out);
    };
    const Json coins = trace({"coin-collect", "--frames", "300", "--drive",
                              R"({"target": [320, -40.5], "nodeVelocity": [30, 0]})"})["events"];
    REQUIRE(coins.size() == 10);
    CHECK(coins[0] == Json{{"frame", 66}, {"name", "arrive"}, {"layer", "Coins"}, {"x", 320}, {"y", -40.5}});

    CHECK(trace({"fireball", "--frames", "600"})["events"].back()["name"] == "launch");
    const Json hit = trace({"fireball", "--frames", "600", "--trigger", "hit@5"});
    CHECK(hit["events"].back() == Json{{"frame", 301}, {"name", "impact"}, {"layer", ""}, {"x", 0}, {"y", 0}});
    CHECK(hit["counts"].back() == 0);

    const Json border = trace({"button-border", "--frames", "1", "--parameter", "size=[100, 80]"});
    float widest = 0;
    for (const Json& particle : border["frames"][0]["particles"]) widest = std::max<float>(widest, particle[0]);
    CHECK(widest == within(0.1, 50));
    CHECK(trace({"fire", "--frames", "1"})["events"] == Json::array());
}

TEST_CASE("a wrong variant, parameter or trigger is refused by name") {
    const Scratch folder;
    const auto refusal = [&](const char* option, const char* value, const char* preset = "fireball") {
        const Finished finished = runMote(folder, {"trace", preset, "--frames", "1", option, value});
        CHECK(finished.status != 0);
        return finished.err;
    };
    CHECK_CONTAINS(refusal("--variant", "Red"), R"(no variant called "Red"; choose "Green" or "Blue")");
    CHECK_CONTAINS(refusal("--trigger", "miss@1"), R"(no phase waits for "miss")");
    CHECK_CONTAINS(refusal("--trigger", "hit"), "NAME@SECONDS");
    CHECK_CONTAINS(refusal("--parameter", "size=1"), R"(the effect has none called "size")");
    CHECK_CONTAINS(refusal("--parameter", "size=1", "button-border"), "a list of 2 numbers");
}

TEST_CASE("convert --set takes the place of a property's keys") {
    const Scratch folder;
    runMote(folder, {"convert", toText(dataPath("versions/2.mote.json")), "a.mote.json", "--set", "speed=80"});
    CHECK(loadEffect(folder / "a.mote.json").effect.layers[0].particles.gravityMotion.speed.base == 80);
}

TEST_CASE("convert writes one variant, or all of them") {
    const Scratch folder;
    CHECK(runMote(folder, {"convert", "fireball", "a.mote.json", "--all-variants"}).status == 0);
    CHECK(runMote(folder, {"convert", "fireball", "one.mote.json", "--variant", "Blue"}).status == 0);
    CHECK(folder.listing() == "a-blue.mote.json a-green.mote.json a.mote.json one.mote.json");
    CHECK(readFile(folder / "one.mote.json") == readFile(folder / "a-blue.mote.json"));
    CHECK(readFile(folder / "a.mote.json") != readFile(folder / "a-blue.mote.json"));

    CHECK(runMote(folder, {"convert", "fireball", "game/a.prefab", "--target", "creator", "--all-variants"}).status ==
          0);
    const Finished checked = runMote(folder, {"check", "game", "--target", "creator"});
    CHECK_FALSE(contains(checked.out + checked.err, "error:"));
    CHECK(static_cast<bool>(loadEffect(folder / "game/a-green.prefab").effect.layers.at(8).texture.image));
}
