#include "core/io/formats/mote/mote_json.h"
#include "core/io/presets.h"
#include "core/io/text/json_text.h"
#include "core/model/direction/keying.h"
#include "core/transform/nearest_plain.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

int versionOf(const Effect& effect) { return parseJson(mote_json::write(effect))["version"]; }

std::string refusalOfFields(const std::string& layer, const std::string& more = "") {
    return errorOf([&] { effectWith({layer}, more); });
}

}  // namespace

TEST_CASE("an effect is version 2 only if it uses something of it, and then opens as it was") {
    CHECK(versionOf(effectWith({R"("rate": 5, "shape": "image")"})) == 1);
    CHECK(versionOf(loadEffect(dataPath("versions/1-extended.mote.json")).effect) == 1);
    std::vector<Effect> effects{loadEffect(dataPath("versions/2-extended.mote.json")).effect};
    for (const char* layer :
         {R"("glow": 0)", R"("turn": 5)", R"("fly": true)", R"("keepProportions": true)",
          R"("spawnText": {"words": "火"})", R"("subEmitters": [{"layer": 9, "trigger": "arrival"}])",
          R"("keyed": {"speed": {"keys": [{"value": 1}]}})"})
        effects.push_back(effectWith({layer}));
    for (const char* more :
         {R"("groups": [{"id": 5}])", R"("markers": [{"name": "a"}])", R"("variants": [{"name": "a"}])",
          R"("parameters": [{"name": "a", "value": 1}])", R"("phases": [{"trigger": "a", "to": 1}])"})
        effects.push_back(effectWith({""}, more));
    for (const Effect& effect : effects) {
        INFO(mote_json::write(effect));
        CHECK(versionOf(effect) == 2);
        CHECK(openText(mote_json::write(effect)).effect == effect);
    }
}

TEST_CASE("in version 1, a field with one of version 2's names is still only kept") {
    const std::string text = R"({"format": "mote", "version": 1, "groups": "mine", "layers": [
        {"maxParticles": 5, "scale": "large", "opacity": 0.5, "group": "fx", "texture": {"source": "generated"}}]})";
    const Effect effect = openText(text).effect;
    CHECK(isPlain(effect));
    const Json saved = parseJson(mote_json::write(effect));
    CHECK(saved["version"] == 1);
    CHECK(saved["groups"] == "mine");
    CHECK(saved["layers"][0]["scale"] == "large");
    CHECK(saved["layers"][0]["opacity"] == 0.5);

    Effect glowing = effect;
    glowing.layers[0].particles.extensions.looks.glow = 1;
    CHECK(openText(mote_json::write(glowing)).effect == glowing);
    CHECK(parseJson(mote_json::write(glowing))["layers"][0]["version1"]["group"] == "fx");
}

TEST_CASE("unknown fields of keys, groups and phases are kept") {
    const Json saved = parseJson(mote_json::write(
        effectWith({R"("group": 5, "keyed": {"speed": {"note": 1, "keys": [{"value": 1, "note": 2}]}})"},
                   R"("groups": [{"id": 5, "note": 3}], "phases": [{"trigger": "a", "to": 1, "note": 4}])")));
    CHECK(saved["layers"][0]["keyed"]["speed"]["note"] == 1);
    CHECK(saved["layers"][0]["keyed"]["speed"]["keys"][0]["note"] == 2);
    CHECK(saved["groups"][0]["note"] == 3);
    CHECK(saved["phases"][0]["note"] == 4);
}

TEST_CASE("a cycle, a dangling name or a broken limit is refused with its cause") {
    CHECK_CONTAINS(refusalOfFields(R"("group": 7)"), "in the group with the id 7, and there is no such group");
    CHECK_CONTAINS(refusalOfFields("", R"("groups": [{"id": 7, "name": "A", "group": 8}, {"id": 8, "group": 7}])"),
                   "the group \"A\" would lie inside itself");
    CHECK_CONTAINS(refusalOfFields("", R"("groups": [{"id": 1, "name": "A"}])"),
                   "has the id 1, as another group or a layer does");
    CHECK_CONTAINS(refusalOfFields(R"("bound": {"speed": {"parameter": "pace"}})"),
                   "Speed of \"Layer\" is bound to \"pace\", and there is no such parameter");
    CHECK_CONTAINS(
        refusalOfFields(R"("bound": {"gravity": {"parameter": "a"}})", R"("parameters": [{"name": "a", "value": 1}])"),
        "another kind of value");
    CHECK_CONTAINS(
        refusalOfFields(R"("bound": {"speed": {"parameter": "a"}}, "keyed": {"speed": {"keys": [{"value": 1}]}})"),
        "both keyed and bound");
    CHECK_CONTAINS(refusalOfFields(R"("keyed": {"lifespan": {}})"),
                   "layers[0].keyed.lifespan names no property that can be keyed");
    CHECK_CONTAINS(refusalOfFields(R"("keyed": {"speed": {"keys": []}})"), "at least one key");
    CHECK_CONTAINS(refusalOfFields(R"("keyed": {"gravity": {"keys": [{"value": 1}]}})"),
                   "keys[0].value should be a list of 2 numbers");
    CHECK_CONTAINS(refusalOfFields("", R"("variants": [{"name": "a", "values": {"b": 1}}])"),
                   "the variant \"a\" sets \"b\", and there is no such parameter");
    CHECK_CONTAINS(refusalOfFields("", R"("variants": [{"name": "a"}, {"name": "a"}])"),
                   "the name \"a\" is used twice");
    CHECK_CONTAINS(
        refusalOfFields("", R"("phases": [{"trigger": "a", "to": 2}, {"trigger": "b", "from": 1, "to": 3}])"),
        "before the last one ends");
    CHECK_CONTAINS(refusalOfFields("", R"("phases": [{"trigger": "a", "from": 2, "to": 2}])"),
                   "must end after it begins");
    std::string nested = R"({"id": 10})";
    std::string keys = R"({"value": 0})";
    for (int i = 11; i <= 18; ++i) nested += fmt::format(R"(, {{"id": {}, "group": {}}})", i, i - 1);
    for (int i = 1; i <= 64; ++i) keys += fmt::format(R"(, {{"time": {}, "value": 0}})", i);
    CHECK_CONTAINS(refusalOfFields("", R"("groups": [)" + nested + "]"), "the limit is 8 groups inside each other");
    CHECK_CONTAINS(refusalOfFields(R"("keyed": {"speed": {"keys": [)" + keys + "]}}"), "at most 64 items");
}

TEST_CASE("an export lists each thing that directs the effect among its losses") {
    const Effect effect = loadEffect(dataPath("versions/2-extended.mote.json")).effect;
    for (const char* name : {"a.plist", "a.prefab"}) {
        const Scratch folder;
        const std::string losses = listed(planSave(effect, folder / name, SaveStyle::ForEngine).losses);
        for (const char* part :
             {"Start size: its keys become one steady value", "the game cannot set it through \"size\"",
              "Born along a path: becomes a rectangle", "Fly to target: is dropped", "Travel along a path: is dropped",
              "Glow: becomes Normal or Additive", "Sweep: is dropped", "the colours of the spawn image",
              "Outer: it stays at the start of its path", "the group Inner", "the loop until \"go\"",
              "the marker \"bang\"", "the parameter \"size\"", "the variant \"Big\""})
            CHECK_CONTAINS(losses, part);
    }
}

TEST_CASE("an export gives a layer its groups' place, delay, turn, scale and opacity, and its strongest keys") {
    const Effect effect = effectWith(
        {R"("group": 9, "offset": {"x": 10, "y": 0}, "delay": 0.25, "glow": 0.2, "gravity": {"x": 0, "y": -5},
        "spawnCenter": {"x": 10, "y": 0},
        "keyed": {"startColor": {"keys": [{"time": 0, "value": [1, 1, 1, 0]}, {"time": 1, "value": [1, 0, 0, 1]}]},
                  "speed": {"keys": [{"time": 0, "value": 10}, {"time": 1, "value": 50}, {"time": 2, "value": 0}]}})",
         ""},
        R"("groups": [{"id": 9, "offset": {"x": 0, "y": 100}, "turn": 90, "scale": 2, "delay": 0.5, "opacity": 0.5}])");
    const Layer layer = planSave(effect, "a.plist", SaveStyle::Portable).emitters.at(0).layer;
    CHECK(layer.offset == Vec2{0, 80});
    CHECK((layer.particles.sourcePosition - Vec2{0, -20}).length() < 1e-3f);
    CHECK(layer.delay == 0.75f);
    CHECK(layer.particles.angle.base == -90);
    CHECK(layer.particles.gravityMotion.speed.base == 100);
    CHECK(layer.particles.gravityMotion.gravity == Vec2{0, -10});
    CHECK(layer.particles.startSize.base == 20);
    CHECK(layer.particles.startColor.base[3] == 0.5f);
    CHECK(layer.particles.blend == kNormalBlend);
}

TEST_CASE("a layer that is taken out of its group plays as it did, keys and all") {
    const Effect effect =
        effectWith({R"("group": 9, "rate": 9, "keyed": {"scale": {"keys": [{"value": 1}, {"time": 1, "value": 2}]},
        "opacity": {"keys": [{"value": 1}, {"time": 1, "value": 0}]},
        "offset": {"keys": [{"value": [0, 0]}, {"time": 1, "value": [60, 0]}]}})"},
                   R"("groups": [{"id": 9, "offset": {"x": 0, "y": 100}, "scale": 2, "opacity": 0.5}])");
    CHECK(trackOf(ungrouped(effect).layers[0], propertyWithId("scale"))->keys[1].value[0] == 4);
    CHECK((bitsOf(quadsAt(ungrouped(effect), 30)) == bitsOf(quadsAt(effect, 30))));
}
