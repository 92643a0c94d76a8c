#include "core/analysis/drive.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/text/json_text.h"
#include "core/model/property_field.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

Drive driveOf(const Json& given) {
    Json json{{"nodeVelocity", {0, 0}}, {"parentVelocity", {0, 0}}, {"nodeRotation", 0}, {"nodeScale", 1}};
    json.update(given);
    Drive drive{.stepLengths = json.value("dts", std::vector{1 / json.value("fps", 60.f)}),
                .premultiplied = json["texture"] == "premultiplied",
                .nodeVelocity = {json["nodeVelocity"][0], json["nodeVelocity"][1]},
                .parentVelocity = {json["parentVelocity"][0], json["parentVelocity"][1]},
                .nodeRotationDeg = json["nodeRotation"],
                .nodeScale = json["nodeScale"]};
    if (json.contains("batchSeed")) drive.firstStepSeed = json["batchSeed"].get<std::uint32_t>();
    Layer layer;
    JsonFields fields(json, "");
    takeProperty(propertyOf<&ParticleDescription::positionType>(), fields, layer);
    drive.positionType = layer.particles.positionType;
    return drive;
}

void checkFrame(const std::vector<Quad>& quads, const Json& rows) {
    REQUIRE(quads.size() == rows.size());
    for (std::size_t i = 0; i < quads.size(); ++i) {
        // x, y, size and rotation come first, and the colour's four bytes last.
        const std::vector<double> row = rows[i];
        const auto near = [&](std::size_t field, double tolerance) {
            return within(tolerance + 1e-4 * std::abs(row[field]), row[field]);
        };
        CHECK(quads[i].center.x == near(0, 0.02));
        CHECK(quads[i].center.y == near(1, 0.02));
        CHECK(quads[i].size == near(2, 0.01));
        CHECK(quads[i].rotationDeg == near(3, 0.05));
        for (std::size_t channel = 0; channel < 4; ++channel)
            CHECK(quads[i].color[channel] == near(row.size() - 4 + channel, 1));
    }
}

// Returns the blend pair in use.
BlendPair checkRecording(const Path& folder, const Json& recorded) {
    Effect effect = loadEffect(folder / "effect.plist").effect;
    effect.target = profileNamed(recorded.value("target", "cocos2d-x")).target;
    DrivenPlayer driven(effect, driveOf(recorded["drive"]));
    for (const Json& count : recorded["counts"]) {
        driven.step();
        INFO("frame ", driven.player().frame());
        REQUIRE(driven.player().count() == count.get<std::size_t>());
        for (const Json& frame : recorded["frames"]) {
            if (frame["frame"] == driven.player().frame()) checkFrame(quadsOf(driven.player()), frame["particles"]);
        }
    }
    DrawList list;
    driven.player().draw(list);
    return list.batches[0].blend;
}

}  // namespace

TEST_CASE("particles are those that cocos2d-x 3.17.2 recorded") {
    const std::vector<Path> cases = listFolder(dataPath("traces"));
    REQUIRE(cases.size() == 44);
    for (const Path& folder : cases) {
        INFO(toText(folder.filename()));
        const Json recorded = parseJson(readFile(folder / "trace.json"));
        CHECK(checkRecording(folder, recorded) ==
              BlendPair{recorded["loaded"]["blend"][0], recorded["loaded"]["blend"][1]});
    }
}

TEST_CASE("particles are those that Cocos Creator 3.8.0 and 3.8.5 recorded") {
    const std::vector<Path> cases = listFolder(dataPath("creator"));
    REQUIRE(cases.size() == 8);
    for (const Path& folder : cases) {
        INFO(toText(folder.filename()));
        checkRecording(folder, parseJson(readFile(folder / "trace.json")));
    }
}
