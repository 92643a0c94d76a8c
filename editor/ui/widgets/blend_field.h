#pragma once

#include "core/model/blend.h"

namespace mote {

// The modes by name, and a button for the two factors themselves.
bool blendField(std::string_view id, BlendPair& blend, float width);

}  // namespace mote
