#include "editor/actions/feature_actions.h"

#include "core/base/text.h"
#include "core/model/perspective.h"
#include "editor/actions/layer_actions.h"

namespace mote {
namespace {

Layer withValue(Layer layer, const Property& property, const Value& value) {
    if (property.id == "perspective") return withPerspective(std::move(layer), std::get<bool>(value));
    property.set(layer, value);
    return layer;
}

void tryEdit(Editor& editor, const Action& edit) {
    try {
        edit();
    } catch (const Error& error) {
        editor.tell(tr("That cannot be done: {}.", error.what()), Severity::Warning);
    }
}

Layer sparksFor(const Effect& effect) {
    Layer sparks{.id = unusedLayerId(effect.layers),
                 .name = unusedLayerName(effect.layers, "Sparks"),
                 .texture = generateTexture({})};
    sparks.seed = sparks.id;
    sparks.particles = {.maxParticles = 1000,
                        .lifespan = {0.5f, 0.2f},
                        .angle = {90, 180},
                        .gravityMotion = {.speed = {70, 40}},
                        .startSize = {8, 2},
                        .endSize = {2, 0}};
    return sparks;
}

// Sets what else the feature needs in order to be seen.
void prepareFor(const Property& feature, Layer& layer) {
    ParticleDescription& p = layer.particles;
    if (feature.id == "shape" && p.spawnArea == Vec2{})
        p.spawnArea = p.extensions.space.perspective ? Vec2{0.3f, 0.3f} : Vec2{80, 80};
    if (feature.id != "gradients") return;
    // The gradient multiplies the two colours, so it takes them over.
    p.extensions.life.gradients.picks = {{{0, p.startColor.base}, {1, p.endColor.base}}};
    p.startColor.base = p.endColor.base = {1, 1, 1, 1};
}

void revealHandle(View& view, const Property& feature, const ParticleDescription& p) {
    if (p.extensions.space.perspective) return;
    if (feature.id == "edges") view.reveal(p.sourcePosition + Vec2{0, Edge().at});
    if (feature.id == "attractors") view.reveal(p.sourcePosition + Vec2{Attractor().x, Attractor().y});
}

}  // namespace

void setProperty(Editor& editor, const Property& property, const Value& value) {
    const Layer& layer = editor.document().layer();
    if (property.isFeature()) editor.document().keptFeatures.emplace(layer.id, property.id);
    tryEdit(editor, [&] {
        editor.document().editLayer(tr("Change {}", lowercase(tr(property.label))), withValue(layer, property, value));
    });
    if (property.id == "mode") editor.tab().fitView();
}

bool showsProperty(const Editor& editor, const Property& property) {
    const Layer& layer = editor.document().layer();
    if (!property.appliesTo(layer)) return false;
    if (!property.isFeature() || property.isUsedBy(layer)) return true;
    // An empty curve or list has nothing to show.
    const bool hasField =
        !numbersOf(*property.starter).empty() || std::holds_alternative<std::string>(*property.starter);
    return hasField && editor.document().keptFeatures.contains({layer.id, property.id});
}

void addFeature(Editor& editor, const Property& feature) {
    Effect effect = editor.document().effect();
    const auto layer = std::ranges::find(effect.layers, editor.document().layer().id, &Layer::id);
    editor.document().select(layer->id);
    *layer = withValue(*layer, feature, feature.starter.value());
    prepareFor(feature, *layer);
    if (feature.id == "subEmitters") {
        Layer sparks = sparksFor(effect);
        sparks.particles.sourcePosition = layer->particles.sourcePosition;
        layer->particles.extensions.subEmitters[0].layer = sparks.id;
        effect.layers.insert(layer + 1, std::move(sparks));
    }
    tryEdit(editor, [&] { editor.document().edit(tr("Add {}", lowercase(tr(feature.label))), effect); });
    showProperty(editor, feature);
    revealHandle(editor.view(), feature, editor.document().layer().particles);
}

void removeFeature(Editor& editor, const Property& feature) {
    Layer layer = editor.document().layer();
    editor.document().keptFeatures.erase({layer.id, feature.id});
    editor.document().editLayer(tr("Remove {}", lowercase(tr(feature.label))),
                                withValue(std::move(layer), feature, feature.defaultValue()));
}

void showProperty(Editor& editor, const Property& property) {
    editor.settings.page = Page::Layer;
    editor.propertyToShow = property.id;
}

void pasteGroup(Editor& editor) {
    const auto& [group, from] = editor.copiedGroup.value();
    Layer layer = editor.document().layer();
    for (const Property& property : properties()) {
        if (property.group == group) layer = withValue(std::move(layer), property, property.get(from));
    }
    if (group == Group::Emission) layer.spawnImage = from.spawnImage;
    tryEdit(editor, [&] { editor.document().editLayer(tr("Paste {}", lowercase(tr(labelOf(group)))), layer); });
}

}  // namespace mote
