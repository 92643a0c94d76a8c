#pragma once

#include "editor/state/widget_state.h"

namespace mote {

// Each keystroke counts. A mistake is shown under the field.
void formulaField(std::string_view id, std::string& formula, FormulaFieldState& state, float width);

}  // namespace mote
