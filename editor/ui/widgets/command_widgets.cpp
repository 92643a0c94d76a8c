#include "editor/ui/widgets/command_widgets.h"

#include <imgui_internal.h>

namespace mote {
namespace {

ImGuiKeyChord chordOf(std::string_view shortcut) {
    static const std::map<std::string_view, ImGuiKey> kKeys = [] {
        std::map<std::string_view, ImGuiKey> keys;
        for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_NamedKey_END; ++key) {
            keys.emplace(ImGui::GetKeyName(static_cast<ImGuiKey>(key)), static_cast<ImGuiKey>(key));
        }
        return keys;
    }();
    ImGuiKeyChord chord = kKeys.at(shortcut.substr(shortcut.rfind('+') + 1));
    if (shortcut.find("Ctrl+") != std::string_view::npos) chord |= ImGuiMod_Ctrl;
    if (shortcut.find("Shift+") != std::string_view::npos) chord |= ImGuiMod_Shift;
    return chord;
}

bool isPressed(ImGuiKeyChord chord, bool repeats) {
    const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
    return ImGui::IsKeyPressed(key, repeats) && ImGui::GetIO().KeyMods == (chord & ImGuiMod_Mask_);
}

// A text field has its own use for plain keys, and for undo and the clipboard.
bool worksWhileTyping(std::string_view shortcut) {
    if (shortcut.size() == 2 && shortcut.starts_with('F')) return true;
    return shortcut.starts_with("Ctrl+") && std::string_view("ACVXYZ").find(shortcut.back()) == std::string_view::npos;
}

}  // namespace

std::string shortcutOf(const Command& command) {
    static const std::map<std::string_view, std::string_view> kSymbols{
        {"Comma", ","}, {"Period", "."}, {"Equal", "+"}, {"Minus", "−"}, {"LeftBracket", "["}, {"RightBracket", "]"}};
    if (command.shortcuts.empty()) return "";
    const auto symbol = kSymbols.find(command.shortcuts[0]);
    return keyNames(symbol == kSymbols.end() ? command.shortcuts[0] : symbol->second);
}

void commandMenuItem(Editor& editor, std::string_view id, std::string_view label) {
    const Command& command = commandWithId(id);
    const std::string shown = fmt::format("{}###{}", label.empty() ? command.title() : label, id);
    if (ImGui::MenuItem(shown.c_str(), shortcutOf(command).c_str(), command.isChecked(editor),
                        command.isEnabled(editor)))
        runCommand(editor, command);
    landmark("menu", id);
}

void commandIcon(Editor& editor, std::string_view id, const char* glyph) {
    const Command& command = commandWithId(id);
    ImGui::BeginDisabled(!command.isEnabled(editor));
    const bool pressed = iconButton(id, glyph, command.isChecked(editor) ? theme::kAccent : theme::kLabel);
    ImGui::EndDisabled();
    tooltip(command.title(), {}, shortcutOf(command));
    if (pressed) runCommand(editor, command);
}

void commandButton(Editor& editor, std::string_view id, std::string_view label, float width, Emphasis emphasis) {
    const Command& command = commandWithId(id);
    ImGui::BeginDisabled(!command.isEnabled(editor));
    const bool pressed = button(label, emphasis, width);
    ImGui::EndDisabled();
    landmark(id);
    tooltip(command.title(), {}, shortcutOf(command));
    if (pressed) runCommand(editor, command);
}

const Command* pressedCommand(bool inMenu) {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (ImGui::IsAnyItemActive() && !typing && ImGui::IsAnyMouseDown()) return nullptr;
    for (const Command& command : commands()) {
        for (const std::string_view shortcut : command.shortcuts) {
            if (typing && !worksWhileTyping(shortcut)) continue;
            if (inMenu && !shortcut.starts_with("Ctrl+")) continue;
            if (!isPressed(chordOf(shortcut), command.repeats)) continue;
            ImGui::ClearActiveID();
            return &command;
        }
    }
    return nullptr;
}

}  // namespace mote
