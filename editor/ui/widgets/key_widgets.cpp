#include "editor/ui/widgets/key_widgets.h"

#include "core/model/direction/keying.h"
#include "editor/actions/direction/direction_actions.h"
#include "editor/actions/direction/key_actions.h"
#include "editor/actions/direction/shown_effect.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

bool hasKeyHere(const Editor& editor, const Property& property) {
    const Layer& subject = editor.document().subject();
    const Track* track = trackOf(subject, property);
    return track != nullptr && !editor.playback().isPlaying() &&
           keyAt(*track, localPlayhead(editor.tab(), subject)) != nullptr;
}

void parameterItems(Editor& editor, const Property& property) {
    const Binding* binding = bindingOf(editor.document().subject(), property);
    const std::string bound = binding ? binding->parameter : "";
    std::optional<std::string> chosen;
    for (const EffectParameter& parameter : editor.document().effect().direction.parameters) {
        if (parameter.kind != kindOf(property)) continue;
        const IdScope scope(parameter.name);
        if (listRow("parameter", tr("Bind to \"{}\"", parameter.name), parameter.name == bound, theme::kText))
            chosen = parameter.name;
        landmark(property.id, "bindTo." + parameter.name);
    }
    if (menuItem("Let the game set it, as a new parameter")) chosen = "";
    landmark(property.id, "bind");
    if (!chosen) return;
    bindProperty(editor, property, *chosen);
    ImGui::CloseCurrentPopup();
}

}  // namespace

std::string_view keyReachOf(const Property& property) {
    if (!property.keying) return "";
    return property.keying->reachesLiving ? "A key reaches the particles that are alive too."
                                          : "A key reaches only the particles that are born from then on.";
}

bool keyDiamond(Editor& editor, const Property& property) {
    const Layer& subject = editor.document().subject();
    if (!canDrive(subject, property) || bindingOf(subject, property) != nullptr) return false;
    const bool keyed = trackOf(subject, property) != nullptr;
    const bool here = hasKeyHere(editor, property);
    const ImVec2 row = ImGui::GetCursorScreenPos();
    const ImVec2 size(px(12), ImGui::GetFrameHeight());
    const ImVec2 corner = row - ImVec2(size.x, 0);
    const bool pointed = ImGui::IsWindowHovered() &&
                         ImGui::IsMouseHoveringRect(corner, row + ImVec2(ImGui::GetContentRegionAvail().x, size.y));
    ImGui::SetCursorScreenPos(corner);
    const bool pressed = ImGui::InvisibleButton("key", size);
    landmark(property.id, "key");
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    tooltip(here ? "Remove this key" : "Set a key here", keyReachOf(property),
            "Once it has a key, changing it at another time sets another.");
    if (keyed || pointed || lit)
        drawDiamond(corner + size / 2, px(4) * 1.1f, keyed || lit ? theme::kAccent : theme::kDim, here);
    ImGui::SetCursorScreenPos(row);
    if (pressed) toggleKey(editor, property);
    return keyed || pointed || lit;
}

void driverMenuItems(Editor& editor, const Property& property) {
    if (!canDrive(editor.document().subject(), property)) return;
    ImGui::Separator();
    if (menuItem(hasKeyHere(editor, property) ? "Remove this key" : "Set a key here")) toggleKey(editor, property);
    if (trackOf(editor.document().subject(), property) != nullptr) {
        if (menuItem("Remove all its keys")) makeSteady(editor, property);
        landmark(property.id, "steady");
    }
    parameterItems(editor, property);
}

void bindingRow(Editor& editor, const Property& property) {
    const Binding* found = bindingOf(editor.document().subject(), property);
    if (found == nullptr) return;
    Binding binding = *found;
    bool unbinds = false;
    const bool changed = fieldRow(
        "Set by", "The property is this parameter times the factor. Editing it changes the parameter.",
        [&](float width) {
            const float half = halfOf(width);
            drawClippedName(ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding, half - px(8),
                            binding.parameter, theme::kPhase);
            ImGui::Dummy({half, ImGui::GetFrameHeight()});
            ImGui::SameLine(0, gap());
            const bool edited =
                numberField(fmt::format("{}.factor", property.id), binding.factor,
                            {.usual = {0, 2}, .unit = unit::kFactor}, half - ImGui::GetFrameHeight() - gap());
            ImGui::SameLine(0, gap());
            unbinds = iconButton(fmt::format("{}.unbind", property.id), icon::kRemove, theme::kDim);
            return edited;
        },
        theme::kDim);
    if (unbinds) makeSteady(editor, property);
    if (!changed) return;
    Layer layer = editor.document().subject();
    *std::ranges::find(layer.particles.extensions.bindings, binding.setting, &Binding::setting) = binding;
    editor.document().editLayer("Change the factor", std::move(layer));
}

}  // namespace mote
