#include "editor/actions/layer_actions.h"

#include "editor/actions/file_actions.h"

namespace mote {
namespace {

// Old editors put the emitter in the middle of their own canvas, so each file stands somewhere else.
Layer moved(Layer layer, Vec2 from, Vec2 to) {
    if (from != to) layer.particles.sourcePosition = layer.particles.sourcePosition - from + to;
    return layer;
}

// `foreign` layers are from another effect, where ids mean other layers, and which stood where the first of them does.
void insertLayers(Editor& editor, std::string label, const std::vector<Layer>& added, bool foreign = true) {
    Effect effect = editor.document().effect();
    std::vector<Layer>& layers = effect.layers;
    auto behind = std::ranges::find(layers, editor.document().layer().id, &Layer::id);
    std::map<int, int> newIds;
    for (Layer layer : added) {
        if (foreign) layer = moved(std::move(layer), added[0].particles.sourcePosition, anchorOf(effect));
        const int id = unusedLayerId(layers);
        newIds[std::exchange(layer.id, id)] = id;
        layer.name = unusedLayerName(layers, layer.name);
        // With the same seed, a copy would hide exactly behind its original.
        while (std::ranges::find(layers, layer.seed, &Layer::seed) != layers.end())
            layer.seed = (layer.seed & 0xffff) + 1;
        behind = layers.insert(behind + 1, std::move(layer));
    }
    for (Layer& layer : std::span(behind + 1 - std::ssize(added), added.size())) {
        for (SubEmitter& subEmitter : layer.particles.extensions.subEmitters) {
            if (foreign) subEmitter.layer = newIds[subEmitter.layer];
        }
    }
    const int newest = behind->id;
    if (editor.attempt("The layer cannot be added", [&] { editor.document().edit(std::move(label), effect); }))
        editor.document().select(newest);
}

}  // namespace

std::string unusedLayerName(const std::vector<Layer>& layers, const std::string& wanted) {
    // A copy of "Smoke 2" is "Smoke 3".
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && wanted[last] == ' ' ? wanted.substr(0, last) : wanted;
    std::string name = wanted;
    for (int copy = 2; std::ranges::find(layers, name, &Layer::name) != layers.end(); ++copy)
        name = fmt::format("{} {}", stem, copy);
    return name;
}

void addLayer(Editor& editor) { insertLayers(editor, "Add layer", newEffect().layers); }
void duplicateLayer(Editor& editor) { insertLayers(editor, "Duplicate layer", {editor.document().layer()}, false); }

void pasteLayer(Editor& editor) {
    if (editor.copiedLayer) insertLayers(editor, "Paste layer", {*editor.copiedLayer});
}

void addLayersOf(Editor& editor, const Effect& effect) { insertLayers(editor, "Add layers", effect.layers); }

void importLayers(Editor& editor) {
    editor.ask(FileRequest{"Import as layers", FileRequest::Purpose::Open, workingFolder(editor), effectExtensions(),
                           [&editor](const Path& path) {
                               editor.attempt("The file cannot be opened",
                                              [&] { addLayersOf(editor, loadEffect(path).effect); });
                           }});
}

void deleteLayer(Editor& editor) {
    Effect effect = editor.document().effect();
    if (effect.layers.size() < 2) return;
    for (Layer& layer : effect.layers) {
        std::erase_if(layer.particles.extensions.subEmitters,
                      [&](const SubEmitter& row) { return row.layer == editor.document().layer().id; });
    }
    const auto next = effect.layers.erase(std::ranges::find(effect.layers, editor.document().layer().id, &Layer::id));
    editor.document().select((next == effect.layers.begin() ? next : next - 1)->id);
    editor.document().edit("Delete layer", std::move(effect));
}

void moveLayer(Editor& editor, int layerId, std::size_t index) {
    Effect effect = editor.document().effect();
    const auto found = std::ranges::find(effect.layers, layerId, &Layer::id);
    if (found == effect.layers.end() || index >= effect.layers.size()) return;
    Layer layer = std::move(*found);
    effect.layers.erase(found);
    effect.layers.insert(effect.layers.begin() + static_cast<std::ptrdiff_t>(index), std::move(layer));
    editor.document().select(layerId);
    editor.document().edit("Reorder layers", std::move(effect));
}

void renameLayer(Editor& editor) {
    editor.ask(NameRequest{"Rename the layer", "", editor.document().layer().name, [&editor](const std::string& name) {
                               Layer layer = editor.document().layer();
                               layer.name = name;
                               editor.document().editLayer("Rename layer", std::move(layer));
                           }});
}

void toggleVisible(Editor& editor, Layer layer) {
    layer.visible = !layer.visible;
    editor.document().editLayer(layer.visible ? "Show layer" : "Hide layer", layer);
}

void toggleSolo(Editor& editor, const Layer& layer) {
    std::optional<int>& solo = editor.tab().preview.soloLayer;
    solo = solo == layer.id ? std::nullopt : std::optional(layer.id);
}

void cycleLayers(Editor& editor, int direction) {
    const std::vector<Layer>& layers = editor.document().effect().layers;
    const std::ptrdiff_t now = &editor.document().layer() - layers.data();
    editor.document().select(
        layers[static_cast<std::size_t>((now + direction + std::ssize(layers)) % std::ssize(layers))].id);
}

}  // namespace mote
