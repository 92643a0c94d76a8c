#pragma once

#include "editor/state/editor.h"

// Leaving work, and coming back to it.
namespace mote {

void quit(Editor& editor);
// Asks first, if it has unsaved changes.
void closeTab(Editor& editor, Tab& tab);
// By 1 or -1. The folder counts as the first tab.
void cycleTabs(Editor& editor, int direction);
// Offers the work of any editor that died.
void offerRecovery(Editor& editor);

}  // namespace mote
