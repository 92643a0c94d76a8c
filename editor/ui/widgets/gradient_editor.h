#pragma once

#include "editor/state/widget_state.h"

namespace mote {

// A bar for each gradient. Drag a stop, click the bar to add one, right-click one to remove it.
void gradientEditor(const Property& property, Gradients& gradients, std::vector<Gradient>& saved,
                    GradientEditorState& state, float width);

}  // namespace mote
