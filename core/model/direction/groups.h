#pragma once

#include "core/model/effect.h"

// A group is a Layer that emits nothing: it has only a name and the properties that are marked `ofGroups`.
namespace mote {

// A layer or a group; null if there is none.
const Layer* findLayerOrGroup(const Effect& effect, int id);
Layer* findLayerOrGroup(Effect& effect, int id);

template <class AnyEffect, class Visit>
void forLayersAndGroups(AnyEffect& effect, Visit visit) {
    std::ranges::for_each(effect.groups, visit);
    std::ranges::for_each(effect.layers, visit);
}

// The outermost first.
std::vector<const Layer*> groupsAround(const Layer& layer, const Effect& effect);
// Whether it has that id, or lies in the group that has, at any depth.
bool isWithin(const Layer& layer, int id, const Effect& effect);
bool isWithinAny(const Layer& layer, std::span<const int> ids, const Effect& effect);
// The same, but its own id does not count.
bool isInAnyGroup(const Layer& layer, std::span<const int> ids, const Effect& effect);
// Seconds on the timeline: its delay, and those of its groups.
float startOf(const Layer& layer, const Effect& effect);

struct OutlineRow {
    int id;
    int depth;
};

// Front to back, with each group just before what it holds.
std::vector<OutlineRow> outlineOf(const Effect& effect);
// Drops the empty groups, and draws the layers of each other one together.
void tidyGroups(Effect& effect);

// Throws Error for a group that is missing, that holds itself, or that is past a limit.
void checkGroups(const Effect& effect);

}  // namespace mote
