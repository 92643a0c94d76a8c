#include "editor/actions/feature_actions.h"

#include "core/base/text.h"
#include "core/model/perspective.h"
#include "editor/actions/layer_actions.h"

namespace mote {
namespace {

Layer withValue(Layer layer, const Property& property, const Value& value) {
    if (property.edit) return property.edit(std::move(layer), value);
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

bool namesLayers(const Property& feature) {
    return std::ranges::count(feature.columns, Column::Kind::Layer, &Column::kind) > 0;
}

// Its first row names `layerId`.
Rows starterNaming(const Property& feature, int layerId) {
    Rows rows = std::get<Rows>(feature.starter.value());
    for (std::size_t i = 0; i < feature.columns.size(); ++i) {
        if (feature.columns[i].kind == Column::Kind::Layer) rows[0][i] = layerId;
    }
    return rows;
}

}  // namespace

void setProperty(Editor& editor, const Property& property, const Value& value) {
    const Layer& layer = editor.document().layer();
    if (property.isFeature()) editor.document().keptFeatures.emplace(layer.id, &property);
    tryEdit(editor, [&] {
        editor.document().editLayer(tr("Change {}", lowercase(tr(property.label))), withValue(layer, property, value));
    });
    if (property.refitsView) editor.tab().fitView();
}

bool showsProperty(const Editor& editor, const Property& property) {
    const Layer& layer = editor.document().layer();
    if (!property.appliesTo(layer)) return false;
    if (!property.isFeature() || property.isUsedBy(layer)) return true;
    // An empty curve or list has nothing to show.
    const bool hasField =
        !numbersOf(*property.starter).empty() || std::holds_alternative<std::string>(*property.starter);
    return hasField && editor.document().keptFeatures.contains({layer.id, &property});
}

void addFeature(Editor& editor, const Property& feature) {
    Effect effect = editor.document().effect();
    const auto layer = std::ranges::find(effect.layers, editor.document().layer().id, &Layer::id);
    editor.document().select(layer->id);
    *layer = withValue(*layer, feature, feature.starter.value());
    if (feature.onAdd) feature.onAdd(*layer);
    if (namesLayers(feature)) {
        Layer sparks = sparksFor(effect);
        sparks.particles.sourcePosition = layer->particles.sourcePosition;
        feature.set(*layer, starterNaming(feature, sparks.id));
        effect.layers.insert(layer + 1, std::move(sparks));
    }
    tryEdit(editor, [&] { editor.document().edit(tr("Add {}", lowercase(tr(feature.label))), effect); });
    showProperty(editor, feature);
    const Layer& added = editor.document().layer();
    if (feature.addedAt && !inPerspective(added))
        editor.view().reveal(added.particles.sourcePosition + *feature.addedAt);
}

void removeFeature(Editor& editor, const Property& feature) {
    Layer layer = editor.document().layer();
    editor.document().keptFeatures.erase({layer.id, &feature});
    editor.document().editLayer(tr("Remove {}", lowercase(tr(feature.label))),
                                withValue(std::move(layer), feature, feature.defaultValue()));
}

void showProperty(Editor& editor, const Property& property) {
    editor.settings.page = Page::Layer;
    editor.propertyToShow = &property;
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
