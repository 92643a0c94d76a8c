#pragma once

#include "editor/state/editor.h"

// The panel and the stage show each driven property as it is at the playhead, in the variant that is on the stage.
namespace mote {

// Seconds from its start to the playhead.
float localPlayhead(const Tab& tab, const Layer& layer);

Layer shownLayer(const Tab& tab, const Layer& stored);
Effect shownEffect(const Tab& tab);

// Takes a changed shownEffect(). What changed in the subject changes in the rest of the selection too. A change to a
// keyed property pauses and sets a key, and one to a bound property goes to its parameter. Throws Error.
void editShown(Editor& editor, std::string label, Effect changed);
void editShownSubject(Editor& editor, std::string label, Layer changed);

// Shows the Error of an edit that is refused in the status bar.
void tryEdit(Editor& editor, const Action& edit);

// Pauses with the playhead where it is drawn.
void holdPlayhead(Tab& tab);

}  // namespace mote
