#include "core/io/formats/creator/asset_text.h"

#include <fmt/format.h>

#include "core/io/text/md5.h"
#include "core/io/text/packing.h"

namespace mote {
namespace asset_text {
namespace {

constexpr int kUiLayer = 1 << 25;  // UI_2D, which a canvas's camera draws
constexpr int kPlayOnce = 1;
constexpr int kLoop = 2;

Json referenceTo(std::size_t index) { return {{"__id__", index}}; }

// Returns a reference to it.
Json append(Json& objects, Json object) {
    objects.push_back(std::move(object));
    return referenceTo(objects.size() - 1);
}

Json vec3(float x, float y, float z) {
    return {{"__type__", "cc.Vec3"}, {"x", jsonNumber(x)}, {"y", jsonNumber(y)}, {"z", jsonNumber(z)}};
}

// It has the form of a uuid as Creator shortens them, and need only be unique in its prefab.
std::string fileIdOf(std::string_view key) {
    const std::string hex = md5Of(key);
    return hex.substr(0, 2) + toBase64(hex.substr(2, 15));
}

std::string print(const Json& objects) {
    constexpr auto kOrder = std::to_array<std::string_view>(
        {"__type__", "__uuid__", "_name", "_objFlags", "node", "_parent", "_children", "x", "y", "z", "r", "g", "b"});
    return printJson(objects, kOrder);
}

// Returns its index. The root is the second object, and each of the others is its child.
std::size_t appendNode(Json& objects, const PrefabNode& node) {
    const std::size_t index = objects.size();
    objects.push_back({{"__type__", "cc.Node"},
                       {"_name", node.name},
                       {"_objFlags", 0},
                       {"_parent", index == 1 ? Json() : referenceTo(1)},
                       {"_children", Json::array()},
                       {"_active", true},
                       {"_lpos", vec3(node.position.x, node.position.y, 0)},
                       {"_lrot", {{"__type__", "cc.Quat"}, {"x", 0}, {"y", 0}, {"z", 0}, {"w", 1}}},
                       {"_lscale", vec3(node.scale, node.scale, 1)},
                       {"_euler", vec3(0, 0, 0)},
                       {"_layer", kUiLayer},
                       {"_id", ""}});
    const Json transform{
        {"__type__", "cc.UITransform"},
        {"_contentSize",
         {{"__type__", "cc.Size"}, {"width", jsonNumber(node.size.x)}, {"height", jsonNumber(node.size.y)}}},
        {"_anchorPoint",
         {{"__type__", "cc.Vec2"}, {"x", jsonNumber(node.anchor.x)}, {"y", jsonNumber(node.anchor.y)}}}};
    std::vector<Json> components = node.components;
    components.insert(components.begin(), transform);
    for (Json& component : components) {
        const std::string fileId = fileIdOf(fmt::format("{} {}", node.key, component["__type__"].get<std::string>()));
        component.update({{"_name", ""},
                          {"_objFlags", 0},
                          {"node", referenceTo(index)},
                          {"_enabled", true},
                          {"__prefab", referenceTo(objects.size() + 1)},
                          {"_id", ""}});
        const Json reference = append(objects, std::move(component));
        objects[index]["_components"].push_back(reference);
        objects.push_back({{"__type__", "cc.CompPrefabInfo"}, {"fileId", fileId}});
    }
    const Json info = append(objects, {{"__type__", "cc.PrefabInfo"},
                                       {"root", referenceTo(1)},
                                       {"asset", referenceTo(0)},
                                       {"fileId", fileIdOf(node.key)}});
    objects[index]["_prefab"] = info;
    return index;
}

Json emptyClip(const std::string& name, const Json& seconds) {
    return {{"__type__", "cc.AnimationClip"},
            {"_name", name},
            {"_objFlags", 0},
            {"_native", ""},
            {"sample", 60},
            {"speed", 1},
            {"wrapMode", kPlayOnce},
            {"_duration", seconds},
            {"_hash", 0},
            {"_tracks", Json::array()},
            {"_events", Json::array()},
            {"_exoticAnimation", nullptr}};
}

// Returns a reference to it.
Json appendTrack(Json& objects, const SpriteTrack& track, double fps, bool loops) {
    Json values = Json::array();
    for (const std::string& uuid : track.frameUuids) values.push_back(assetField(uuid, "cc.SpriteFrame"));
    if (!loops) values.push_back(nullptr);
    Json times = Json::array();
    while (times.size() < values.size()) times.push_back(static_cast<double>(times.size()) / fps);

    const Json node = append(objects, {{"__type__", "cc.animation.HierarchyPath"}, {"path", track.node}});
    const Json sprite = append(objects, {{"__type__", "cc.animation.ComponentPath"}, {"component", "cc.Sprite"}});
    const Json path =
        append(objects, {{"__type__", "cc.animation.TrackPath"}, {"_paths", {node, sprite, "spriteFrame"}}});
    const Json curve = append(objects, {{"__type__", "cc.ObjectCurve"}, {"_times", times}, {"_values", values}});
    const Json channel = append(objects, {{"__type__", "cc.animation.Channel"}, {"_curve", curve}});
    return append(objects, {{"__type__", "cc.animation.ObjectTrack"},
                            {"_binding", {{"__type__", "cc.animation.TrackBinding"}, {"path", path}}},
                            {"_channel", channel}});
}

}  // namespace
}  // namespace asset_text

Json assetField(const std::string& uuid, std::string_view type) {
    return {{"__uuid__", uuid}, {"__expectedType__", type}};
}

Json animationComponent(const std::string& clipUuid) {
    const Json clip = assetField(clipUuid, "cc.AnimationClip");
    return {
        {"__type__", "cc.Animation"}, {"playOnLoad", true}, {"_clips", Json::array({clip})}, {"_defaultClip", clip}};
}

std::string prefabText(const PrefabNode& root, std::span<const PrefabNode> children) {
    Json objects = Json::array();
    objects.push_back({{"__type__", "cc.Prefab"},
                       {"_name", root.name},
                       {"_objFlags", 0},
                       {"_native", ""},
                       {"data", asset_text::referenceTo(1)},
                       {"optimizationPolicy", 0},
                       {"persistent", false}});
    asset_text::appendNode(objects, root);
    for (const PrefabNode& child : children) {
        const std::size_t index = asset_text::appendNode(objects, child);
        objects[1]["_children"].push_back(asset_text::referenceTo(index));
    }
    return asset_text::print(objects);
}

std::string callClipText(const std::string& name, std::string_view method, float seconds) {
    Json clip = asset_text::emptyClip(name, jsonNumber(seconds));
    clip["_events"].push_back({{"frame", jsonNumber(seconds)}, {"func", method}, {"params", Json::array()}});
    return asset_text::print(Json::array({clip}));
}

std::string spriteClipText(const std::string& name, std::span<const SpriteTrack> tracks, float fps, bool loops) {
    Json clip = asset_text::emptyClip(name, static_cast<double>(tracks[0].frameUuids.size()) / double{fps});
    clip["sample"] = jsonNumber(fps);
    if (loops) clip["wrapMode"] = asset_text::kLoop;
    Json objects = Json::array({clip});
    for (const SpriteTrack& track : tracks) {
        const Json reference = asset_text::appendTrack(objects, track, double{fps}, loops);
        objects[0]["_tracks"].push_back(reference);
    }
    return asset_text::print(objects);
}

}  // namespace mote
