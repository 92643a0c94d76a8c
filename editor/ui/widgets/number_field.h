#pragma once

#include "core/model/property.h"

namespace mote {

struct NumberStyle {
    Range usual{0, 1};  // sets the pace of a drag, and the bar that shows where the value lies
    Range allowed{-limits::kMagnitude, limits::kMagnitude};
    Unit unit{};
    std::string_view prefix{};  // such as "±" or "x"
    std::string_view zero{};    // shown in place of 0
    std::string_view word{};    // shown in place of any value, which is only where an edit starts
    bool whole = false;
    bool paired = false;  // Shift moves its partner too, and so does not hurry it
};

// Drag it, nudge it with the arrow keys, or click and type a number or a sum. A typed number counts when it is
// finished, not at each digit. Only an edit is held to `style.allowed`. Returns whether `value` changed.
bool numberField(std::string_view id, float& value, const NumberStyle& style, float width);
bool numberField(std::string_view id, int& value, NumberStyle style, float width);

}  // namespace mote
