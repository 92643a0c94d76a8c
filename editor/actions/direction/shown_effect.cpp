#include "editor/actions/direction/shown_effect.h"

#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

// Only the numbers that changed, so that a new value leaves each layer its own variance.
Value following(Value own, const Property& property, const Value& before, const Value& after) {
    std::vector<double> numbers = numbersOf(own);
    if (numbers.empty()) return after;
    const std::vector<double> from = numbersOf(before);
    const std::vector<double> to = numbersOf(after);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (from[i] == to[i]) continue;
        numbers[i] = property.withOthers == WithOthers::Same
                         ? to[i]
                         : std::max(property.allowed.min, tidied(numbers[i] + to[i] - from[i], 1e5));
    }
    assignNumbers(own, numbers);
    return own;
}

void spreadToSelection(const std::vector<int>& selection, const Effect& before, Effect& changed) {
    const Layer& was = *findLayerOrGroup(before, selection[0]);
    const Layer is = *findLayerOrGroup(changed, selection[0]);
    for (const Property& property : selection.size() > 1 ? properties() : std::span<const Property>()) {
        if (property.withOthers == WithOthers::Alone || property.get(was) == property.get(is)) continue;
        for (const int id : selection) {
            Layer& layer = *findLayerOrGroup(changed, id);
            const Value own = property.get(*findLayerOrGroup(before, id));
            // What lies in a selected group moves with that.
            if (property.withOthers == WithOthers::Shift && isInAnyGroup(layer, selection, before)) {
                property.set(layer, own);
            } else if (id != is.id && property.appliesTo(layer)) {
                property.set(layer, following(own, property, property.get(was), property.get(is)));
            }
        }
    }
}

void setParameter(const Tab& tab, Direction& direction, const Binding& binding, const Numbers& shown) {
    EffectParameter& parameter = *findNamed(direction.parameters, binding.parameter);
    Variant* variant = findNamed(direction.variants, tab.preview.variants.name);
    Numbers& value =
        variant ? variant->values.try_emplace(parameter.name, parameter.value).first->second : parameter.value;
    for (std::size_t i = 0; binding.factor != 0 && i < 3; ++i) value[i] = shown[i] / binding.factor;
}

}  // namespace

float localPlayhead(const Tab& tab, const Layer& layer) {
    return tidied(tab.playhead() - startOf(layer, tab.document.effect()), 1e5);
}

Layer shownLayer(const Tab& tab, const Layer& stored) {
    Layer layer = atTime(stored, stored.particles.extensions.tracks.empty() ? 0 : localPlayhead(tab, stored));
    const Variant* variant = tab.variant();
    for (const Binding& binding : layer.particles.extensions.bindings) {
        if (variant == nullptr || !variant->values.contains(binding.parameter)) continue;
        const Property& property = propertyWith(binding.setting);
        property.set(layer, boundValue(layer, binding, variant->values.at(binding.parameter)));
    }
    return layer;
}

Effect shownEffect(const Tab& tab) {
    Effect effect = tab.document.effect();
    forLayersAndGroups(effect, [&](Layer& layer) { layer = shownLayer(tab, layer); });
    return effect;
}

void editShown(Editor& editor, std::string label, Effect changed) {
    Tab& tab = editor.tab();
    const Effect before = shownEffect(tab);
    spreadToSelection(tab.document.selection(), before, changed);
    forLayersAndGroups(changed, [&](Layer& layer) {
        const Layer* was = findLayerOrGroup(before, layer.id);
        for (const Property& property : was ? properties() : std::span<const Property>()) {
            if (!isDriven(layer, property)) continue;
            const Numbers value = keyedPartOf(property.get(layer));
            const Numbers old = keyedPartOf(property.get(*was));
            if (!canDrive(layer, property) && property.appliesTo(layer)) {
                stopDriving(layer, property);
            } else if (const Binding* binding = bindingOf(layer, property)) {
                if (!std::equal(value.begin(), value.begin() + 3, old.begin()))
                    setParameter(tab, changed.direction, *binding, value);
            } else if (value != old) {
                holdPlayhead(tab);
                setKey(layer, property, localPlayhead(tab, *was), value);
            }
        }
    });
    tab.document.edit(std::move(label), std::move(changed));
}

void editShownSubject(Editor& editor, std::string label, Layer changed) {
    Effect effect = shownEffect(editor.tab());
    Layer& subject = *findLayerOrGroup(effect, changed.id);
    subject = std::move(changed);
    editShown(editor, std::move(label), std::move(effect));
}

void tryEdit(Editor& editor, const Action& edit) {
    try {
        edit();
    } catch (const Error& error) {
        editor.tell(tr("That cannot be done: {}.", error.what()), Severity::Warning);
    }
}

void holdPlayhead(Tab& tab) {
    if (!tab.playback.isPlaying()) return;
    tab.playback.setPlaying(false);
    tab.playback.scrubTo(tab.playback.frameAt(tab.playhead()));
}

}  // namespace mote
