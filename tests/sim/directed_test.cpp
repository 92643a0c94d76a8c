#include <numbers>

#include <functional>
#include <set>
#include "core/compile/compile.h"
#include "core/image/image_edits.h"
#include "core/model/direction/keying.h"
#include "core/model/timing.h"
#include "core/transform/rescaling.h"
#include "core/transform/variants.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

const std::string kOneDot = R"("bursts": [{"count": 1}], )";
const std::string kCarriedDot = kOneDot + R"("positionType": "grouped", )";

bool isNear(Vec2 a, Vec2 b, float tolerance = 0.05f) { return (a - b).length() <= tolerance; }

EffectPlayer gamePlayerOf(const Effect& effect) {
    return EffectPlayer(compile(effect, {.reportsEvents = true}), {.waitsForTriggers = true});
}

// The frames in which events of that name come, on the way to `last`.
std::vector<int> framesOfEvents(EffectPlayer& player, int last, std::string_view name,
                                const std::function<void(const Event&)>& look = {}) {
    std::vector<int> frames;
    while (player.frame() < last) {
        player.step();
        List<Event> events;
        player.takeEvents(events);
        for (const Event& event : events) {
            if (event.nameIn(player.program()) != name) continue;
            frames.push_back(player.frame());
            if (look) look(event);
        }
    }
    return frames;
}

// 40 × 10 pixels: red on the left and blue on the right.
Effect withFlag(Effect effect) {
    Image flag{.size = {40, 10}};
    for (int i = 0; i < 400; ++i) {
        const std::uint8_t red = i % 40 < 20 ? 255 : 0;
        flag.rgba.insert(flag.rgba.end(), {red, 0, static_cast<std::uint8_t>(255 - red), 255});
    }
    effect.layers[0].spawnImage = {TextureSource::Embedded, "flag.png", Shared(std::move(flag))};
    return effect;
}

}  // namespace

TEST_CASE("a key's value at a time follows its ease, and is level outside the keys") {
    const auto at = [](Ease ease, double time, bool repeats = false) {
        return Track{Setting::Rate, {{1, {10}, ease}, {3, {30}}}, repeats}.at(time)[0];
    };
    CHECK(at(Ease::Linear, 1.5) == 15);
    CHECK(at(Ease::In, 1.5) == 10 + 20 * 0.0625);
    CHECK(at(Ease::Out, 1.5) == 30 - 20 * 0.5625);
    CHECK(at(Ease::Smooth, 1.5) == 10 + 20 * (3 * 0.0625 - 2 * 0.015625));
    CHECK(at(Ease::Anticipate, 1.5) < 10);
    CHECK(at(Ease::Overshoot, 2.5) > 30);
    CHECK(at(Ease::Hold, 2.99) == 10);
    CHECK(at(Ease::Linear, 7.5, true) == 15);
    for (int ease = 0; ease <= static_cast<int>(Ease::Hold); ++ease) {
        CHECK(at(static_cast<Ease>(ease), -5) == 10);
        CHECK(at(static_cast<Ease>(ease), 3) == 30);
        if (ease != static_cast<int>(Ease::Hold)) CHECK(eased(static_cast<Ease>(ease), 1) == 1);
    }
}

TEST_CASE("a keyed start size reaches only new particles, and a keyed opacity all, from the layer's start") {
    const std::vector<Quad> quads = quadsAt(effectWith({R"("rate": 60, "delay": 0.5, "keyed": {
        "startSize": {"keys": [{"time": 0, "value": 0}, {"time": 1, "value": 60}]},
        "opacity": {"keys": [{"time": 0, "value": 1}, {"time": 1, "value": 0}]}})"}),
                                            60);
    REQUIRE(quads.size() == 30);
    for (std::size_t i = 0; i < quads.size(); ++i) {
        CHECK(quads[i].size == within(1e-3, static_cast<double>(i + 1)));
        CHECK(quads[i].color[3] == 127);
    }
}

TEST_CASE("a keyed rate emits its integral, and keyed gravity pulls the living") {
    CHECK(quadsAt(effectWith({R"("keyed": {"rate": {"keys": [{"time": 0, "value": 0}, {"time": 2, "value": 120}]}})"}),
                  120)
              .size() == 121);
    const Effect pulled = effectWith(
        {kOneDot +
         R"("keyed": {"gravity": {"keys": [{"time": 0, "value": [0, 0], "ease": "hold"}, {"time": 1, "value": [0, -3600]}]}})"});
    CHECK(quadsAt(pulled, 59)[0].center == Vec2{});
    CHECK(isNear(quadsAt(pulled, 69)[0].center, {0, -55}));
}

TEST_CASE("each property that can be keyed gives, with one key, what that value gives") {
    const std::string full =
        R"("rate": 30, "speed": {"value": 50}, "endSize": {"value": 5}, "drag": {"x": 1, "y": 1}, "turbulence": 5, "glow": 0.1,
        "forceX": {"value": 1}, "forceY": {"value": 1}, "turn": 1, "scale": 2, "opacity": 0.9,
        "travel": "ellipse", "travelPace": "keyed", "travelProgress": 10)";
    const std::vector<Effect> hosts{
        effectWith({full}), effectWith({full + R"(, "mode": "radius")"}),
        effectWith({full + R"(, "launch": "axes", "spawnPath": "star", "fly": true, "flyWait": 0)"})};
    for (const Property& property : properties()) {
        if (!property.keying) continue;
        INFO(property.id);
        const Effect& host =
            *std::ranges::find_if(hosts, [&](const Effect& effect) { return property.appliesTo(effect.layers[0]); });
        const Numbers value{0.75f, 0.5f, 0.25f, 0.5f};
        Effect steady = host;
        property.set(steady.layers[0], withKeyedPart(property.get(host.layers[0]), value));
        // The later key is the strongest, so the layer's own value differs.
        Effect keyed = host;
        setKey(keyed.layers[0], property, 0, {});
        trackOf(keyed.layers[0], property)->keys = {{-2, {0.9f, 1, 1, 1}, Ease::Hold}, {-1, value}};
        CHECK((bitsOf(quadsAt(keyed, 20)) == bitsOf(quadsAt(steady, 20))));
        CHECK((bitsOf(quadsAt(keyed, 20)) != bitsOf(quadsAt(host, 20))));
    }
}

TEST_CASE("births are evenly spaced along a curve, however its handles bunch it") {
    // The parabola y = x² / 100, from x = 0 to 200.
    const std::vector<Quad> quads =
        quadsAt(effectWith({R"("bursts": [{"count": 50}], "evenSpacing": true, "spawnPath": "drawn",
        "spawnPathPoints": [{"x": 0, "y": 0, "outX": 66.666667}, {"x": 200, "y": 400, "inX": -66.666667, "inY": -266.666667}])"}),
                1);
    const auto lengthTo = [](double x) { return 25 * (x / 50 * std::hypot(1, x / 50) + std::asinh(x / 50)); };
    REQUIRE(quads.size() == 50);
    for (std::size_t i = 0; i < quads.size(); ++i) {
        CHECK(quads[i].center.y == within(0.05, quads[i].center.x * quads[i].center.x / 100));
        CHECK(lengthTo(quads[i].center.x) == within(0.05, lengthTo(200) * (static_cast<double>(i) + 0.5) / 50));
    }
}

TEST_CASE("each shape has its length, starts at its top and runs clockwise") {
    constexpr double kPi = std::numbers::pi;
    const auto lengthOf = [](const PathGeometry& path) { return sample(path).length; };
    CHECK(lengthOf({.kind = PathKind::Rectangle, .size = {300, 100}, .corner = 20}) ==
          within(0.05, 800 - 160 + 40 * kPi));
    CHECK(lengthOf({.kind = PathKind::Rectangle, .size = {300, 100}, .corner = 999}) == within(0.1, 400 + 100 * kPi));
    CHECK(lengthOf({.kind = PathKind::Ellipse, .size = {200, 200}}) == within(0.1, 200 * kPi));
    CHECK(lengthOf({.kind = PathKind::Polygon, .size = {200, 200}, .sides = 6}) == within(0.01, 600));
    CHECK(lengthOf({.kind = PathKind::Star, .size = {200, 200}, .sides = 3, .inner = 0.5f}) ==
          within(0.01, 600 * std::sqrt(0.75)));
    const SampledPath ellipse = sample({.kind = PathKind::Ellipse, .center = {5, 0}, .size = {200, 100}});
    CHECK(isNear(ellipse.at(0), {5, 50}));
    CHECK(isNear(ellipse.at(0.25f), {105, 0}));
    CHECK(sample({.kind = PathKind::Drawn}).at(0.5f) == Vec2{});
}

TEST_CASE("a stream sweeps a path in order, and particles run along it at their speed") {
    const std::string line = R"("spawnPath": "drawn", "spawnPathPoints": [{"x": 0}, {"x": 100}], )";
    const std::vector<Quad> swept =
        quadsAt(effectWith({line + R"("rate": 25, "sweep": "births", "sweepTime": 2)"}), 180);
    REQUIRE(swept.size() == 75);
    for (std::size_t i = 0; i < swept.size(); ++i)
        CHECK(swept[i].center.x == within(0.01, static_cast<double>(i % 50) * 2 + 1));

    const Effect running = effectWith({line + kOneDot + R"("evenSpacing": true, "runSpeed": {"value": 30})"});
    CHECK(isNear(quadsAt(running, 60)[0].center, {80, 0}));
    CHECK(isNear(quadsAt(running, 120)[0].center, {10, 0}));
}

TEST_CASE("a layer travels at an even speed or by keys, and turns with its path") {
    const std::string corner =
        R"("travel": "drawn", "travelPoints": [{"x": 0}, {"x": 100}, {"x": 100, "y": 300}], "travelTime": 2, "travelTurns": true, )";
    const auto quadAt = [&](const std::string& more, int frame) {
        return quadsAt(effectWith({kCarriedDot + corner + more}), frame)[0];
    };
    CHECK(isNear(quadAt(R"("travelPace": "once")", 15).center, {50, 0}));
    CHECK(isNear(quadAt(R"("travelPace": "once")", 60).center, {100, 100}));
    CHECK(isNear(quadAt(R"("travelPace": "once")", 200).center, {100, 300}));
    CHECK(isNear(quadAt(R"("travelPace": "repeat")", 135).center, {50, 0}));
    CHECK(isNear(quadAt(R"("travelPace": "toAndFro")", 150).center, {100, 200}));
    CHECK(isNear(
        quadAt(
            R"("travelPace": "keyed", "keyed": {"travelProgress": {"keys": [{"time": 0, "value": 100}, {"time": 1, "value": 0}]}})",
            15)
            .center,
        {100, 200}));
    CHECK(isNear(quadAt(R"("spawnCenter": {"x": 10, "y": 0})", 60).center, {100, 110}));

    // Free particles keep the heading that they were born with.
    const std::vector<Quad> trail =
        quadsAt(effectWith({corner +
                            R"("speed": {"value": 60}, "bursts": [{"time": 0, "count": 1}, {"time": 1, "count": 1}])"}),
                120);
    CHECK(isNear(trail.at(0).center, {120 + 200.f / 60, 0}));
    CHECK(isNear(trail.at(1).center, {100, 160 + 200.f / 60}));
    CHECK(trail[1].rotationDeg == within(0.01, -90));
}

TEST_CASE("groups inside groups add their delays, and place, turn, scale and fade their layers") {
    const Effect effect =
        effectWith({kCarriedDot + R"("group": 9, "offset": {"x": 10, "y": 0}, "delay": 0.25, "opacity": 0.5)"},
                   R"("groups": [{"id": 8, "offset": {"x": 0, "y": 100}, "turn": 90, "scale": 2, "delay": 0.5},
        {"id": 9, "group": 8, "offset": {"x": 20, "y": 0}, "scale": 3, "delay": 0.25, "opacity": 0.5}])");
    CHECK(quadsAt(effect, 60).empty());
    CHECK(timingOf(effect.groups[0], effect).start == 1);
    EffectPlayer player(compile(effect));
    player.seek(61);
    DrawList list;
    player.draw(list);
    CHECK(isNear(list.batches[0].quad(0).center, {0, 100 - 2 * (20 + 3 * 10)}));
    CHECK(isNear(list.batches[0].transform.xAxis, {0, -6}));
    CHECK(list.batches[0].quad(0).color[3] == 63);
}

TEST_CASE("a plain layer in a group that only has a place and a delay stays plain, and pays nothing") {
    Effect grouped =
        effectWith({R"("group": 9)"}, R"("groups": [{"id": 9, "offset": {"x": 7, "y": 8}, "delay": 0.5}])");
    Effect alone = effectWith({R"("offset": {"x": 7, "y": 8}, "delay": 0.5)"});
    grouped.target = alone.target = kCocos2dX;
    CHECK(isPlain(grouped));
    CHECK(compile(grouped)->layers[0].nodes.empty());
    CHECK((bitsOf(quadsAt(grouped, 50)) == bitsOf(quadsAt(alone, 50))));
}

TEST_CASE("particles arrive in birth order at the stated frames, exactly on a target that moves") {
    const Effect effect = effectWith(
        {R"("bursts": [{"count": 4}], "speed": {"value": 300, "variance": 90}, "angle": {"value": 0, "variance": 180},
        "gravity": {"x": 0, "y": -500}, "fly": true, "flyWait": 0.5, "flyStagger": 0.06, "flyTime": 0.5,
        "subEmitters": [{"layer": 2, "trigger": "arrival", "count": 1}])",
         ""});
    EffectPlayer player = gamePlayerOf(effect);
    player.seek(40);
    constexpr Vec2 kCounter{-123.4f, 567.8f};
    player.setTarget(kCounter);
    const auto isOnCounter = [&](const Event& event) {
        CHECK(event.at == kCounter);
        CHECK(quadsOf(player).front().center == kCounter);
    };
    // 1, 1.06, 1.12 and 1.18 s.
    CHECK(framesOfEvents(player, 100, "arrive", isOnCounter) == std::vector{60, 64, 68, 71});
    const std::vector<Quad> sparks = quadsOf(player);
    CHECK(sparks.size() == 4);
    CHECK(sparks.back().center == kCounter);
    CHECK(timingOf(effect.layers[0], effect).end == within(0.05, 1.2));
}

TEST_CASE("halfway through an even flight, a particle has swung to its left by half the arc times the distance") {
    const Effect effect = effectWith(
        {kOneDot +
         R"("fly": true, "flyTarget": {"x": 200, "y": 0}, "flyWait": 0.5, "flyTime": 1, "flyArc": {"value": 0.4}, "flyEasing": "linear")"});
    CHECK(isNear(quadsAt(effect, 30)[0].center, {0, 0}));
    CHECK(isNear(quadsAt(effect, 60)[0].center, {100, 40}));
    CHECK(quadsAt(effect, 90)[0].center == Vec2{200, 0});
    CHECK(quadsAt(effect, 91).empty());
}

TEST_CASE("a phase loops for any length, and what follows starts in the frame after its trigger") {
    const std::string phases =
        R"("phases": [{"trigger": "hit", "from": 0.5, "to": 1}], "markers": [{"name": "lap", "time": 0.5}, {"name": "end", "time": 1}])";
    const Effect effect =
        effectWith({R"("delay": 0.5, "duration": 0.5, "rate": 60, "lifespan": {"value": 100}, "maxParticles": 5000)",
                    R"("bursts": [{"time": 0.75, "count": 1}], "lifespan": {"value": 100})", kOneDot + R"("delay": 1)"},
                   phases);
    for (const int fired : {31, 45, 60, 77, 1234}) {
        INFO(fired);
        EffectPlayer player = gamePlayerOf(effect);
        CHECK(std::ssize(framesOfEvents(player, fired, "lap")) == (fired - 1) / 30);
        CHECK_FALSE(player.isSpent());
        player.fire("other");
        player.fire("hit");
        CHECK(framesOfEvents(player, fired + 100, "end") == std::vector{fired + 1});
        DrawList list;
        player.draw(list);
        CHECK(list.batches[0].count == fired - 30);
        CHECK(list.batches[1].count == (fired - 16) / 30);
        CHECK(list.batches[2].count == 1);

        const std::string played = bitsOf(quadsOf(list));
        player.seek(3);
        player.seek(fired + 100);
        CHECK((bitsOf(quadsOf(player)) == played));
    }
    EffectPlayer once = gamePlayerOf(effect);
    once.setFirings(std::array{Firing{"hit", 60}});
    once.seek(90);
    CHECK((bitsOf(quadsOf(once)) == bitsOf(quadsAt(effect, 90))));
}

TEST_CASE(
    "a burst at a phase's start comes in every lap, and one at its end only after it, at any time and step rate") {
    for (int hundredths = 30; hundredths < 60; ++hundredths) {
        for (const int rate : {0, 7, 12, 24, 90, 240}) {
            INFO(hundredths, " at ", rate);
            const auto burstAt = [&](int time) {
                return kOneDot + fmt::format(R"("delay": 0.{}, "stepRate": {})", time, rate);
            };
            const Effect effect = effectWith({burstAt(hundredths), burstAt(hundredths + 35)},
                                             fmt::format(R"("phases": [{{"trigger": "go", "from": 0.{}, "to": 0.{}}}])",
                                                         hundredths, hundredths + 35));
            const int fired = hundredths * 60 / 100 + 4 * 21 + 10;
            EffectPlayer player = gamePlayerOf(effect);
            while (player.frame() < fired) player.step();
            player.fire("go");
            while (player.frame() < fired + 20) player.step();
            DrawList list;
            player.draw(list);
            CHECK(list.batches[0].count == 5);
            CHECK(list.batches[1].count == 1);
            player.seek(0);
            player.seek(fired + 20);
            CHECK((bitsOf(quadsOf(player)) == bitsOf(quadsOf(list))));
        }
    }
}

TEST_CASE("the game can raise a parameter that was saved as 0") {
    for (const char* id :
         {"radialAccel", "tangentialAccel", "forceX", "forceY", "streak", "rate", "turbulence", "glow"}) {
        INFO(id);
        const auto effectAt = [&](int value) {
            return effectWith(
                {kOneDot + fmt::format(R"("speed": {{"value": 50}}, "bound": {{"{}": {{"parameter": "a"}}}})", id)},
                fmt::format(R"("parameters": [{{"name": "a", "value": {}}}])", value));
        };
        EffectPlayer player = gamePlayerOf(effectAt(0));
        player.setParameter(0, {20});
        player.seek(30);
        CHECK((bitsOf(quadsOf(player)) == bitsOf(quadsAt(effectAt(20), 30))));
        CHECK(lengthOf(effectAt(0)) == lengthOf(effectAt(20)));
    }
}

TEST_CASE("a sub-emitter's travel moves its births from their parent") {
    const Effect effect =
        effectWith({kOneDot + R"("lifespan": {"value": 0.5}, "subEmitters": [{"layer": 2, "count": 1}])",
                    R"("travel": "drawn", "travelPoints": [{"y": 40}])"});
    CHECK(quadsAt(effect, 31).at(0).center == Vec2{0, 40});
}

TEST_CASE("a phase can finish its lap, its keys play in each, and an early trigger is remembered") {
    Effect effect = effectWith(
        {kCarriedDot +
         R"("keyed": {"offset": {"keys": [{"time": 0, "value": [0, 0]}, {"time": 3, "value": [180, 0]}]}})"},
        R"("phases": [{"trigger": "go", "from": 0.5, "to": 1, "finishesLap": true}, {"trigger": "go", "from": 2, "to": 2.5}])");
    const auto positionAt = [&](int frame, const std::vector<Firing>& firings) {
        EffectPlayer player = gamePlayerOf(effect);
        player.setFirings(firings);
        player.seek(frame);
        return std::lround(quadsOf(player)[0].center.x);
    };
    CHECK(positionAt(100, {}) == 40);
    CHECK(positionAt(110, {{"go", 100}}) == 50);
    CHECK(positionAt(125, {{"go", 100}}) == 65);
    CHECK(positionAt(215, {{"go", 100}}) == 125);
    CHECK(positionAt(125, {{"go", 0}, {"go", 0}}) == 155);
}

TEST_CASE("a parameter sets what is bound to it, for the game and in a variant") {
    const Effect effect = effectWith(
        {kOneDot + R"("spawnPath": "ellipse", "evenSpacing": true, "runSpeed": {"value": 1e-6},
        "startColor": {"value": [1, 1, 1, 0.5]}, "endColor": {"value": [1, 1, 1, 0.5]},
        "bound": {"spawnPathSize": {"parameter": "size", "factor": 2},
        "startColor": {"parameter": "tint"}, "endColor": {"parameter": "tint"}})"},
        R"("parameters": [{"name": "size", "kind": "point", "value": [10, 50]}, {"name": "tint", "kind": "color", "value": [1, 0, 0, 1]}],
           "variants": [{"name": "Green", "hue": 120}, {"name": "Tall", "hue": 120, "values": {"size": [10, 80], "tint": [0, 0, 1, 1]}}])");
    using Bytes = std::array<std::uint8_t, 4>;
    EffectPlayer player = gamePlayerOf(effect);
    player.step();
    CHECK(isNear(quadsOf(player)[0].center, {0, -50}));
    CHECK(quadsOf(player)[0].color == Bytes{255, 0, 0, 127});
    player.setParameter(0, {10, 20});
    CHECK(isNear(quadsOf(player)[0].center, {0, -20}));
    CHECK(quadsAt(withVariant(effect, "Green"), 1)[0].color == Bytes{0, 255, 0, 127});
    CHECK(quadsAt(withVariant(effect, "Tall"), 1)[0].color == Bytes{0, 0, 255, 127});
    CHECK(isNear(quadsAt(withVariant(effect, "Tall"), 1)[0].center, {0, -80}));
    CHECK(errorOf([&] { withVariant(effect, "Red"); }) ==
          R"(it has no variant called "Red"; choose "Green" or "Tall")");
}

TEST_CASE("an image keeps its proportions, gives its colours, and is released from left to right") {
    const Effect effect = withFlag(effectWith(
        {R"("shape": "image", "spawnArea": {"x": 200, "y": 200}, "keepProportions": true, "imageColors": true, "onGrid": true,
        "bursts": [{"count": 400}], "sweep": "release", "sweepWait": 0.5, "sweepTime": 1,
        "lifespan": {"value": 0.25}, "gravity": {"x": 0, "y": 50})"}));
    const std::vector<Quad> whole = quadsAt(effect, 1);
    std::set<std::pair<long, long>> cells;
    for (const Quad& quad : whole) {
        cells.emplace(std::lround(quad.center.x), std::lround(quad.center.y));
        CHECK(quad.color[quad.center.x < 0 ? 0 : 2] == 255);
        CHECK(quad.color[quad.center.x < 0 ? 2 : 0] == 0);
    }
    CHECK(cells.size() == 400);
    CHECK(*cells.begin() == std::pair(-195L, -45L));
    CHECK(*cells.rbegin() == std::pair(195L, 45L));
    CHECK((bitsOf(quadsAt(effect, 30)) == bitsOf(whole)));

    const std::vector<Quad> half = quadsAt(effect, 75);
    CHECK(static_cast<double>(half.size()) == within(7, 200));
    CHECK(std::ranges::min(half, {}, [](const Quad& quad) { return quad.center.x; }).center.x == within(16, 0));
    CHECK(quadsAt(effect, 106).empty());
    CHECK(lengthOf(effect) == 1.75f);
}

TEST_CASE("glow is one premultiplied blend, from covering to adding") {
    const auto drawn = [](const std::string& glow, int frame = 1) {
        const Effect effect = effectWith(
            {kOneDot +
             R"("lifespan": {"value": 1}, "startColor": {"value": [1, 0.5, 0, 0.8]}, "endColor": {"value": [1, 0.5, 0, 0.8]}, )" +
             glow});
        CHECK(compile(effect)->layers[0].material.blend == kNormalBlend);
        return quadsAt(effect, frame)[0].color;
    };
    using Bytes = std::array<std::uint8_t, 4>;
    CHECK(drawn(R"("glow": 0)") == Bytes{204, 102, 0, 204});
    CHECK(drawn(R"("glow": 0.75)") == Bytes{204, 102, 0, 51});
    CHECK(drawn(R"("glow": 1)") == Bytes{204, 102, 0, 0});
    CHECK(drawn(R"("glow": 1, "glowCurve": {"points": [[0, 1], [1, 0]]})", 20)[3] == within(1, 68));
}

TEST_CASE("retiming and scaling carry keys, paths and phases along") {
    Effect effect =
        effectWith({kCarriedDot + R"("travel": "drawn", "travelPoints": [{"x": 0}, {"y": 90}], "travelTime": 1.5,
        "keyed": {"offset": {"keys": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [60, 0]}]}})"},
                   R"("phases": [{"trigger": "a", "from": 1, "to": 2}])");
    effect.layers[0] = scaled(retimed(effect.layers[0], 2), 3);
    retime(effect.direction, 2);
    CHECK(isNear(quadsAt(effect, 60)[0].center, {90, 90}));
    CHECK(effect.direction.phases[0] == Phase{"a", 2, 4});
}

TEST_CASE("coin-collect sends ten coins, one every 60 ms, onto the game's target") {
    const Effect effect = preset("coin-collect");
    EffectPlayer player = gamePlayerOf(effect);
    player.setTarget(Vec2{-300, 500});
    const std::vector<int> frames = framesOfEvents(player, 300, "arrive", [&](const Event& event) {
        CHECK(findLayer(effect, event.layerId)->name == "Coins");
        CHECK(event.at == Vec2{-300, 500});
    });
    REQUIRE(frames.size() == 10);
    for (std::size_t i = 0; i < frames.size(); ++i)
        CHECK(frames[i] - frames[0] == within(1, 3.6 * static_cast<double>(i)));
    CHECK(player.isSpent());
}
