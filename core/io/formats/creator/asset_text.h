#pragma once

#include "core/base/geometry.h"
#include "core/io/text/json_text.h"

// The text of new prefabs and animation clips, as Cocos Creator 3 writes them.
namespace mote {

// A field that refers to an asset, whose class is `type`.
Json assetField(const std::string& uuid, std::string_view type);

// A component that plays the clip when its node is loaded.
Json animationComponent(const std::string& clipUuid);

struct PrefabNode {
    // Unique in its prefab. Scenes refer to the node and its components by ids that are derived from it.
    std::string key;
    std::string name;
    Vec2 position{};
    float scale = 1;
    Vec2 size{100, 100};
    Vec2 anchor{0.5f, 0.5f};
    std::vector<Json> components{};  // after its UITransform; each has its "__type__" and its own fields
};

std::string prefabText(const PrefabNode& root, std::span<const PrefabNode> children);

// A clip that calls a method of its node's components, once.
std::string callClipText(const std::string& name, std::string_view method, float seconds);

// The sprite frames that the sprite of a child node shows, one after another.
struct SpriteTrack {
    std::string node;
    std::vector<std::string> frameUuids{};
};

// The tracks are of one length. Unless the clip loops, the sprites show nothing after it.
std::string spriteClipText(const std::string& name, std::span<const SpriteTrack> tracks, float fps, bool loops);

}  // namespace mote
