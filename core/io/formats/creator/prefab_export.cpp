#include "core/io/formats/creator/prefab_export.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats/creator/asset_files.h"
#include "core/io/formats/creator/asset_text.h"
#include "core/io/formats/creator/component.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/losses.h"
#include "core/io/texture_output.h"
#include "core/transform/for_engine.h"
#include "core/transform/nearest_plain.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

// Someone may have added a script or a sprite to an earlier export.
void refuseToDropOthers(const Path& path) {
    constexpr auto kOwnTypes =
        std::to_array<std::string_view>({"cc.Prefab", "cc.Node", "cc.UITransform", "cc.ParticleSystem2D",
                                         "cc.Animation", "cc.CompPrefabInfo", "cc.PrefabInfo"});
    const std::string text = tryReadFile(path).value_or("");
    if (trimmed(text).empty()) return;
    for (const Json& object : parseJson(text)) {
        if (const std::string type = textIn(object, "__type__"); std::ranges::count(kOwnTypes, type) == 0)
            throw Error("the prefab there has a {}, which an export would drop; choose another name", excerpt(type));
    }
}

// Files and nodes go by their layer's id, so that references outlast a change of its name or its place in the list.
class NewPrefab {
public:
    NewPrefab(const Path& path, SavePlan& plan) : path_(path), plan_(plan), assets_(path, plan.files) {}

    void addLayer(const Layer& layer, Vec2 anchor) {
        Json emitter = componentFields(layer);
        emitter.update({{"__type__", "cc.ParticleSystem2D"},
                        {"_customMaterial", nullptr},
                        {"_file", nullptr},
                        {"_spriteFrame", assetField(spriteFrameOf(layer), "cc.SpriteFrame")},
                        {"playOnLoad", layer.delay <= 0},
                        {"autoRemoveOnFinish", false}});
        PrefabNode node{.key = fmt::format("layer{}", layer.id),
                        .name = layer.name,
                        .position = layer.offset + layer.particles.sourcePosition - anchor};
        // Creator finds nodes by paths, and warns of a name with a slash.
        std::ranges::replace(node.name, '/', '-');
        node.components.push_back(std::move(emitter));
        if (layer.delay > 0) node.components.push_back(animationComponent(delayClipOf(layer)));
        nodes_.push_back(std::move(node));
        plan_.emitters.push_back({path_, layer});
    }

    void finish() { assets_.addPrefab(prefabText({.key = "root", .name = toText(path_.stem())}, nodes_)); }

private:
    std::string spriteFrameOf(const Layer& layer) {
        // That says why a missing texture cannot be exported.
        const Shared<Image> image = layer.texture.image ? layer.texture.image : asFileTexture(layer.texture).image;
        for (const auto& [other, uuid] : spriteFrames_) {
            if (other->size == image->size && other->rgba == image->rgba) return uuid;
        }
        const std::string png = encodePng(withColorsBled({.size = image->size, .rgba = image->rgba}));
        OutputFile file = assets_.fileBeside(
            fmt::format("image{}", layer.id), ".png", [&](const std::string& /*stem*/) { return std::string(png); },
            plan_.notes);
        return spriteFrames_.emplace_back(image, assets_.addImage(file.path, std::move(file.bytes), image->size))
            .second;
    }

    // An emitter has no delay of its own. A clip's event can start it, but only from the same node.
    std::string delayClipOf(const Layer& layer) {
        OutputFile file = assets_.fileBeside(
            fmt::format("delay{}", layer.id), ".anim",
            [&](const std::string& stem) { return callClipText(stem, "resetSystem", layer.delay); }, plan_.notes);
        return assets_.addClip(file.path, std::move(file.bytes));
    }

    Path path_;
    SavePlan& plan_;
    AssetFiles assets_;
    std::vector<PrefabNode> nodes_;
    std::vector<std::pair<Shared<Image>, std::string>> spriteFrames_;  // with their uuids
};

}  // namespace

SavePlan planNewPrefab(const Effect& effect, const Path& path) {
    refuseToDropOthers(path);
    const EngineProfile& engine = engineLoading("prefab", effect.target);
    SavePlan plan;
    NewPrefab prefab(path, plan);
    for (const Layer& layer : effect.layers) {
        const std::size_t earlier = plan.losses.size();
        if (isWrittenAsEmitter(layer, effect, false, plan.losses)) {
            listUnheld(
                layer, SaveStyle::ForEngine, [](const Property& property) { return property.reach != Reach::Preview; },
                plan.losses);
            Layer plain = nearestPlain(withPoseApplied(layer));
            if (!profileOf(plain.madeFor).has(Quirk::IgnoresFlip))
                plain = withQuirksFolded(std::move(plain), plan.losses);
            prefab.addLayer(adaptedFor(std::move(plain), engine), anchorOf(effect));
        }
        nameLayerIn(plan.losses, earlier, layer);
    }
    listUnheld(effect, SaveStyle::ForEngine, plan.losses);
    if (plan.emitters.empty()) throw Error("every layer is hidden or a sub-emitter, so there is nothing to export");
    prefab.finish();
    return plan;
}

}  // namespace mote
