#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

struct Gesture {
    std::string_view what;
    std::string_view how;
};

constexpr auto kGestures = std::to_array<Gesture>({
    {"Move the emitter", "Drag on the stage"},
    {"Pan", "Right-drag"},
    {"Zoom", "Scroll"},
    {"Snap a drag", "Hold Ctrl"},
    {"Drag a number finely", "Hold Alt"},
    {"Move a pair together", "Hold Shift"},
    {"Nudge a number", "Arrow keys"},
    {"Play fast, play slowly", "Hold F, hold G"},
    {"Open the menus", "F10"},
    {"Loop a range", "Shift-drag the ruler"},
});

void line(std::string_view what, std::string_view keys) {
    const std::string how = keyNames(keys);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    drawClippedText(at, width - textWidth(how) - px(6), tr(what), theme::kLabel);
    drawClippedText(at + ImVec2(width - textWidth(how), 0), textWidth(how) + 1, how, theme::kText);
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
}

void sections(std::initializer_list<std::string_view> titles) {
    ImGui::TableNextColumn();
    for (const std::string_view title : titles) {
        heading(title);
        for (const Command& command : commands()) {
            if (command.section != title || command.shortcuts.empty()) continue;
            line(command.title(), shortcutOf(command));
            landmark("shortcut", command.id);
        }
    }
}

}  // namespace

Outcome drawShortcutList() {
    dialogTitle("List of shortcuts");
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
    ImGui::PushStyleVarX(ImGuiStyleVar_CellPadding, px(14));
    ImGui::PushFont(nullptr, theme::kSmallFontSize + 0.5f);
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - px(190)});
    ImGui::BeginChild("list", {0, 0}, ImGuiChildFlags_AutoResizeY);
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_SizingStretchSame)) {
        sections({"File", "Edit", "Folder"});
        sections({"Layer", "Playback"});
        sections({"View", "Game"});
        heading("Pointer");
        for (const Gesture& gesture : kGestures) line(gesture.what, tr(gesture.how));
        ImGui::EndTable();
    }
    ImGui::EndChild();
    ImGui::PopFont();
    ImGui::PopStyleVar(2);
    return answerButtons({{"Close"}});
}

}  // namespace mote
