#include "editor/state/document.h"

#include <utility>

#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/property.h"

namespace mote {
namespace {

bool stillHolds(const Finding& finding, const Layer& opened, const Layer& now) {
    if (finding.key.starts_with("texture")) return now.texture == opened.texture;
    const Property* property = propertyWithPlistKey(finding.key);
    return property == nullptr || property->get(now) == property->get(opened);
}

void repaintLayer(Layer& layer, const Texture& fresh) {
    const bool asImported =
        layer.texture.source == TextureSource::File && layer.texture.link == fresh.link && hasImportedTexture(layer);
    for (Texture* texture : {&layer.texture, &layer.spawnImage}) {
        if (texture->link != fresh.link) continue;
        if (texture->source == TextureSource::File) {
            texture->image = fresh.image;
        } else {
            *texture = asEmbeddedTexture(fresh);
        }
    }
    if (asImported) markTextureImported(layer);
}

}  // namespace

Document::Document(Loaded loaded, Path path)
    : history_(loaded.effect),
      opened_(loaded.effect),
      saved_(std::move(loaded.effect)),
      findings_(std::move(loaded.findings)),
      path_(std::move(path)),
      format_(loaded.format),
      projects_(std::move(loaded.projects)) {}

const Layer& Document::subject() const {
    for (const int id : selection_) {
        if (const Layer* selected = findLayerOrGroup(effect(), id)) return *selected;
    }
    // The front one of those that emit by themselves; there is one, since sub-emitters form no cycle.
    // Every row of a panel asks, so parentOf() for each layer would be too slow.
    std::vector<int> triggered;
    for (const Layer& layer : effect().layers) {
        for (const SubEmitter& row : layer.particles.extensions.subEmitters) triggered.push_back(row.layer);
    }
    std::ranges::sort(triggered);
    return *std::find_if(effect().layers.rbegin(), effect().layers.rend(),
                         [&](const Layer& layer) { return !std::ranges::binary_search(triggered, layer.id); });
}

const Layer& Document::layer() const {
    const Layer& selected = subject();
    if (!selected.isGroup) return selected;
    const std::vector<Layer>& layers = effect().layers;
    const auto front = std::find_if(layers.rbegin(), layers.rend(),
                                    [&](const Layer& layer) { return isWithin(layer, selected.id, effect()); });
    return front == layers.rend() ? layers.back() : *front;
}

std::vector<int> Document::selection() const {
    std::vector<int> ids = selection_;
    std::erase_if(ids, [&](int id) { return findLayerOrGroup(effect(), id) == nullptr; });
    return ids.empty() ? std::vector{subject().id} : ids;
}

void Document::focusOn(int id) {
    selection_ = selection();
    if (std::erase(selection_, id) == 0) selection_.clear();
    selection_.insert(selection_.begin(), id);
}

void Document::toggleSelected(int id) {
    selection_ = selection();
    if (std::erase(selection_, id) == 0 || selection_.empty()) selection_.insert(selection_.begin(), id);
}

const Layer& Document::savedSubject() const {
    const Layer* saved = findLayerOrGroup(saved_, subject().id);
    return saved ? *saved : subject();
}

void Document::edit(std::string label, Effect effect) {
    checkLimits(effect);
    settleDrivenValues(effect);
    // A new layer may get the id of one that is deleted.
    for (QualityLevel& level : effect.direction.qualityLevels)
        std::erase_if(level.layers, [&](const auto& entry) { return findLayer(effect, entry.first) == nullptr; });
    history_.record(std::move(label), std::move(effect));
}

void Document::editLayer(std::string label, Layer layer) {
    Effect edited = effect();
    if (Layer* slot = findLayerOrGroup(edited, layer.id)) *slot = std::move(layer);
    edit(std::move(label), std::move(edited));
}

void Document::repaint(const Texture& fresh) {
    const auto change = [&](Effect& effect) {
        for (Layer& layer : effect.layers) repaintLayer(layer, fresh);
    };
    history_.amend(change);
    // A scene, or a plist that only names the image beside it, has nothing new to save.
    const bool beside = format_->isFlat() && toPath(fresh.link.file).parent_path() == path_.parent_path();
    if ((beside && saved_.layers[0].texture.source == TextureSource::File) || saved_.openedScene) change(saved_);
}

std::string Document::title() const { return path_.empty() ? effect().name : toText(path_.filename()); }

void Document::markSaved(Path path, const Format& format) {
    history_.endGesture();
    saved_ = effect();
    path_ = std::move(path);
    const bool keptBytes = std::exchange(format_, &format) == &format && format.isFlat();
    unsaved_ = false;
    isFileGone = false;
    projects_ = std::make_shared<Projects>();  // the save may have added an image
    presetId.clear();
    // Those with no key are about how the old file was written.
    std::erase_if(findings_, [&](const Finding& finding) {
        return finding.key.empty() && !(finding.encodingInDoubt && keptBytes);
    });
}

void Document::rewordFindings(const Findings& again) {
    auto next = again.begin();
    for (Finding& finding : findings_) {
        const auto same =
            std::find_if(next, again.end(), [&](const Finding& other) { return isSameFault(other, finding); });
        if (same == again.end()) continue;
        finding.message = same->message;
        next = same + 1;
    }
}

Findings Document::findings() const {
    Findings current;
    for (const Finding& finding : findings_) {
        const Layer* opened = findLayer(opened_, finding.layerId);
        const Layer* now = findLayer(effect(), finding.layerId);
        if (!opened || (now && stillHolds(finding, *opened, *now))) current.push_back(finding);
    }
    return current;
}

}  // namespace mote
