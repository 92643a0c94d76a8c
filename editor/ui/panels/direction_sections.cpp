#include "editor/actions/direction/direction_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr NumberStyle kTime{.usual = {0, 5}, .allowed = {0, 3600}, .unit = unit::kSeconds};

float besideIcon(float width) { return width - ImGui::GetFrameHeight() - gap(); }

// At the end of a row.
bool removeButton(const std::string& id) {
    ImGui::SameLine(0, gap());
    const bool pressed = iconButton(id + ".remove", icon::kRemove, theme::kDim);
    tooltip("Remove this one");
    return pressed;
}

// A name that can be typed, in the place of a row's label. Returns the width that is left.
float nameAsLabel(const std::string& id, std::string& name, bool& renamed) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = beginRow("");
    const float label = ImGui::GetCursorScreenPos().x - corner.x;
    ImGui::SetCursorScreenPos(corner);
    renamed = nameField(id + ".name", name, label - gap());
    ImGui::SameLine(0, gap());
    return width;
}

bool valueFields(const std::string& id, ValueKind kind, Numbers& value, float width) {
    if (kind == ValueKind::Color) return colorSwatch(id, value, false, width);
    if (kind == ValueKind::Number)
        return numberField(id, value[0], {.usual = {0, std::max(10.f, 2 * std::abs(value[0]))}}, width);
    const bool changed = numberField(id + ".x", value[0], {.usual = {-500, 500}, .prefix = "x"}, halfOf(width));
    ImGui::SameLine(0, gap());
    return numberField(id + ".y", value[1], {.usual = {-500, 500}, .prefix = "y"}, halfOf(width)) || changed;
}

template <class Item>
void removeAt(Editor& editor, std::vector<Item> Direction::* items, std::size_t index, std::string label) {
    Direction direction = editor.document().effect().direction;
    (direction.*items).erase((direction.*items).begin() + static_cast<std::ptrdiff_t>(index));
    setDirection(editor, std::move(label), std::move(direction));
}

void phaseRows(Editor& editor, std::size_t index, Phase phase) {
    const std::string id = fmt::format("phase.{}", index);
    const IdScope scope(id);
    bool removed = false;
    bool changed =
        fieldRow("Loop until", "The name of the trigger that the game fires to end this phase.", [&](float width) {
            const bool renamed = nameField(id + ".trigger", phase.trigger, besideIcon(width));
            removed = removeButton(id);
            return renamed;
        });
    const float half = halfOf(besideIcon(beginRow("From, to", theme::kDim)));
    changed = numberField(id + ".from", phase.from, kTime, half) || changed;
    ImGui::SameLine(0, gap());
    changed = numberField(id + ".to", phase.to, kTime, half) || changed;
    changed = flagRow(id + ".finishesLap", "Finish the lap",
                      "After the trigger it plays on to its end. Otherwise it jumps there at once.", phase.finishesLap,
                      theme::kDim) ||
              changed;
    if (changed) changePhase(editor, index, phase);
    if (removed) removeAt(editor, &Direction::phases, index, "Remove a phase");
}

void markerRow(Editor& editor, std::size_t index, Marker marker) {
    const std::string id = fmt::format("marker.{}", index);
    bool removed = false;
    const bool changed =
        fieldRow("Marker", "The game gets an event of this name when the timeline passes it.", [&](float width) {
            const bool renamed = nameField(id + ".name", marker.name, halfOf(besideIcon(width)));
            ImGui::SameLine(0, gap());
            const bool moved = numberField(id + ".time", marker.time, kTime, halfOf(besideIcon(width)));
            removed = removeButton(id);
            return renamed || moved;
        });
    if (changed) changeMarker(editor, index, marker);
    if (removed) removeAt(editor, &Direction::markers, index, "Remove a marker");
}

void phasesAndMarkers(Editor& editor) {
    const Direction direction = editor.document().effect().direction;
    for (std::size_t i = 0; i < direction.phases.size(); ++i) phaseRows(editor, i, direction.phases[i]);
    for (std::size_t i = 0; i < direction.markers.size(); ++i) markerRow(editor, i, direction.markers[i]);
    const float half = halfOf(ImGui::GetContentRegionAvail().x);
    commandButton(editor, "addPhase", fmt::format("{} {}", icon::kAdd, tr("Phase")), half);
    ImGui::SameLine(0, gap());
    commandButton(editor, "addMarker", fmt::format("{} {}", icon::kAdd, tr("Marker")), half);
}

void parameters(Editor& editor) {
    Direction direction = editor.document().effect().direction;
    for (std::size_t i = 0; i < direction.parameters.size(); ++i) {
        EffectParameter& parameter = direction.parameters[i];
        const std::string id = fmt::format("parameter.{}", i);
        std::string name = parameter.name;
        bool renamed = false;
        if (valueFields(id, parameter.kind, parameter.value, besideIcon(nameAsLabel(id, name, renamed))))
            setDirection(editor, "Change a parameter", direction);
        if (renamed) renameParameter(editor, parameter.name, name);
        if (removeButton(id)) deleteParameter(editor, name);
    }
    const float third = std::floor((ImGui::GetContentRegionAvail().x - 2 * gap()) / 3);
    for (const auto& [kind, label] :
         {std::pair(ValueKind::Number, "Number"), {ValueKind::Point, "Point"}, {ValueKind::Color, "Colour"}}) {
        if (kind != ValueKind::Number) ImGui::SameLine(0, gap());
        if (button(fmt::format("{} {}", icon::kAdd, tr(label)), Emphasis::Plain, third)) addParameter(editor, kind);
        landmark("addParameter", label);
        tooltip("Add a parameter", "A value that the game can set. Right-click a property to bind it to one.");
    }
}

// Those of the parameters show only for the variant that is on the stage.
void variantRows(Editor& editor, std::size_t index, Direction direction) {
    Variant& variant = direction.variants[index];
    const std::string id = fmt::format("variant.{}", index);
    const IdScope scope(id);
    std::string name = variant.name;
    bool renamed = false;
    bool changed =
        numberField(id + ".hue", variant.hueDeg, {.usual = {-180, 180}, .allowed = {-360, 360}, .unit = unit::kDegrees},
                    besideIcon(nameAsLabel(id, name, renamed)));
    tooltip("Hue", "Turns every colour around the colour wheel. A coloured texture stays as it is.");
    const bool removed = removeButton(id);
    for (const EffectParameter& parameter : direction.parameters) {
        if (editor.tab().preview.variants.name != variant.name) break;
        const IdScope parameterScope(parameter.name);
        const bool isOwn = variant.values.contains(parameter.name);
        Numbers value = isOwn ? variant.values[parameter.name] : parameter.value;
        if (valueFields(id + '.' + parameter.name, parameter.kind, value,
                        besideIcon(beginRow(parameter.name, theme::kDim)))) {
            variant.values[parameter.name] = value;
            changed = true;
        }
        if (!isOwn) continue;
        ImGui::SameLine(0, gap());
        if (iconButton("reset", icon::kReset, theme::kAccent)) changed = variant.values.erase(parameter.name) > 0;
        tooltip("Use the original's value");
    }
    if (changed) {
        editor.tab().preview.variants.name = variant.name;
        setDirection(editor, "Change a variant", direction);
    }
    if (renamed) renameVariant(editor, variant.name, name);
    if (removed) removeAt(editor, &Direction::variants, index, "Remove a variant");
}

void variants(Editor& editor) {
    const auto all = [&]() -> const std::vector<Variant>& { return editor.document().effect().direction.variants; };
    if (!all().empty()) {
        variantChooser(editor.document().effect(), editor.tab().preview.variants.name, nullptr,
                       besideIcon(beginRow("On the stage")));
        ImGui::SameLine(0, gap());
        commandIcon(editor, "allVariants", icon::kCompare);
    }
    for (std::size_t i = 0; i < all().size(); ++i) variantRows(editor, i, editor.document().effect().direction);
    commandButton(editor, "addVariant", fmt::format("{} {}", icon::kAdd, tr("Variant")),
                  ImGui::GetContentRegionAvail().x);
}

}  // namespace

bool variantChooser(const Effect& effect, std::string& name, bool* all, float width) {
    const std::vector<Variant>& variants = effect.direction.variants;
    const bool showsAll = all != nullptr && *all;
    const std::string one = findNamed(variants, name) ? name : tr("Original");
    if (!beginDropDown("variant", showsAll ? tr("All variants") : one, width)) return false;
    bool changed = false;
    const auto item = [&](const std::string& label, const std::string& itsName, bool isAll) {
        const IdScope scope(isAll ? "" : "." + itsName);
        const bool chosen = listRow("item", label, isAll ? showsAll : !showsAll && label == one, theme::kText);
        landmark("variant", label);
        if (!chosen) return;
        name = itsName;
        if (all) *all = isAll;
        changed = true;
        ImGui::CloseCurrentPopup();
    };
    item(tr("Original"), "", false);
    for (const Variant& variant : variants) item(variant.name, variant.name, false);
    if (all) item(tr("All variants"), "", true);
    ImGui::EndCombo();
    return changed;
}

void drawDirectionSections(Editor& editor) {
    const std::string_view wanted = std::exchange(editor.sectionToShow, {});
    for (const auto& [title, draw] :
         {std::pair("Phases and markers", &phasesAndMarkers), {"Parameters", &parameters}, {"Variants", &variants}}) {
        if (wanted == title) editor.settings.foldedSections.erase(title);
        if (section(title, editor.settings.foldedSections)) draw(editor);
        if (wanted == title) ImGui::SetScrollHereY();
    }
}

}  // namespace mote
