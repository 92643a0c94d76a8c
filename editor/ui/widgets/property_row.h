#pragma once

#include <functional>

#include "editor/state/editor.h"
#include "editor/ui/theme.h"
#include "editor/ui/widgets/number_field.h"

namespace mote {

// Draws a row's label, leaves the cursor where its fields go, and returns their width. A dim label is indented.
float beginRow(std::string_view label, ImU32 color = theme::kLabel);
// A label, the fields that `draw` puts in the given width, and a tooltip for them all. Returns what `draw` does.
bool fieldRow(std::string_view label, std::string_view help, const std::function<bool(float width)>& draw,
              ImU32 color = theme::kLabel);
bool flagRow(std::string_view id, std::string_view label, std::string_view help, bool& flag,
             ImU32 color = theme::kLabel);

// Of one of two fields that share `width`.
float halfOf(float width);

// In perspective, lengths are scene units, which are hundreds of points.
NumberStyle inUnitsOf(const Layer& layer, NumberStyle style);

// One property of the selected layer or group: its label, its fields, its tooltip and its reset.
void propertyRow(Editor& editor, const Property& property);

}  // namespace mote
