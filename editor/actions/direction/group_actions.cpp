#include "editor/actions/direction/group_actions.h"

#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/transform/nearest_plain.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/shown_effect.h"

namespace mote {
namespace {

Vec2 groupOffsetsOf(const Layer& layer, const Effect& effect) {
    Vec2 sum;
    for (const Layer* group : groupsAround(layer, effect)) sum = sum + group->offset;
    return sum;
}

void moveInto(Effect& effect, Layer& layer, int group) {
    const float start = startOf(layer, effect);
    const Vec2 from = groupOffsetsOf(layer, effect);
    layer.group = group;
    layer.delay = std::max(0.f, tidied(layer.delay + start - startOf(layer, effect), 1e5));
    const Vec2 shift = parentOf(effect, layer) ? Vec2{} : from - groupOffsetsOf(layer, effect);
    changeWithKeys(layer, propertyWith(Setting::Offset),
                   [&](Numbers offset) { return Numbers{offset[0] + shift.x, offset[1] + shift.y}; });
}

// What a layer cannot take over from its group.
bool changesByUngrouping(const Layer& group, const Effect& effect) {
    const Extensions& own = group.particles.extensions;
    bool changes = own.travel.path.exists() || !own.tracks.empty() || !own.bindings.empty();
    forLayersAndGroups(effect, [&](const Layer& layer) {
        if (layer.group != group.id) return;
        const Extensions& more = layer.particles.extensions;
        const auto isOfGroups = [](const Binding& binding) { return propertyWith(binding.setting).ofGroups; };
        changes = changes || (more.travel.path.exists() && own.pose != Pose()) ||
                  (std::ranges::any_of(more.bindings, isOfGroups) && (own.pose != Pose() || group.offset != Vec2{}));
    });
    return changes;
}

const Layer* groupToDissolve(const Document& document) {
    const Layer& subject = document.subject();
    return subject.isGroup ? &subject : findLayerOrGroup(document.effect(), subject.group);
}

}  // namespace

std::vector<Layer> selectedLayers(const Document& document) {
    const std::vector<int> selection = document.selection();
    std::vector<Layer> layers;
    std::ranges::copy_if(document.effect().layers, std::back_inserter(layers),
                         [&](const Layer& layer) { return isWithinAny(layer, selection, document.effect()); });
    return layers;
}

void groupSelection(Editor& editor) {
    Effect effect = editor.document().effect();
    std::vector<int> ids = editor.document().selection();
    std::erase_if(ids, [&](int id) {
        return isInAnyGroup(*findLayerOrGroup(effect, id), editor.document().selection(), effect);
    });
    const Layer first = *findLayerOrGroup(effect, ids[0]);
    Layer group{.id = unusedLayerId(effect.layers, effect.groups),
                .name = unusedName(effect.groups, &Layer::name, tr("Group")),
                .offset = first.offset,
                .delay = first.delay,
                .group = first.group,
                .isGroup = true};
    for (const int id : ids) {
        Layer& member = *findLayerOrGroup(effect, id);
        moveInto(effect, member, group.group);
        if (parentOf(effect, member) != nullptr) continue;
        group.delay = std::min(group.delay, member.delay);
        // It turns about the place that its layers share, if they do.
        if (member.offset != group.offset || isDriven(member, propertyWith(Setting::Offset))) group.offset = {};
    }
    effect.groups.push_back(group);
    for (const int id : ids) moveInto(effect, *findLayerOrGroup(effect, id), group.id);
    tidyGroups(effect);
    editor.document().edit("Group", std::move(effect));
    editor.document().select(group.id);
}

bool canUngroup(const Editor& editor) { return groupToDissolve(editor.document()) != nullptr; }

void ungroup(Editor& editor) {
    const Layer group = *groupToDissolve(editor.document());
    Effect effect = editor.document().effect();
    if (changesByUngrouping(group, effect))
        editor.tell(tr("Without {}, its layers play differently: they cannot take over keys, bindings or a path",
                       excerpt(group.name)),
                    Severity::Warning);
    forLayersAndGroups(effect, [&](Layer& layer) {
        if (layer.group == group.id) takeOutOfGroup(layer, group, effect);
    });
    tidyGroups(effect);
    editor.document().select(editor.document().layer().id);
    editor.document().edit("Ungroup", std::move(effect));
}

void moveInList(Editor& editor, int id, int toId) {
    Effect effect = editor.document().effect();
    Layer* moved = findLayerOrGroup(effect, id);
    const Layer* to = findLayerOrGroup(effect, toId);
    if (moved == nullptr || to == nullptr || isWithin(*to, id, effect)) return;
    const auto within = [&](int outer) {
        return [&effect, outer](const Layer& layer) { return isWithin(layer, outer, effect); };
    };
    std::vector<Layer>& layers = effect.layers;
    const bool forward =
        to->isGroup || std::ranges::find_if(layers, within(id)) < std::ranges::find_if(layers, within(toId));
    const auto last = std::find_if(layers.rbegin(), layers.rend(), within(toId)).base();
    const auto gap = forward ? last : last - 1;
    moveInto(effect, *moved, to->isGroup ? toId : to->group);
    std::stable_partition(layers.begin(), gap, std::not_fn(within(id)));
    std::stable_partition(gap, layers.end(), within(id));
    tidyGroups(effect);
    editor.document().select(id);
    tryEdit(editor, [&] { editor.document().edit("Reorder layers", effect); });
}

void selectUpTo(Editor& editor, int id) {
    Document& document = editor.document();
    const std::vector<OutlineRow> rows = outlineOf(document.effect());
    const int subject = document.subject().id;
    const auto [first, last] =
        std::minmax({std::ranges::find(rows, subject, &OutlineRow::id), std::ranges::find(rows, id, &OutlineRow::id)});
    document.select(first->id);
    for (auto row = first + 1; row <= last; ++row) document.toggleSelected(row->id);
    document.focusOn(subject);
}

}  // namespace mote
