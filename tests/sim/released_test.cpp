#include <set>

#include "core/compile/compile.h"
#include "core/io/text/json_text.h"
#include "core/model/property.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// `frame` has every so many of the rows that `mote trace` printed.
void checkSample(const std::vector<Quad>& quads, const Json& frame, bool withColors) {
    for (std::size_t i = 0; const std::vector<double> row : frame["particles"]) {
        const Quad& quad = quads.at(i);
        INFO("frame ", frame["frame"].get<int>(), ", particle ", i);
        CHECK(quad.center.x == within(1e-3, row[0]));
        CHECK(quad.center.y == within(1e-3, row[1]));
        CHECK(quad.size == within(1e-3, row[2]));
        CHECK(quad.rotationDeg == within(1e-3, row[3]));
        if (withColors) CHECK(std::ranges::equal(quad.color, std::span(row).subspan(4)));
        i += frame["stride"].get<std::size_t>();
    }
}

}  // namespace

TEST_CASE("files that the first release saved play as they did in it") {
    std::set<const Property*> features;
    for (const Path& file : listEffectFiles(dataPath("released"))) {
        INFO(toText(file));
        const Effect effect = loadEffect(file).effect;
        const Json trace = parseJson(readFile(Path(file).replace_extension().replace_extension(".trace")));
        EffectPlayer player(compile(effect));
        std::vector<std::size_t> counts;
        for (const Json& frame : trace["frames"]) {
            while (player.frame() < frame["frame"]) {
                player.step();
                counts.push_back(player.count());
            }
            // That release did not step Creator's colours in bytes, as the engine does.
            checkSample(quadsOf(player), frame, effect.target != kCreator);
        }
        CHECK(counts == trace["counts"].get<std::vector<std::size_t>>());
        for (const Layer& layer : effect.layers)
            std::ranges::copy(featuresOf(layer), std::inserter(features, features.end()));
    }
    // All that it had.
    CHECK(features.size() == 44);
}
