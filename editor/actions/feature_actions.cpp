#include "editor/actions/feature_actions.h"

#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/perspective.h"
#include "core/model/property_field.h"
#include "core/transform/exact_burst.h"
#include "editor/actions/direction/path_actions.h"
#include "editor/actions/direction/shown_effect.h"

namespace mote {
namespace {

Layer withValue(Layer layer, const Property& property, const Value& value) {
    if (property.edit) return property.edit(std::move(layer), value);
    property.set(layer, value);
    return layer;
}

// What only went with a feature that is gone would keep the file from being saved as version 1.
void dropDetails(Layer& layer, const Property& feature) {
    for (const Property& property : properties()) {
        if (property.version < 2 || property.group != feature.group || property.appliesTo(layer)) continue;
        stopDriving(layer, property);
        property.set(layer, property.defaultValue());
    }
}

Layer sparksFor(const Effect& effect) {
    Layer sparks{.id = unusedLayerId(effect.layers, effect.groups),
                 .name = unusedName(effect.layers, &Layer::name, "Sparks"),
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
    const Layer layer = shownLayer(editor.tab(), editor.document().subject());
    if (property.isFeature()) editor.document().keptFeatures.emplace(layer.id, &property);
    Layer changed = withValue(layer, property, value);
    // With several selected, the others would get this one's Particles too.
    if (&property == &propertyOf<&ParticleDescription::lifespan>() && editor.document().selection().size() == 1 &&
        !resolve(layer, editor.document().effect()).extended)
        changed.particles = withLifespan(layer.particles, changed.particles.lifespan);
    if (property.companion == Companion::SpawnImage || (property.isFeature() && !property.isOn(value)))
        dropDetails(changed, property);
    tryEdit(editor, [&] { editShownSubject(editor, tr("Change {}", lowercase(tr(property.label))), changed); });
    if (property.companion == Companion::PathTool) takePathTool(editor, useOf(property));
    if (property.refitsView) editor.tab().fitView();
}

bool showsProperty(const Editor& editor, const Property& property) {
    const Layer& layer = editor.document().subject();
    if (!property.appliesTo(layer) || property.companion == Companion::EditedOnStage) return false;
    if (!property.isFeature() || layer.isGroup || property.isUsedBy(layer)) return true;
    // An empty curve or list has nothing to show.
    const bool hasField =
        !numbersOf(*property.starter).empty() || std::holds_alternative<std::string>(*property.starter);
    return hasField && editor.document().keptFeatures.contains({layer.id, &property});
}

void addFeature(Editor& editor, const Property& feature) {
    Effect effect = shownEffect(editor.tab());
    Layer* layer = findLayerOrGroup(effect, editor.document().subject().id);
    editor.document().focusOn(layer->id);
    *layer = withValue(*layer, feature, feature.starter.value());
    if (feature.onAdd) feature.onAdd(*layer);
    if (namesLayers(feature)) {
        Layer sparks = sparksFor(effect);
        sparks.particles.sourcePosition = layer->particles.sourcePosition;
        sparks.group = layer->group;
        feature.set(*layer, starterNaming(feature, sparks.id));
        effect.layers.insert(std::ranges::find(effect.layers, layer->id, &Layer::id) + 1, std::move(sparks));
    }
    tryEdit(editor, [&] { editShown(editor, tr("Add {}", lowercase(tr(feature.label))), effect); });
    showProperty(editor, feature);
    if (feature.companion == Companion::PathTool) takePathTool(editor, useOf(feature));
    const Layer& added = editor.document().subject();
    if (feature.addedAt && !inPerspective(added))
        editor.view().reveal(added.particles.sourcePosition + *feature.addedAt);
}

void removeFeature(Editor& editor, const Property& feature) {
    Layer layer = withValue(shownLayer(editor.tab(), editor.document().subject()), feature, feature.defaultValue());
    editor.document().keptFeatures.erase({layer.id, &feature});
    stopDriving(layer, feature);
    dropDetails(layer, feature);
    editShownSubject(editor, tr("Remove {}", lowercase(tr(feature.label))), std::move(layer));
}

void showProperty(Editor& editor, const Property& property) {
    editor.settings.page = Page::Layer;
    editor.propertyToShow = &property;
}

void pasteGroup(Editor& editor) {
    const auto& [group, from] = editor.copiedGroup.value();
    Layer layer = editor.document().subject();
    for (const Property& property : properties()) {
        if (property.group != group || (layer.isGroup && !property.ofGroups)) continue;
        stopDriving(layer, property);
        layer = withValue(std::move(layer), property, property.get(from));
        if (const Track* track = trackOf(from, property)) {
            setKey(layer, property, 0, {});
            *trackOf(layer, property) = *track;
        }
    }
    if (group == Group::Emission)
        std::tie(layer.spawnImage, layer.spawnText) = std::pair(from.spawnImage, from.spawnText);
    tryEdit(editor, [&] { editor.document().editLayer(tr("Paste {}", lowercase(tr(labelOf(group)))), layer); });
}

}  // namespace mote
