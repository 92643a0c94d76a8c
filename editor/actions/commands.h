#pragma once

#include <span>

#include "editor/state/editor.h"

namespace mote {

// Something the artist can ask for. Menus, buttons, shortcuts and the palette all go through these.
struct Command {
    std::string id;
    std::string_view label;                   // with {} for the subject, if it has one
    std::vector<std::string_view> shortcuts;  // such as "Ctrl+Shift+E"; the first is the one shown
    std::function<void(Editor&)> run;
    bool (*enabledWhen)(const Editor&) = nullptr;      // always, if null
    std::function<bool(const Editor&)> checkedWhen{};  // of a switch
    bool repeats = false;                              // while its key is held
    bool needsEffect = true;                           // it is disabled while the folder is shown
    std::string_view section{};                        // of the list of shortcuts
    std::string_view subject{};                        // the engine that it is about

    std::string englishTitle() const { return fmt::format(fmt::runtime(label), subject); }
    std::string title() const { return fmt::format(fmt::runtime(tr(label)), subject); }

    bool isEnabled(const Editor& editor) const {
        return !(needsEffect && editor.showsFolder) && (enabledWhen == nullptr || enabledWhen(editor));
    }
    bool isChecked(const Editor& editor) const { return checkedWhen != nullptr && checkedWhen(editor); }
};

std::span<const Command> commands();
// Of those that are made from the rows of the engines and of the formats.
std::string previewCommandId(Target engine);
std::string convertCommandId(const Format& format);
// Throws std::out_of_range for an id that is not in the list.
const Command& commandWithId(std::string_view id);
// If it is enabled. It is an undo step of its own.
void runCommand(Editor& editor, const Command& command);

}  // namespace mote
