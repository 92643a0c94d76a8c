#include "core/model/text.h"
#include "editor/state/file_actions.h"
#include "editor/ui/command_widgets.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

bool beginMenu(const char* label, bool enabled = true) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
    const bool open = ImGui::BeginMenu(label, enabled);
    ImGui::PopStyleVar();
    if (!open) landmark("menu", label);
    return open;
}

// An empty id is a separator.
void items(Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) id.empty() ? ImGui::Separator() : commandMenuItem(editor, id);
}

void recentMenu(Editor& editor) {
    if (!beginMenu("Open recent", !editor.settings.recentFiles.empty())) return;
    std::optional<Path> chosen;
    for (const Path& path : editor.settings.recentFiles) {
        const IdScope scope(toText(path));
        if (ImGui::MenuItem(toText(path.filename()).c_str(), excerpt(toText(path.parent_path())).c_str()))
            chosen = path;
        landmark("recent", toText(path.filename()));
    }
    ImGui::EndMenu();
    if (chosen) openFile(editor, *chosen);
}

void scaleMenu(Editor& editor) {
    if (!beginMenu("Interface size")) return;
    for (const float scale : {0.f, 1.f, 1.25f, 1.5f, 2.f, 2.5f}) {
        const std::string label = scale == 0 ? "Follow the monitor" : fmt::format("{:.0f}%", scale * 100);
        if (ImGui::MenuItem(label.c_str(), nullptr, editor.settings.uiScale == scale)) editor.settings.uiScale = scale;
    }
    ImGui::EndMenu();
}

void menus(Editor& editor) {
    if (beginMenu("File")) {
        items(editor, {"new", "open"});
        recentMenu(editor);
        items(editor, {"", "save", "saveAs", "", "export", "exportAgain", "", "savePreset", "importPreset",
                       "exportPreset", "", "quit"});
        ImGui::EndMenu();
    }
    if (beginMenu("Edit")) {
        commandMenuItem(editor, "undo", "Undo " + lowercase(editor.document.history().undoLabel()));
        commandMenuItem(editor, "redo", "Redo " + lowercase(editor.document.history().redoLabel()));
        items(editor, {"", "copyLayer", "pasteLayer"});
        ImGui::EndMenu();
    }
    if (beginMenu("Layer")) {
        items(editor, {"addLayer", "importLayers", "duplicateLayer", "renameLayer", "deleteLayer", "", "chooseImage",
                       "extractTexture"});
        ImGui::EndMenu();
    }
    if (beginMenu("View")) {
        items(editor, {"play", "restart", "step", "stepBack", "", "fit", "actualSize", "zoomIn", "zoomOut", ""});
        scaleMenu(editor);
        ImGui::EndMenu();
    }
}

void drawTitle(const Document& document, float left, float right) {
    const std::string title = excerpt(document.title());
    const std::string_view mark = document.isModified() ? "  •  unsaved" : "";
    const float width = std::min(textWidth(title), right - left - textWidth(mark));
    const ImVec2 at(
        std::clamp((ImGui::GetWindowWidth() - width) / 2, left, std::max(left, right - width - textWidth(mark))),
        (ImGui::GetWindowHeight() - ImGui::GetTextLineHeight()) / 2);
    drawClippedText(at, width + 1, title, theme::kText);
    drawClippedText(at + ImVec2(width, 0), textWidth(mark) + 1, mark, theme::kAccent);
}

}  // namespace

void drawMenuBar(Editor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(11)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar(2);
    if (!shown) return;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
    ImGui::SetCursorPosX(px(12));
    menus(editor);
    ImGui::PopStyleVar();
    const float left = ImGui::GetCursorPosX() + px(12);

    const std::string exportLabel = fmt::format("{}  Export", icon::kExport);
    const float top = std::floor((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2);
    const float step = ImGui::GetFrameHeight() + px(4);
    const float exportLeft = ImGui::GetWindowWidth() - buttonWidth(exportLabel) - px(10);
    const float right = exportLeft - 2 * step - px(10);
    ImGui::SetCursorPos({right, top});
    commandIcon(editor, "undo", icon::kUndo);
    ImGui::SetCursorPos({right + step, top});
    commandIcon(editor, "redo", icon::kRedo);
    ImGui::SetCursorPos({exportLeft, top});
    const Command& exportCommand = commandWithId("export");
    if (button(exportLabel, Emphasis::Primary)) runCommand(editor, exportCommand);
    landmark("export");
    tooltip(exportCommand.label, {},
            fmt::format("{}; {} exports again", shortcutOf(exportCommand), shortcutOf(commandWithId("exportAgain"))));

    drawTitle(editor.document, left, right - px(12));
    ImGui::EndMainMenuBar();
}

}  // namespace mote
