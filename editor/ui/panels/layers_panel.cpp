#include "editor/actions/layer_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr const char* kDragType = "layer";

void dragAndDrop(Editor& editor, const Layer& layer, std::size_t index) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kDragType, &layer.id, sizeof layer.id);
        text(layer.name);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDragType))
        moveLayer(editor, *static_cast<const int*>(payload->Data), index);
    ImGui::EndDragDropTarget();
}

void rowMenu(Editor& editor, const Layer& layer) {
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) editor.document().select(layer.id);
    ImGui::OpenPopupOnItemClick("menu");
    if (beginMenuPopup("menu")) {
        for (const std::string_view id : {"renameLayer", "duplicateLayer", "copyLayer", "pasteLayer", "deleteLayer"})
            commandMenuItem(editor, id);
        endMenuPopup();
    }
}

void switches(Editor& editor, const Layer& layer) {
    const bool solo = editor.tab().preview.soloLayer == layer.id;
    if (iconButton(fmt::format("layer.{}.solo", layer.name), icon::kSolo, solo ? theme::kAccent : theme::kDim))
        toggleSolo(editor, layer);
    tooltip(solo ? "Show all layers again" : "Show only this layer");
    ImGui::SameLine(0, 0);
    if (iconButton(fmt::format("layer.{}.visible", layer.name), layer.visible ? icon::kVisible : icon::kHidden,
                   theme::kDim))
        toggleVisible(editor, layer);
    tooltip(layer.visible ? "Hide" : "Show", "A hidden layer is not exported.");
}

void row(Editor& editor, Pictures& pictures, const Layer& layer, std::size_t index) {
    const IdScope scope(layer.id);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float icon = ImGui::GetFrameHeight();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, px(kLayerRow - 4));
    ImGui::SetNextItemAllowOverlap();
    if (ImGui::InvisibleButton("row", size)) editor.document().select(layer.id);
    landmark("layer", layer.name);
    const bool selected = editor.document().layer().id == layer.id;
    if (selected || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, selected ? theme::kField : theme::kRaised,
                                                  px(4));
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) renameLayer(editor);
    dragAndDrop(editor, layer, index);
    rowMenu(editor, layer);

    ImGui::SetCursorScreenPos(corner + ImVec2(px(2), px(2)));
    ImGui::Dummy({size.y - px(4), size.y - px(4)});
    if (ImGui::IsItemVisible()) pictures.layer(editor.tab(), layer);
    const bool plays = editor.tab().preview.soloLayer ? editor.tab().preview.soloLayer == layer.id : layer.visible;
    const ImU32 color = selected ? theme::kText : theme::kLabel;
    float nameLeft = size.y + px(6);
    if (!featuresOf(layer).empty() || parentOf(editor.document().effect(), layer) != nullptr) {
        drawClippedText(corner + ImVec2(nameLeft, (size.y - ImGui::GetTextLineHeight()) / 2), px(16), "◆",
                        theme::kExtension);
        nameLeft += px(17);
    }
    drawClippedName(corner + ImVec2(nameLeft, (size.y - ImGui::GetTextLineHeight()) / 2),
                    size.x - nameLeft - 2 * icon - px(4), layer.name, plays ? color : theme::kDim);
    ImGui::SetCursorScreenPos(corner + ImVec2(size.x - 2 * icon - px(2), std::floor((size.y - icon) / 2)));
    switches(editor, layer);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({1, size.y});
}

}  // namespace

void drawLayersPanel(Editor& editor, Pictures& pictures, PanelState& state) {
    ImGui::AlignTextToFramePadding();
    boldText("Layers");
    alignRight(3 * ImGui::GetFrameHeight() + px(4));
    commandIcon(editor, "addLayer", icon::kAdd);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "duplicateLayer", icon::kCopy);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "deleteLayer", icon::kDelete);

    ImGui::BeginChild("rows");
    // A copy, since a row may edit the list. The front layer is on top.
    const std::vector<Layer> layers = editor.document().effect().layers;
    for (std::size_t i = layers.size(); i-- > 0;) {
        row(editor, pictures, layers[i], i);
        if (layers[i].id == editor.document().layer().id) revealOnce(layers[i].id, state.layerInList);
    }
    ImGui::EndChild();
}

}  // namespace mote
