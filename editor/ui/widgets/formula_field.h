#pragma once

#include <string>

namespace mote {

// Each keystroke counts. A mistake is shown under the field.
void formulaField(std::string_view id, std::string& formula, float width);

}  // namespace mote
