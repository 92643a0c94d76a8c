#pragma once

#include "core/model/property.h"
#include "editor/state/editor.h"

namespace mote {

// Draws a row's label, leaves the cursor where its fields go, and returns their width.
float beginRow(std::string_view label);

// One property of the selected layer: its label, its fields, its tooltip and its reset.
void propertyRow(Editor& editor, const Property& property);

}  // namespace mote
