#include "editor/actions/direction/direction_actions.h"

#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/timing.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/shown_effect.h"

namespace mote {
namespace {

constexpr float kShortestPhase = 0.05f;  // s

void tryToEdit(Editor& editor, std::string label, Effect effect) {
    tryEdit(editor, [&] { editor.document().edit(std::move(label), std::move(effect)); });
}

}  // namespace

void showSection(Editor& editor, std::string_view section) {
    editor.settings.page = Page::Effect;
    editor.sectionToShow = section;
}

void setDirection(Editor& editor, std::string label, Direction direction) {
    Effect effect = editor.document().effect();
    effect.direction = std::move(direction);
    tryToEdit(editor, std::move(label), std::move(effect));
}

void addPhase(Editor& editor) {
    Playback& playback = editor.playback();
    Direction direction = editor.document().effect().direction;
    const Timing timing = timingOf(editor.document().subject(), editor.document().effect());
    const bool emitsForAWhile = std::isfinite(timing.lastBirth) && timing.lastBirth > timing.start + kShortestPhase;
    Phase phase{unusedName(direction.phases, &Phase::trigger, "next"), std::max(0.f, timing.start),
                tidied(emitsForAWhile ? timing.lastBirth : timing.start + 1, 1e5)};
    if (const std::optional<FrameRange> loop = std::exchange(playback.loop, {})) {
        phase.from = tidied(static_cast<float>(loop->first) / playback.fps(), 1e5);
        phase.to = tidied(static_cast<float>(loop->last) / playback.fps(), 1e5);
    }
    const auto overlaps = [&](const Phase& other) { return other.from < phase.to && phase.from < other.to; };
    if (std::ranges::any_of(direction.phases, overlaps)) {
        phase.from = direction.phases.back().to;
        phase.to = phase.from + 1;
    }
    direction.phases.insert(std::ranges::upper_bound(direction.phases, phase.from, {}, &Phase::from), phase);
    setDirection(editor, "Add a phase", std::move(direction));
    editor.settings.showsTimeline = true;
    showSection(editor, "Phases and markers");
}

void changePhase(Editor& editor, std::size_t index, Phase phase) {
    Direction direction = editor.document().effect().direction;
    std::vector<Phase>& phases = direction.phases;
    const Phase& old = phases[index];
    const float earliest = index > 0 ? phases[index - 1].to : 0;
    const float latest = index + 1 < phases.size() ? phases[index + 1].from : limits::kMagnitude;
    if (phase.from != old.from && phase.to != old.to) {
        const float length = old.to - old.from;
        phase.from = std::max(earliest, std::min(phase.from, tidied(latest - length, 1e5)));
        phase.to = std::min(latest, tidied(phase.from + length, 1e5));
    } else if (phase.from != old.from) {
        phase.from = std::max(earliest, std::min(phase.from, phase.to - kShortestPhase));
    } else if (phase.to != old.to) {
        phase.to = std::min(latest, std::max(phase.to, phase.from + kShortestPhase));
    }
    phases[index] = std::move(phase);
    setDirection(editor, "Change a phase", std::move(direction));
}

void fireTrigger(Editor& editor) {
    editor.playback().endPhase();
    editor.playback().setPlaying(true);
}

void addMarker(Editor& editor) {
    Direction direction = editor.document().effect().direction;
    direction.markers.push_back(
        {unusedName(direction.markers, &Marker::name, "event"), tidied(editor.tab().playhead(), 1e5)});
    setDirection(editor, "Add a marker", std::move(direction));
    editor.settings.showsTimeline = true;
    showSection(editor, "Phases and markers");
}

void changeMarker(Editor& editor, std::size_t index, Marker marker) {
    Direction direction = editor.document().effect().direction;
    direction.markers[index] = std::move(marker);
    setDirection(editor, "Change a marker", std::move(direction));
}

void addParameter(Editor& editor, ValueKind kind) {
    // In the order of ValueKind.
    constexpr std::array kNames{"amount", "point", "color"};
    constexpr std::array kValues{Numbers{1}, Numbers{100, 100}, Numbers{1, 1, 1, 1}};
    Direction direction = editor.document().effect().direction;
    const auto index = static_cast<std::size_t>(kind);
    direction.parameters.push_back(
        {unusedName(direction.parameters, &EffectParameter::name, kNames.at(index)), kind, kValues.at(index)});
    setDirection(editor, "Add a parameter", std::move(direction));
    showSection(editor, "Parameters");
}

void bindProperty(Editor& editor, const Property& property, std::string parameter) {
    Effect effect = editor.document().effect();
    if (parameter.empty()) {
        std::vector<EffectParameter>& parameters = effect.direction.parameters;
        Numbers value = keyedPartOf(property.get(shownLayer(editor.tab(), editor.document().subject())));
        if (kindOf(property) == ValueKind::Color) value[3] = 1;
        parameter = unusedName(parameters, &EffectParameter::name, std::string(property.id));
        parameters.push_back({parameter, kindOf(property), value});
        editor.tell(tr("The game sets it as \"{}\". Rename that on the Effect page.", parameter));
    }
    for (const int id : editor.document().selection()) {
        Layer& layer = *findLayerOrGroup(effect, id);
        if (!canDrive(layer, property)) continue;
        stopDriving(layer, property);
        std::vector<Binding>& bindings = layer.particles.extensions.bindings;
        const Setting setting = property.keying.value().setting;
        bindings.insert(std::ranges::upper_bound(bindings, setting, {}, &Binding::setting), {setting, parameter});
    }
    tryToEdit(editor, tr("Bind {}", lowercase(tr(property.label))), std::move(effect));
}

void renameParameter(Editor& editor, const std::string& from, const std::string& to) {
    Effect effect = editor.document().effect();
    forLayersAndGroups(effect, [&](Layer& layer) {
        for (Binding& binding : layer.particles.extensions.bindings) {
            if (binding.parameter == from) binding.parameter = to;
        }
    });
    for (Variant& variant : effect.direction.variants) {
        if (const auto entry = variant.values.extract(from)) variant.values[to] = entry.mapped();
    }
    findNamed(effect.direction.parameters, from)->name = to;
    tryToEdit(editor, "Rename a parameter", std::move(effect));
}

void deleteParameter(Editor& editor, const std::string& name) {
    Effect effect = editor.document().effect();
    forLayersAndGroups(effect, [&](Layer& layer) {
        std::erase_if(layer.particles.extensions.bindings,
                      [&](const Binding& binding) { return binding.parameter == name; });
    });
    for (Variant& variant : effect.direction.variants) variant.values.erase(name);
    std::erase_if(effect.direction.parameters,
                  [&](const EffectParameter& parameter) { return parameter.name == name; });
    tryToEdit(editor, "Delete a parameter", std::move(effect));
}

void addVariant(Editor& editor) {
    Direction direction = editor.document().effect().direction;
    const std::string name = unusedName(direction.variants, &Variant::name, tr("Variant"));
    // So that it differs from the start.
    const float hueDeg =
        std::remainder(100 + (direction.variants.empty() ? 0 : direction.variants.back().hueDeg), 360.f);
    direction.variants.push_back({name, hueDeg});
    setDirection(editor, "Add a variant", std::move(direction));
    editor.tab().preview.variants.name = name;
    showSection(editor, "Variants");
}

void renameVariant(Editor& editor, const std::string& from, const std::string& to) {
    Direction direction = editor.document().effect().direction;
    findNamed(direction.variants, from)->name = to;
    setDirection(editor, "Rename a variant", std::move(direction));
    std::string& shown = editor.tab().preview.variants.name;
    if (shown == from && editor.tab().variant() == nullptr) shown = to;
}

}  // namespace mote
