#include "core/model/direction/groups.h"
#include "editor/actions/direction/group_actions.h"
#include "editor/actions/layer_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr const char* kDragType = "layer";

void dragAndDrop(Editor& editor, const Layer& layer) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kDragType, &layer.id, sizeof layer.id);
        text(layer.name);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDragType))
        moveInList(editor, *static_cast<const int*>(payload->Data), layer.id);
    ImGui::EndDragDropTarget();
}

void rowMenu(Editor& editor, const Layer& layer) {
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) editor.document().focusOn(layer.id);
    ImGui::OpenPopupOnItemClick("menu");
    if (beginMenuPopup("menu")) {
        for (const std::string_view id :
             {"renameLayer", "duplicateLayer", "copyLayer", "pasteLayer", "group", "ungroup", "deleteLayer"})
            commandMenuItem(editor, id);
        endMenuPopup();
    }
}

void switches(Editor& editor, const Layer& layer) {
    const bool shown = isShown(layer, editor.document().effect());
    const bool solo = editor.tab().preview.soloLayer == layer.id;
    if (iconButton(fmt::format("layer.{}.solo", layer.name), icon::kSolo, solo ? theme::kAccent : theme::kDim))
        toggleSolo(editor, layer);
    tooltip(solo ? "Show all layers again" : "Show only this layer");
    ImGui::SameLine(0, 0);
    if (iconButton(fmt::format("layer.{}.visible", layer.name), shown ? icon::kVisible : icon::kHidden, theme::kDim))
        toggleVisible(editor, layer.id);
    tooltip(shown ? "Hide" : "Show", "A hidden layer is not exported.");
}

void row(Editor& editor, Pictures& pictures, const Layer& layer, int depth) {
    const IdScope scope(layer.id);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float icon = ImGui::GetFrameHeight();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, px((layer.isGroup ? kGroupRow : kLayerRow) - 4));
    ImGui::SetNextItemAllowOverlap();
    if (ImGui::InvisibleButton("row", size)) selectByClick(editor, layer.id);
    landmark("layer", layer.name);
    const bool selected = editor.document().isSelected(layer.id);
    if (selected || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, selected ? theme::kField : theme::kRaised,
                                                  px(4));
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && ImGui::GetIO().KeyMods == 0)
        renameLayer(editor);
    dragAndDrop(editor, layer);
    rowMenu(editor, layer);

    const Effect& effect = editor.document().effect();
    const std::optional<int> solo = editor.tab().preview.soloLayer;
    const float textTop = (size.y - ImGui::GetTextLineHeight()) / 2;
    float left = px(2 + 10 * static_cast<float>(depth));
    if (layer.isGroup) {
        std::set<int>& folded = editor.tab().widgets.foldedGroups;
        ImGui::SetCursorScreenPos(corner + ImVec2(left, std::floor((size.y - icon) / 2)));
        if (iconButton(fmt::format("layer.{}.fold", layer.name),
                       folded.contains(layer.id) ? icon::kCollapsed : icon::kExpanded) &&
            folded.erase(layer.id) == 0)
            folded.insert(layer.id);
        tooltip("Fold or unfold the group");
        left += px(26);
    } else {
        ImGui::SetCursorScreenPos(corner + ImVec2(left, px(2)));
        ImGui::Dummy({size.y - px(4), size.y - px(4)});
        if (ImGui::IsItemVisible()) pictures.layer(editor.tab(), layer);
        left += size.y + px(4);
    }
    if (!layer.isGroup && ImGui::IsItemVisible() && isExtended(layer, effect)) {
        drawClippedText(corner + ImVec2(left, textTop), px(16), "◆", theme::kExtension);
        left += px(17);
    }
    const bool plays = solo ? isWithin(layer, *solo, effect) : isShown(layer, effect);
    const ImU32 color = selected ? theme::kText : theme::kLabel;
    ImGui::PushFont(layer.isGroup ? theme::boldFont() : nullptr, 0);
    drawClippedName(corner + ImVec2(left, textTop), size.x - left - 2 * icon - px(4), layer.name,
                    plays ? color : theme::kDim);
    ImGui::PopFont();
    ImGui::SetCursorScreenPos(corner + ImVec2(size.x - 2 * icon - px(2), std::floor((size.y - icon) / 2)));
    if (findLayerOrGroup(effect, layer.id) != nullptr) switches(editor, layer);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({1, size.y});
}

}  // namespace

void selectByClick(Editor& editor, int id) {
    editor.tab().widgets.selectedKeys.clear();
    if (ImGui::GetIO().KeyShift) {
        selectUpTo(editor, id);
    } else {
        ImGui::GetIO().KeyCtrl ? editor.document().toggleSelected(id) : editor.document().select(id);
    }
}

void drawLayersPanel(Editor& editor, Pictures& pictures, PanelState& state) {
    ImGui::AlignTextToFramePadding();
    boldText("Layers");
    const bool offersGroup = editor.document().effect().layers.size() > 1;
    alignRight((offersGroup ? 4.f : 3.f) * (ImGui::GetFrameHeight() + px(2)) - px(2));
    if (offersGroup) {
        commandIcon(editor, "group", icon::kGroup);
        ImGui::SameLine(0, px(2));
    }
    commandIcon(editor, "addLayer", icon::kAdd);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "duplicateLayer", icon::kCopy);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "deleteLayer", icon::kDelete);

    ImGui::BeginChild("rows");
    // A copy, since a row may edit the list. The front layer is on top.
    const Effect effect = editor.document().effect();
    for (const auto [id, depth] : editor.tab().listedRows()) {
        row(editor, pictures, *findLayerOrGroup(effect, id), depth);
        if (id == editor.document().subject().id) revealOnce(id, state.layerInList);
    }
    ImGui::EndChild();
}

}  // namespace mote
