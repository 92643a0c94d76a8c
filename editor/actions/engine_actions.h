#pragma once

#include "editor/state/editor.h"

// Seeing the open effect as a game will show it, and mending what would go wrong there.
namespace mote {

// An edit only for a .mote.json, which remembers its engine. Files that are opened later start with it too.
void chooseEngine(Editor& editor, Target engine);
// Makes it the effect's own, to be saved with it.
void adoptPreviewedEngine(Tab& tab);

void toggleSideBySide(Editor& editor);

// Half a second long, and soon enough to be seen.
void toggleLongFrame(Editor& editor);

// Opens the panel at the problem's layer and property.
void showProblem(Editor& editor, const Problem& problem);

// Each is one undo step.
void applyFix(Editor& editor, const Problem& problem, const Fix& fix);
void fixEverything(Editor& editor);

// What the game's code must do for the effect to look as it does on the stage.
std::string noteForProgrammer(const Editor& editor);

}  // namespace mote
