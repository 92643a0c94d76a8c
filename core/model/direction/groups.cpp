#include "core/model/direction/groups.h"

#include <ranges>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace mote {
namespace {

const Layer* findGroup(const Effect& effect, int id) {
    const auto found = std::ranges::find(effect.groups, id, &Layer::id);
    return found == effect.groups.end() ? nullptr : &*found;
}

}  // namespace

const Layer* findLayerOrGroup(const Effect& effect, int id) {
    const Layer* layer = findLayer(effect, id);
    return layer ? layer : findGroup(effect, id);
}

Layer* findLayerOrGroup(Effect& effect, int id) {
    return const_cast<Layer*>(findLayerOrGroup(std::as_const(effect), id));
}

std::vector<const Layer*> groupsAround(const Layer& layer, const Effect& effect) {
    std::vector<const Layer*> groups;
    // The bound ends a cycle, for checkGroups() to find.
    for (const Layer* group = findGroup(effect, layer.group); group != nullptr && groups.size() <= effect.groups.size();
         group = findGroup(effect, group->group))
        groups.push_back(group);
    std::ranges::reverse(groups);
    return groups;
}

bool isWithin(const Layer& layer, int id, const Effect& effect) {
    return layer.id == id || std::ranges::count(groupsAround(layer, effect), id, &Layer::id) > 0;
}

bool isWithinAny(const Layer& layer, std::span<const int> ids, const Effect& effect) {
    return std::ranges::count(ids, layer.id) > 0 || isInAnyGroup(layer, ids, effect);
}

bool isInAnyGroup(const Layer& layer, std::span<const int> ids, const Effect& effect) {
    return std::ranges::any_of(groupsAround(layer, effect),
                               [&](const Layer* group) { return std::ranges::count(ids, group->id) > 0; });
}

float startOf(const Layer& layer, const Effect& effect) {
    float start = layer.delay;
    for (const Layer* group : groupsAround(layer, effect)) start += group->delay;
    return start;
}

std::vector<OutlineRow> outlineOf(const Effect& effect) {
    std::vector<OutlineRow> rows;
    const auto lastWithin = [&](int group) {
        auto end = std::ranges::find(rows, group, &OutlineRow::id);
        if (end == rows.end()) return end;
        return std::find_if(end + 1, rows.end(), [depth = end->depth](OutlineRow row) { return row.depth <= depth; });
    };
    const auto add = [&](const Layer& layer) {
        std::vector<const Layer*> chain = groupsAround(layer, effect);
        chain.push_back(&layer);
        for (int depth = 0; const Layer* each : chain) {
            if (std::ranges::count(rows, each->id, &OutlineRow::id) == 0)
                rows.insert(lastWithin(each->group), {each->id, depth});
            ++depth;
        }
    };
    std::ranges::for_each(std::views::reverse(effect.layers), add);
    std::ranges::for_each(effect.groups, add);
    return rows;
}

void tidyGroups(Effect& effect) {
    std::vector<Layer> groups = effect.groups;
    std::erase_if(groups, [&](const Layer& group) {
        return std::ranges::none_of(effect.layers,
                                    [&](const Layer& layer) { return isWithin(layer, group.id, effect); });
    });
    effect.groups = std::move(groups);
    const std::vector<OutlineRow> rows = outlineOf(effect);
    std::ranges::sort(effect.layers, std::greater(),
                      [&](const Layer& layer) { return std::ranges::find(rows, layer.id, &OutlineRow::id); });
}

void checkGroups(const Effect& effect) {
    if (effect.groups.size() > limits::kGroups)
        throw Error("it has {} groups; the limit is {}", effect.groups.size(), limits::kGroups);
    forLayersAndGroups(effect, [&](const Layer& layer) {
        if (layer.group != 0 && findGroup(effect, layer.group) == nullptr)
            throw Error("\"{}\" is in the group with the id {}, and there is no such group", excerpt(layer.name),
                        layer.group);
        if (layer.isGroup && findLayerOrGroup(effect, layer.id) != &layer)
            throw Error("the group \"{}\" has the id {}, as another group or a layer does", excerpt(layer.name),
                        layer.id);
        if (std::ranges::count(groupsAround(layer, effect), &layer) > 0)
            throw Error("the group \"{}\" would lie inside itself", excerpt(layer.name));
    });
    for (const Layer& group : effect.groups) {
        if (groupsAround(group, effect).size() >= limits::kGroupDepth)
            throw Error("the group \"{}\" lies too deep; the limit is {} groups inside each other", excerpt(group.name),
                        limits::kGroupDepth);
    }
}

}  // namespace mote
