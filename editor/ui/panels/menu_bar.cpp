#include <imgui_internal.h>
#include "core/base/text.h"
#include "editor/actions/file_actions.h"
#include "editor/state/languages.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

bool beginMenu(const char* label, bool enabled = true) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
    const bool open = ImGui::BeginMenu(tr(label).c_str(), enabled);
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
        if (menuItem(label, "", editor.settings.uiScale == scale)) editor.settings.uiScale = scale;
    }
    ImGui::EndMenu();
}

void languageMenu(Editor& editor) {
    if (!beginMenu("Language")) return;
    if (menuItem("Follow the system", "", editor.settings.language.empty())) editor.settings.language.clear();
    for (const Language& language : languages()) {
        if (menuItem(language.name, "", editor.settings.language == language.id))
            editor.settings.language = language.id;
        landmark("language", language.id);
    }
    ImGui::EndMenu();
}

// F10 opens the first menu. ImGui closes a menu on Left or Right, unless that leads to a submenu; this then opens the
// next.
void takeMenuKeys(PanelState& state) {
    constexpr std::array kTitles{"File", "Edit", "Layer", "Direct", "Playback", "View", "Game", "Help"};
    constexpr int kCount = kTitles.size();
    const auto titleAt = [&](int index) { return tr(kTitles.at(static_cast<std::size_t>((index + kCount) % kCount))); };
    const int open = ImGui::GetCurrentContext()->OpenPopupStack.Size;
    if (ImGui::IsKeyPressed(ImGuiKey_F10, false)) ImGui::OpenPopup(titleAt(0).c_str());
    if (state.nextMenu && open == 0) ImGui::OpenPopup(titleAt(*state.nextMenu).c_str());
    if (open != 1 || ImGui::GetFrameCount() > state.nextMenuUntilFrame) state.nextMenu.reset();
    const int step =
        (ImGui::IsKeyPressed(ImGuiKey_RightArrow) ? 1 : 0) - (ImGui::IsKeyPressed(ImGuiKey_LeftArrow) ? 1 : 0);
    for (int index = 0; step != 0 && open == 1 && index < kCount; ++index) {
        if (!ImGui::IsPopupOpen(titleAt(index).c_str())) continue;
        state.nextMenu = index + step;
        state.nextMenuUntilFrame = ImGui::GetFrameCount() + 3;
    }
}

void menus(Editor& editor) {
    if (beginMenu("File")) {
        items(editor, {"new", "open", "openFolder"});
        recentMenu(editor);
        if (isEncodingInDoubt(editor)) commandMenuItem(editor, "chooseEncoding");
        items(editor, {"", "save", "saveAs", "showInFolder", "", "export", "exportAgain", "flipbook", "exportPage", "",
                       "savePreset", "importPreset", "exportPreset", "", "close", "quit"});
        ImGui::EndMenu();
    }
    if (beginMenu("Edit")) {
        const History& history = editor.document().history();
        commandMenuItem(editor, "undo", tr("Undo {}", lowercase(tr(history.undoLabel()))));
        commandMenuItem(editor, "redo", tr("Redo {}", lowercase(tr(history.redoLabel()))));
        items(editor, {"history", "undoBatch", "", "copyLayer", "pasteLayer", "", "adjust", "findProperty"});
        ImGui::EndMenu();
    }
    if (beginMenu("Layer")) {
        items(editor, {"addLayer", "importLayers", "duplicateLayer", "renameLayer", "deleteLayer", "", "group",
                       "ungroup", "", "hideLayer", "soloLayer", "nextLayer", "", "chooseImage", "reload", "trimTexture",
                       "padTexture", "halveTexture", "extractTexture"});
        ImGui::EndMenu();
    }
    if (beginMenu("Direct")) {
        items(editor,
              {"drawTravel", "drawSpawnPath", "drawBorder", "", "breakUpText", "breakUpImage", "", "previousKey",
               "nextKey", "", "addPhase", "fire", "addMarker", "", "addParameter", "addVariant", "allVariants"});
        ImGui::EndMenu();
    }
    if (beginMenu("Playback")) {
        items(editor, {"play", "restart", "step", "stepBack", "slower", "faster", "", "loop", "loopFrom", "loopTo", "",
                       "lockSeed", "reroll", "", "followMouse"});
        ImGui::EndMenu();
    }
    if (beginMenu("View")) {
        items(editor, {"fit", "actualSize", "zoomIn", "zoomOut", "", "timeline", "handles", "overdraw", "compare",
                       "ranges", "", "dark", "light", "checker", "grid", "backdrop", ""});
        scaleMenu(editor);
        languageMenu(editor);
        ImGui::EndMenu();
    }
    if (beginMenu("Game")) {
        for (const EngineProfile& engine : engineProfiles()) commandMenuItem(editor, previewCommandId(engine.target));
        items(editor, {"", "sideBySide", "rehearse", "longFrame", "", "reduce", "fixAll"});
        ImGui::EndMenu();
    }
    if (beginMenu("Help")) {
        items(editor, {"palette", "shortcuts"});
        ImGui::EndMenu();
    }
}

}  // namespace

void drawMenuBar(Editor& editor, PanelState& state) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(11)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar(2);
    if (!shown) return;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
    ImGui::SetCursorPosX(px(12));
    if (editor.dialogs.empty()) takeMenuKeys(state);
    menus(editor);
    ImGui::PopStyleVar();
    const float left = ImGui::GetCursorPosX() + px(12);

    const std::string exportLabel = fmt::format("{}  {}", icon::kExport, tr("Export"));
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
    ImGui::BeginDisabled(!exportCommand.isEnabled(editor));
    if (button(exportLabel, Emphasis::Primary)) runCommand(editor, exportCommand);
    ImGui::EndDisabled();
    landmark("export");
    tooltip(exportCommand.label, {},
            tr("{}; {} exports again", shortcutOf(exportCommand), shortcutOf(commandWithId("exportAgain"))));

    drawTabStrip(editor, left, right - px(12));
    ImGui::EndMainMenuBar();
}

}  // namespace mote
