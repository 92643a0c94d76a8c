#include "editor/actions/layer_actions.h"

#include "core/model/direction/groups.h"
#include "editor/actions/direction/group_actions.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

// Old editors put the emitter in the middle of their own canvas, so each file stands somewhere else.
Layer moved(Layer layer, Vec2 from, Vec2 to) {
    if (from != to) layer.particles.sourcePosition = layer.particles.sourcePosition - from + to;
    return layer;
}

// A parameter of the same name serves, if it is of the same kind.
void bringParameters(Layer& layer, const Direction& from, Direction& to) {
    for (Binding& binding : layer.particles.extensions.bindings) {
        EffectParameter wanted = *findNamed(from.parameters, binding.parameter);
        const EffectParameter* there = findNamed(to.parameters, wanted.name);
        if (there != nullptr && there->kind == wanted.kind) continue;
        binding.parameter = wanted.name = unusedName(to.parameters, &EffectParameter::name, wanted.name);
        to.parameters.push_back(std::move(wanted));
    }
}

// Gives them ids that `effect` does not use. Those in no group of their own go into `holder`, if there is one.
// Returns the id of the last of those.
int renumber(Effect& added, const Effect& effect, std::optional<int> holder) {
    std::map<int, int> newIds;
    std::vector<Layer> taken = effect.groups;
    forLayersAndGroups(added, [&](const Layer& layer) {
        newIds[layer.id] = taken.emplace_back(Layer{.id = unusedLayerId(effect.layers, taken)}).id;
    });
    const auto renamed = [&](int id, int otherwise) { return newIds.contains(id) ? newIds[id] : otherwise; };
    int outermost = 0;
    forLayersAndGroups(added, [&](Layer& layer) {
        layer.id = newIds[layer.id];
        if (!newIds.contains(layer.group)) outermost = layer.id;
        layer.group = renamed(layer.group, holder.value_or(layer.group));
        for (SubEmitter& row : layer.particles.extensions.subEmitters)
            row.layer = renamed(row.layer, holder ? 0 : row.layer);
    });
    return outermost;
}

// `foreign` layers are from another effect, where ids mean other layers, and which stood where the first of them does.
void insertLayers(Editor& editor, std::string label, Effect added, bool foreign = true) {
    if (added.layers.empty()) return;
    Effect effect = editor.document().effect();
    const Layer& subject = editor.document().subject();
    const int holder = subject.isGroup ? subject.id : subject.group;
    const int newest = renumber(added, effect, foreign ? std::optional(holder) : std::nullopt);
    forLayersAndGroups(added, [&](Layer& layer) { bringParameters(layer, added.direction, effect.direction); });
    for (Layer group : added.groups) {
        group.name = unusedName(effect.groups, &Layer::name, group.name);
        effect.groups.push_back(std::move(group));
    }
    std::vector<Layer>& layers = effect.layers;
    auto behind = std::ranges::find(layers, editor.document().layer().id, &Layer::id);
    for (Layer layer : added.layers) {
        if (foreign) layer = moved(std::move(layer), anchorOf(added), anchorOf(effect));
        layer.name = unusedName(layers, &Layer::name, layer.name);
        // With the same seed, a copy would hide exactly behind its original.
        while (std::ranges::find(layers, layer.seed, &Layer::seed) != layers.end())
            layer.seed = (layer.seed & 0xffff) + 1;
        behind = layers.insert(behind + 1, std::move(layer));
    }
    tidyGroups(effect);
    if (editor.attempt("The layer cannot be added", [&] { editor.document().edit(std::move(label), effect); }))
        editor.document().select(newest);
}

// The selected layers and groups, with all that those hold, as an effect.
Effect selectedPart(const Document& document) {
    Effect part{.layers = selectedLayers(document),
                .direction = {.parameters = document.effect().direction.parameters}};
    std::ranges::copy_if(document.effect().groups, std::back_inserter(part.groups), [&](const Layer& group) {
        return isWithinAny(group, document.selection(), document.effect());
    });
    return part;
}

}  // namespace

void addLayer(Editor& editor) { insertLayers(editor, "Add layer", newEffect()); }
void duplicateLayer(Editor& editor) { insertLayers(editor, "Duplicate layer", selectedPart(editor.document()), false); }

void copyLayer(Editor& editor) {
    editor.copiedLayers = selectedPart(editor.document());
    editor.copiedKeys.clear();
}

void pasteLayer(Editor& editor) {
    if (editor.copiedLayers) insertLayers(editor, "Paste layer", *editor.copiedLayers);
}

void addLayersOf(Editor& editor, const Effect& effect) { insertLayers(editor, "Add layers", effect); }

void importLayers(Editor& editor) {
    editor.ask(FileRequest{"Import as layers", FileRequest::Purpose::Open, workingFolder(editor), effectExtensions(),
                           [&editor](const Path& path) {
                               editor.attempt("The file cannot be opened",
                                              [&] { addLayersOf(editor, loadEffect(path).effect); });
                           }});
}

void deleteLayer(Editor& editor) {
    Effect effect = editor.document().effect();
    const std::vector<Layer> gone = selectedLayers(editor.document());
    if (gone.size() == effect.layers.size()) {
        editor.tell("An effect needs at least one layer", Severity::Warning);
        return;
    }
    const auto isGone = [&](int id) { return std::ranges::count(gone, id, &Layer::id) > 0; };
    for (Layer& layer : effect.layers)
        std::erase_if(layer.particles.extensions.subEmitters, [&](const SubEmitter& row) { return isGone(row.layer); });
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(effect.layers, isGone, &Layer::id) - effect.layers.begin());
    std::erase_if(effect.layers, [&](const Layer& layer) { return isGone(layer.id); });
    editor.document().select(effect.layers[std::max<std::size_t>(first, 1) - 1].id);
    tidyGroups(effect);
    editor.document().edit("Delete layer", std::move(effect));
}

void renameLayer(Editor& editor) {
    const Layer& subject = editor.document().subject();
    editor.ask(NameRequest{subject.isGroup ? "Rename the group" : "Rename the layer", "", subject.name,
                           [&editor](const std::string& name) {
                               Layer layer = editor.document().subject();
                               layer.name = name;
                               editor.document().editLayer("Rename layer", std::move(layer));
                           }});
}

bool isShown(const Layer& layer, const Effect& effect) {
    if (!layer.isGroup) return layer.visible;
    return std::ranges::any_of(
        effect.layers, [&](const Layer& member) { return member.visible && isWithin(member, layer.id, effect); });
}

void toggleVisible(Editor& editor, int id) {
    Effect effect = editor.document().effect();
    const bool shows = !isShown(*findLayerOrGroup(effect, id), effect);
    const std::vector<int> ids = editor.document().isSelected(id) ? editor.document().selection() : std::vector{id};
    for (Layer& layer : effect.layers) {
        if (isWithinAny(layer, ids, effect)) layer.visible = shows;
    }
    editor.document().edit(shows ? "Show layer" : "Hide layer", std::move(effect));
}

void toggleSolo(Editor& editor, const Layer& layer) {
    std::optional<int>& solo = editor.tab().preview.soloLayer;
    solo = solo == layer.id ? std::nullopt : std::optional(layer.id);
}

void cycleLayers(Editor& editor, int direction) {
    const std::vector<OutlineRow> rows = outlineOf(editor.document().effect());
    const std::ptrdiff_t now = std::ranges::find(rows, editor.document().subject().id, &OutlineRow::id) - rows.begin();
    editor.document().select(
        rows[static_cast<std::size_t>((now - direction + std::ssize(rows)) % std::ssize(rows))].id);
}

}  // namespace mote
