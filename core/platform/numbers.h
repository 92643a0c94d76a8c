#pragma once

#include <string_view>

namespace mote::platform {

struct ParsedNumber {
    double value = 0;
    bool whole = false;  // there was a number, and nothing after it
};

// As strtod in the C locale, whatever locale a game has set. libc++ before 20 has no from_chars for this.
ParsedNumber parseNumber(std::string_view text);

}  // namespace mote::platform
