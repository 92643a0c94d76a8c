#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Case here is that of ASCII, whatever the locale.
#include "core/base/translation.h"

namespace mote {

constexpr std::string_view kBlanks = " \t\r\n";

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);

// Whether it has each of the blank-separated words, in any order and case.
bool containsWords(std::string_view text, std::string_view words);

// "a, b or c", in the current language.
std::string listWithOr(const std::vector<std::string>& items);

// Fit to quote in a one-line message: short, with no control characters.
std::string excerpt(std::string_view text);

// As much of a name as fits, with "…" for its middle: names in a series differ at their ends.
std::string shortened(std::string_view name, const std::function<bool(std::string_view)>& fits);

// "Fallen Leaves" gives "fallen-leaves". Safe as a file name; letters beyond ASCII stay.
std::string slug(std::string_view name);
// That, or "fallen-leaves-2" if it is taken. The result is added to `taken`.
std::string unusedSlug(std::string_view name, std::set<std::string>& taken);

}  // namespace mote
