#include <rapidcheck.h>

#include <cstdlib>

#include "core/image/texture_shapes.h"
#include "core/io/formats.h"
#include "core/io/texture_lookup.h"
#include "core/model/property.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

void forAll(const char* claim, void (*holds)()) {
    // Seeded, so that a failure can be repeated. Set RC_PARAMS to search elsewhere.
    setenv("RC_PARAMS", "seed=20261225 max_success=150", 0);
    CHECK(rc::check(claim, holds));
}

// Sentinels, numbers that people type, and any finite bits at all.
float anyFloat() {
    const float bits = std::bit_cast<float>(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
    const float typed = static_cast<float>(*rc::gen::arbitrary<std::int16_t>()) / 100;
    return *rc::gen::element(0.f, -1.f, typed, typed, std::isfinite(bits) ? bits : 1.f);
}

int anyBelow(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count))); }

std::string anyName() {
    std::string name = "n";
    for (int i = anyBelow(6); i > 0; --i)
        name += *rc::gen::element<std::string>("a", " b", "&", "<", ">", "\"", "'", "火", "é", "&amp;", "]]>");
    return name;
}

std::vector<Vec2> anyPoints() {
    std::vector<Vec2> points(static_cast<std::size_t>(anyBelow(4)));
    for (Vec2& point : points) point = {anyFloat(), anyFloat()};
    return points;
}

Row anyRow(const Property& property) {
    Row row;
    for (const Column& column : property.columns) {
        const std::size_t choices = column.kind == Column::Kind::Choice ? column.options.size() : 2;
        // No layer has such an id, so there is no cycle.
        row.push_back(column.kind == Column::Kind::Number
                          ? double{anyFloat()}
                          : anyBelow(choices) + (column.kind == Column::Kind::Layer ? 9 : 0));
    }
    return row;
}

void fillLists(const Property& property, Value& value) {
    const auto easing = static_cast<Easing>(anyBelow(3));
    const CurveInput input{static_cast<Driver>(anyBelow(4)), anyFloat(), anyFloat()};
    if (std::holds_alternative<std::string>(value)) value = anyName();
    if (std::holds_alternative<Curve>(value)) value = Curve{anyPoints(), anyPoints(), easing, input};
    if (std::holds_alternative<Gradients>(value))
        value = Gradients{{{{anyFloat(), {anyFloat(), 0, 1, anyFloat()}}}}, easing, input};
    if (std::holds_alternative<Rows>(value)) value = Rows{anyRow(property), anyRow(property)};
}

Layer anyLayer(std::initializer_list<Reach> reaches) {
    Layer layer{.texture = loadTexture(dataPath("images/rgba8.png"))};
    for (const Property& property : properties()) {
        if (std::ranges::find(reaches, property.reach) == reaches.end()) continue;
        Value value = property.defaultValue();
        std::vector<double> numbers = numbersOf(value);
        for (double& number : numbers)
            number = property.options.empty() ? double{anyFloat()} : anyBelow(property.options.size());
        assignNumbers(value, numbers);
        if (numbers.empty()) fillLists(property, value);
        property.set(layer, value);
    }
    layer.particles.maxParticles = anyBelow(100'000);
    layer.texture.name = anyName() + ".png";
    return layer;
}

// What pex and Solar2D have in common, by their own rules.
Layer anyForeignLayer() {
    Layer layer = anyLayer({Reach::Plist});
    ParticleDescription& p = layer.particles;
    p.yFlip = 1;
    p.gravityMotion.faceDirection = false;
    p.positionType = PositionType::Free;
    p.sourcePosition = {};
    p.duration = p.duration < 0 ? kEndless : p.duration;
    for (float* end : {&p.endSize.base, &p.radiusMotion.endRadius.base}) *end = *end == kSameAsStart ? 3 : *end;
    return layer;
}

Effect savedAndOpened(const Effect& effect, const Format& format, SaveStyle style = SaveStyle::Plain) {
    const Scratch folder;
    const Path path = folder / fmt::format("a{}", format.extension);
    saveTo(effect, path, style);
    return loadEffect(path).effect;
}

void assertSurvives(const Layer& layer, const Format& format) {
    const Layer opened = savedAndOpened({.layers = {layer}}, format).layers[0];
    RC_ASSERT(opened.particles == layer.particles);
    RC_ASSERT(opened.texture == layer.texture);
}

}  // namespace

TEST_CASE("any effect survives .mote.json") {
    forAll("whole effects", [] {
        Effect effect{
            .name = anyName(), .category = anyName(), .target = *rc::gen::element(kCocos2dX, kCreator, kMoteRules)};
        for (int id = 1 + anyBelow(3); id > 0; --id) {
            Layer& layer =
                effect.layers.emplace_back(anyLayer({Reach::Plist, Reach::Manifest, Reach::Preview, Reach::Extension}));
            layer.id = id;
            layer.name = anyName();
            layer.visible = anyBelow(2) == 0;
            layer.hasConfigName = anyBelow(2) == 0;
            const std::string& shape =
                textureShapes()[static_cast<std::size_t>(anyBelow(textureShapes().size()))].defaults.shape;
            if (anyBelow(2) == 0)
                layer.texture =
                    generateTexture({shape, 1 + anyBelow(8), anyFloat(), anyFloat(), anyBelow(40), anyBelow(9)});
        }
        RC_ASSERT(savedAndOpened(effect, kMoteFormat) == effect);
    });
}

TEST_CASE("any description survives a plist, new or spliced into another") {
    forAll("new", [] { assertSurvives(anyLayer({Reach::Plist}), *findFormat("plist")); });
    forAll("spliced", [] {
        Layer layer = anyLayer({Reach::Plist});
        const std::vector<Path> hosts = listFolder(dataPath("traces"));
        layer.source = loadEffect(hosts[static_cast<std::size_t>(anyBelow(hosts.size()))] / "effect.plist")
                           .effect.layers[0]
                           .source;
        assertSurvives(layer, *findFormat("plist"));
    });
}

TEST_CASE("any description that they can hold survives pex and Solar2D JSON") {
    forAll("pex", [] {
        Layer layer = anyForeignLayer();
        layer.particles.sourcePosition = {anyFloat(), anyFloat()};
        assertSurvives(layer, *findFormat("pex"));
    });
    forAll("Solar2D", [] {
        Layer layer = anyForeignLayer();
        layer.particles.positionType = *rc::gen::element(PositionType::Free, PositionType::Grouped);
        assertSurvives(layer, *findFormat("solar2d"));
    });
}

TEST_CASE("exporting an exported plist changes nothing") {
    forAll("portable", [] {
        const Effect once =
            savedAndOpened({.layers = {anyLayer({Reach::Plist})}}, *findFormat("plist"), SaveStyle::Portable);
        RC_ASSERT(savedAndOpened(once, *findFormat("plist"), SaveStyle::Portable) == once);
    });
}
