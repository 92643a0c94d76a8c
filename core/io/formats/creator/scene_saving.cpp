#include "core/io/formats/creator/scene_saving.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats/creator/asset_files.h"
#include "core/io/formats/creator/asset_text.h"
#include "core/io/formats/creator/component.h"
#include "core/io/formats/creator/node_tree.h"
#include "core/io/losses.h"
#include "core/io/project/projects.h"
#include "core/io/text/json_splice.h"
#include "core/io/texture_lookup.h"
#include "core/model/property_field.h"
#include "core/transform/nearest_plain.h"

namespace mote {
namespace {

// Gives `into` each value in which `after` differs from `before`, down to a colour's channel.
void copyChanges(const Json& before, const Json& after, Json& into) {
    for (const auto& [key, value] : after.items()) {
        if (fieldIn(before, key) == value) continue;
        if (value.is_object() && fieldIn(into, key).is_object()) {
            copyChanges(fieldIn(before, key), value, into[key]);
        } else {
            into[key] = value;
        }
    }
}

bool hasColorsWithinRange(const ParticleDescription& p) {
    return std::ranges::all_of(
        std::array{p.startColor.base, p.startColor.variance, p.endColor.base, p.endColor.variance},
        [](const Color& color) { return std::ranges::min(color) >= 0 && std::ranges::max(color) <= 1; });
}

class SceneEditor {
public:
    SceneEditor(const std::string& text, const Path& path, SavePlan& plan)
        : objects_(parseJson(text)), path_(path), plan_(plan), assets_(path, plan.files) {}

    const Json& objects() const { return objects_; }

    void change(const Layer& before, const Layer& layer) {
        const auto index = static_cast<std::size_t>(before.id);
        const auto holds = [&](const Property& property) {
            return &property == &propertyWith(kLayerField<&Layer::delay>) ? layer.delay == before.delay
                                                                          : property.reach != Reach::Preview;
        };
        listUnheld(layer, SaveStyle::Plain, holds, plan_.losses);
        if (layer.delay == 0 && before.delay != 0) lose("Layer delay");
        if (layer.particles.yFlip != 1) lose("Flip");
        if (!hasColorsWithinRange(layer.particles)) lose("colours outside 0 to 1");
        if (!layer.visible) plan_.losses.push_back({tr("the hidden layer {}", excerpt(layer.name)), false});

        const Layer plain = nearestPlain(layer);
        changeValues(before, plain, objects_[index]);
        const Vec2 origin = placeOfEmitter(objects_[index], PositionType::Free, objects_).origin;
        if (origin != layer.offset && !moveEmitter(index, layer.offset, objects_)) lose("its place");
        const std::optional<std::size_t> node = indexOf(fieldIn(objects_[index], "node"), objects_);
        if (layer.name != before.name && node && objects_[*node].is_object()) objects_[*node]["_name"] = layer.name;
    }

private:
    void lose(std::string what) { plan_.losses.push_back({std::move(what)}); }

    void changeValues(const Layer& before, const Layer& layer, Json& component) {
        const Json fields = componentFields(layer.particles, component);
        const bool hasNewFrame = changeSpriteFrame(before.texture, layer.texture, component);
        if (!hasNewFrame && fields == componentFields(before.particles, component)) return;
        // Without Custom, the values in the file need not be the plist's that were shown.
        copyChanges(componentFields(particlesOfComponent(component), component), fields, component);
        if (isCustom(component) || uuidIn(component, "_file").empty()) return;
        component["_custom"] = true;
        plan_.notes.push_back(tr("{} now has Custom on, so its plist no longer counts", excerpt(layer.name)));
    }

    bool changeSpriteFrame(const Texture& before, const Texture& texture, Json& component) {
        const bool repainted =
            texture.source == TextureSource::File && !texture.link.file.empty() && texture.link == before.link;
        if (texture == before || repainted) return false;
        const std::string uuid = spriteFrameFor(texture, isFromCreator3(component));
        if (uuid.empty()) {
            lose("a texture that is no sprite frame of the project: import it in Creator first");
            return false;
        }
        component["_spriteFrame"] =
            isFromCreator3(component) ? assetField(uuid, "cc.SpriteFrame") : Json{{"__uuid__", uuid}};
        return true;
    }

    // The project's own, or else that of a new image beside the file. Empty if there can be none.
    std::string spriteFrameFor(const Texture& texture, bool canAdd) {
        const Path& root = projects_.around(folderOf(path_)).root();
        if (!texture.reference.uuid.empty() && toPath(texture.reference.root) == root) return texture.reference.uuid;
        if (const Path file = toPath(texture.link.file); !file.empty() && isBelow(file, root)) {
            const auto stem = [](const std::string& name) { return toPath(name).stem(); };
            for (const auto& [uuid, asset] : projects_.assetsOf(file)) {
                if (asset.isSpriteFrame && (texture.link.frame.empty() || stem(asset.name) == stem(texture.link.frame)))
                    return uuid;
            }
        }
        if (!canAdd || !texture.image) return "";
        const Image& image = *texture.image;
        const auto [entry, isNew] = added_.try_emplace(contentName(image));
        if (isNew)
            entry->second =
                assets_.addImage(path_.parent_path() / toPath(entry->first),
                                 encodePng(withColorsBled({.size = image.size, .rgba = image.rgba})), image.size);
        return entry->second;
    }

    Json objects_;
    const Path& path_;
    SavePlan& plan_;
    AssetFiles assets_;
    Projects projects_;
    std::map<std::string, std::string> added_;  // the uuids of new images, by name
};

}  // namespace

SavePlan planOpenedScene(const Effect& effect, const Path& path) {
    const OpenedScene& opened = *effect.openedScene;
    SavePlan plan;
    SceneEditor editor(opened.text, path, plan);
    std::vector<int> order;
    // A parent comes before its children, which stay where they are when it moves.
    for (const Layer& before : opened.layers) {
        const Layer* layer = findLayer(effect, before.id);
        if (layer == nullptr) {
            plan.losses.push_back(
                {tr("the removal of {}: nodes are added, removed and ordered in Creator", excerpt(before.name))});
            continue;
        }
        const std::size_t earlier = plan.losses.size();
        editor.change(before, *layer);
        nameLayerIn(plan.losses, earlier, *layer);
        order.push_back(before.id);
    }
    std::vector<int> orderNow;
    for (const Layer& layer : effect.layers) {
        if (std::ranges::count(order, layer.id) > 0) {
            orderNow.push_back(layer.id);
        } else {
            plan.losses.push_back(
                {tr("the new layer {}: nodes are added, removed and ordered in Creator", excerpt(layer.name))});
        }
    }
    if (order != orderNow) plan.losses.push_back({"the order of the layers"});
    listUnheld(effect, SaveStyle::Plain, plan.losses);
    plan.files.push_back({path, spliceJson(opened.text, editor.objects())});
    return plan;
}

}  // namespace mote
