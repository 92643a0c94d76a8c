#pragma once

#include "core/model/property.h"
#include "editor/state/editor.h"

namespace mote {

// A button that adds an item, at the cursor, and under it a card for each.
void listEditor(const Editor& editor, const Property& property, Rows& rows, float width);

}  // namespace mote
