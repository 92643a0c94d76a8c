#pragma once

#include "editor/state/widget_state.h"

namespace mote {

// The easing and the driver, at the cursor; and the driver's range on a row of its own, if it has one.
void curveInputFields(std::string_view id, Easing& easing, CurveInput& input, bool blendsBySize, float width);

// Those fields, and under them a graph. Drag a point, click to add one, right-click one to remove it.
void curveEditor(const Property& property, Curve& curve, CurveEditorState& state, float width);

}  // namespace mote
