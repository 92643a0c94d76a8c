#include "editor/actions/command_palette.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

Outcome drawPalette(Editor& editor, CommandPalette& palette) {
    const int before = palette.highlighted;
    const bool typed = dialogField(palette.query, "Type a command, a property or a preset", -FLT_MIN,
                                   !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown());
    landmark("dialog");
    const std::vector<PaletteItem> items = paletteItems(editor, palette.query);
    const int moved =
        (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0) - (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0);
    palette.highlighted = typed ? 0 : std::clamp(before + moved, 0, std::max(0, static_cast<int>(items.size()) - 1));

    Outcome outcome;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGui::BeginChild("items", {0, std::min(px(330), ImGui::GetIO().DisplaySize.y * 0.6f)});
    for (int i = 0; const PaletteItem& item : items) {
        const std::string shortcut = item.command ? shortcutOf(*item.command) : "";
        const bool highlighted = i == palette.highlighted;
        if (listRow(std::to_string(i++), item.label, highlighted, theme::kText,
                    shortcut.empty() ? tr(item.kind) : shortcut))
            outcome = item.run;
        landmark("palette", item.id);
        if (highlighted && (typed || moved != 0)) ImGui::SetScrollHereY();
        if (highlighted && isEnterPressed()) outcome = item.run;
    }
    if (items.empty()) wrappedText("Nothing matches.", theme::kDim);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    const bool clickedAway =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsWindowAppearing() &&
        !ImGui::IsMouseHoveringRect(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize(), false);
    return clickedAway || ImGui::IsKeyPressed(ImGuiKey_Escape) ? Action() : outcome;
}

}  // namespace mote
