#pragma once

#include "core/io/text/json_text.h"

namespace mote {

// The text, changed only where `edited` differs from what it holds. Throws Error if it is not valid JSON.
std::string spliceJson(std::string_view text, const Json& edited);

}  // namespace mote
