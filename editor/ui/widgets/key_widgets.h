#pragma once

#include <imgui.h>

#include "editor/state/editor.h"

// The parts of a property's row that key it or bind it.
namespace mote {

// In the margin, left of the row that begins at the cursor. It shows while the pointer is on the row, or once the
// property is driven, and then returns true.
bool keyDiamond(Editor& editor, const Property& property);

// For the row's menu.
void driverMenuItems(Editor& editor, const Property& property);

// Below the row, if the property is bound.
void bindingRow(Editor& editor, const Property& property);

// For the tooltip. Empty if it cannot be keyed.
std::string_view keyReachOf(const Property& property);

}  // namespace mote
