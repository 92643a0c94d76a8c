#pragma once

#include "editor/state/editor.h"

namespace mote {

// Joins the editor to what the system has of its own: dialogs, the file manager and the input method.
// Call it once ImGui's back ends have started.
void linkToDesktop(Editor& editor);

}  // namespace mote
