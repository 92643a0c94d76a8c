#pragma once

#include <span>

#include "editor/state/editor.h"

namespace mote {

// Something the artist can ask for. Menus, buttons and shortcuts all go through these.
struct Command {
    std::string_view id;
    std::string_view label;
    std::vector<std::string_view> shortcuts;  // such as "Ctrl+Shift+E"; the first is the one shown
    void (*run)(Editor&);
    bool (*enabledWhen)(const Editor&) = nullptr;  // always, if null
    bool repeats = false;                          // while its key is held

    bool isEnabled(const Editor& editor) const { return enabledWhen == nullptr || enabledWhen(editor); }
};

std::span<const Command> commands();
// Throws std::out_of_range for an id that is not in the list.
const Command& commandWithId(std::string_view id);

// If it is enabled. It is an undo step of its own.
void runCommand(Editor& editor, const Command& command);

}  // namespace mote
