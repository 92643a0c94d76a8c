#pragma once

#include "core/io/text/json_text.h"
#include "core/model/effect.h"

// A Cocos Creator prefab or scene is a list of objects, which refer to each other by their places in it.
namespace mote {

// The index of the object that a reference leads to; nothing if it leads nowhere.
std::optional<std::size_t> indexOf(const Json& reference, const Json& objects);
// Null if it leads nowhere.
const Json& objectAt(const Json& reference, const Json& objects);

// The indices of the 2D emitters, in the order in which they are drawn. Throws Error if there are too many.
std::vector<std::size_t> emittersOf(const Json& objects);

struct EmitterPlace {
    Vec2 origin{};
    NodePose pose{};
};

// Both throw Error if the component's node is its own ancestor.
EmitterPlace placeOfEmitter(const Json& component, PositionType type, const Json& objects);
// Returns false, and changes nothing, if the node has no position or a parent is scaled to nothing.
bool moveEmitter(std::size_t component, Vec2 origin, Json& objects);

}  // namespace mote
