#pragma once

#include "editor/state/editor.h"

namespace mote {

// Call it often, with the time since the last call. It reloads unedited tabs whose files have changed, marks those
// whose files are gone, and after a change of language has all findings worded again. Returns whether anything changed.
bool followFiles(Editor& editor, float seconds);

}  // namespace mote
