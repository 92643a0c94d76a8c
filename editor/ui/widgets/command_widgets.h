#pragma once

#include "editor/actions/commands.h"
#include "editor/ui/widgets/widgets.h"

// The ways in which the interface offers a command.
namespace mote {

void commandMenuItem(Editor& editor, std::string_view id, std::string_view label = {});
void commandIcon(Editor& editor, std::string_view id, const char* glyph);
void commandButton(Editor& editor, std::string_view id, std::string_view label, float width,
                   Emphasis emphasis = Emphasis::Plain);

// The command whose shortcut has just been pressed, if any. Call before drawing the panels and run it after them,
// so that a number being typed is taken up first.
// A menu, like a text field, has its own use for plain keys.
const Command* pressedCommand(bool inMenu);

// As a menu shows it.
std::string shortcutOf(const Command& command);

}  // namespace mote
