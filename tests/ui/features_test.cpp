#include "core/model/property.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

namespace {

void add(Rig& rig, std::string_view feature) {
    rig.click("features");
    rig.click(fmt::format("feature.{}", feature));
}

// The point at these shares of a control's width and height, from its top left.
Vec2 pointIn(Rig& rig, std::string_view control, Vec2 shares) {
    rig.find(control);
    const Rect area = rig.landmarks().find(control)->second.area;
    return area.min + Vec2{area.size().x * shares.x, area.size().y * shares.y};
}

}  // namespace

TEST_CASE("every feature is folded away until it is added, and then can be removed") {
    const Scratch home;
    Rig rig(home);
    const Effect plain = rig.effect();
    for (const Property& feature : properties()) {
        if (!feature.isFeature()) continue;
        INFO(feature.id);
        const std::string row = fmt::format("{}.row", feature.id);
        CHECK_FALSE(rig.shows(row));
        add(rig, feature.id);
        CHECK(feature.isUsedBy(rig.layer()));
        CHECK(rig.landmarks().at(row).visible);
        rig.click(fmt::format("{}.remove", feature.id));
        CHECK_FALSE(rig.shows(row));
        CHECK(featuresOf(rig.layer()).empty());
        for (int step = 0; step < 2; ++step) rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
        CHECK(rig.effect() == plain);
    }
}

TEST_CASE("Enter in the menu's search adds the first feature found") {
    const Scratch home;
    Rig rig(home);
    rig.click("features");
    rig.enter("featureSearch", "turbul");
    CHECK(rig.particles().extensions.forces.turbulence > 0);
    CHECK_FALSE(rig.shows("featureSearch"));
}

TEST_CASE("what is added to an effect that stands away from the origin lands beside its emitter") {
    const Scratch home;
    Effect effect = newEffect();
    const Vec2 place = effect.layers[0].particles.sourcePosition = {160, 240};
    saveTo(effect, home / "a.plist");
    effect.layers[0].particles.sourcePosition = {512, 384};
    saveTo(effect, home / "b.plist");
    Rig rig(home);
    rig.drop(home / "a.plist");
    add(rig, "edges");
    const Rect stage = rig.landmarks().at("viewport").area;
    CHECK(stage.contains(rig.onStage(place + Vec2{0, -100})));
    rig.dragHandle("edge.0", rig.onStage(place + Vec2{0, -20}));
    CHECK(rig.particles().extensions.collisions.edges.at(0).at == within(1, -20));

    add(rig, "subEmitters");
    rig.click("addLayer");
    rig.press(ImGuiMod_Ctrl | ImGuiKey_I);
    rig.enter("field", toText(home / "b.plist"));
    CHECK(rig.effect().layers.size() == 4);
    for (const Layer& layer : rig.effect().layers) CHECK(layer.particles.sourcePosition == place);
}

TEST_CASE("a feature that is set to zero stays in the panel") {
    const Scratch home;
    Rig rig(home);
    add(rig, "turbulence");
    rig.enter("turbulence", "0");
    CHECK(rig.shows("turbulence"));
    CHECK(featuresOf(rig.layer()).empty());
}

TEST_CASE("curve points are added, dragged, typed and removed, each in one undo step") {
    const Scratch home;
    Rig rig(home);
    add(rig, "opacityCurve");
    const auto points = [&] { return rig.particles().extensions.life.opacity.points; };
    const Vec2 middle = pointIn(rig, "opacityCurve.graph", {0.5f, 0.5f});
    rig.drag(middle, {0, -200});
    CHECK(points() == std::vector<Vec2>{{0, 1}, {0.5f, 1}, {1, 0}});
    rig.enter("opacityCurve.y", "0.5");
    CHECK(points()[1] == Vec2{0.5f, 0.5f});
    rig.clickAt(pointIn(rig, "opacityCurve.graph", {0.5f, 0.5f}), ImGuiMouseButton_Right);
    CHECK(points().size() == 2);
    for (int step = 0; step < 3; ++step) rig.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(points() == std::vector<Vec2>{{0, 1}, {1, 0}});

    rig.clickAt(pointIn(rig, "opacityCurve.graph", {0.3f, 0.8f}), ImGuiMouseButton_Right);
    rig.click("opacityCurve.Rise");
    CHECK(points() == std::vector<Vec2>{{0, 0}, {1, 1}});
    rig.click("opacityCurve.by");
    rig.click("opacityCurve.by.speed");
    rig.enter("opacityCurve.to", "300");
    CHECK(rig.particles().extensions.life.opacity.input == CurveInput{Driver::Speed, 0, 300});
}

TEST_CASE("a gradient takes over the two colours, and its stops are added, moved and recoloured") {
    const Scratch home;
    Rig rig(home);
    const Color start = rig.particles().startColor.base;
    add(rig, "gradients");
    const auto picks = [&] { return rig.particles().extensions.life.gradients.picks; };
    CHECK(picks()[0][0].color == start);
    rig.drag(pointIn(rig, "gradients.bar0", {0.5f, 0.5f}), {-75, 0});
    rig.enter("gradients.color.hex", "0000FF");
    REQUIRE(picks()[0].size() == 3);
    CHECK(picks()[0][1].position == within(0.03, 0.25));
    CHECK(toHex(picks()[0][1].color) == "0000FF");
    rig.click("gradients.more");
    CHECK(picks().size() == 2);
    rig.clickAt(pointIn(rig, "gradients.bar1", {0.02f, 0.5f}), ImGuiMouseButton_Right);
    CHECK(picks()[1].size() == 2);
}

TEST_CASE("lists gain, edit and lose their rows") {
    const Scratch home;
    Rig rig(home);
    add(rig, "bursts");
    rig.click("bursts.add");
    rig.enter("bursts.1.count", "7");
    rig.click("bursts.0.remove");
    CHECK(rig.particles().extensions.emission.bursts == List<Burst>{{0, 7, 0}});
}

TEST_CASE("a mistake in a formula shows in place") {
    const Scratch home;
    Rig rig(home);
    add(rig, "formulaX");
    CHECK_FALSE(rig.shows("formulaX.mistake"));
    rig.enter("formulaX", "3 * oops");
    CHECK(rig.shows("formulaX.mistake"));
}

TEST_CASE("the panel says which feature rules the GPU path out") {
    const Scratch home;
    Rig rig(home);
    rig.click("preset.gpu-ring");
    CHECK_FALSE(rig.shows("gpuObstacle.Drag"));
    add(rig, "drag");
    CHECK(rig.shows("gpuObstacle.Drag"));
    CHECK(rig.editor.playback().draw()[0].list.batches[0].kind == Batch::Kind::Quads);
}

TEST_CASE("a sub-emitter comes with its layer, a cycle is refused, and deleting the layer unlinks it") {
    const Scratch home;
    Rig rig(home);
    add(rig, "subEmitters");
    rig.click("layer.Sparks");
    add(rig, "subEmitters");
    const Effect before = rig.effect();
    rig.click("subEmitters.0.layer");
    rig.click("subEmitters.0.layer.Flames");
    CHECK(rig.effect() == before);
    CHECK_CONTAINS(rig.editor.notice.text, "would trigger itself");
    rig.press(ImGuiKey_Delete);
    CHECK(featuresOf(rig.effect().layers[0]).empty());
}

TEST_CASE(
    "exporting an extended effect shows both side by side first, and so does exporting again with something new") {
    const Scratch home;
    Rig rig(home);
    rig.press(ImGuiMod_Ctrl | ImGuiKey_E);
    CHECK_FALSE(rig.shows("button.Bake a flipbook instead…"));
    rig.press(ImGuiKey_Enter);
    add(rig, "turbulence");
    rig.press(ImGuiKey_F6);
    CHECK(rig.shows("comparison.game"));
    CHECK(rig.shows("loss.Turbulence: is dropped"));
    CHECK(rig.landmarks().at("button.Export").area.max.y < 720);
}

TEST_CASE("Escape closes a picker") {
    const Scratch home;
    Rig rig(home);
    rig.click("startColor");
    rig.press(ImGuiKey_Escape);
    CHECK_FALSE(rig.shows("startColor.picker"));
}
