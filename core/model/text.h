#pragma once

#include <string>
#include <string_view>

// Case here is that of ASCII, whatever the locale.
namespace mote {

constexpr std::string_view kBlanks = " \t\r\n";

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
bool containsIgnoringCase(std::string_view text, std::string_view part);

// Fit to quote in a one-line message: short, with no control characters.
std::string excerpt(std::string_view text);

// "Fallen Leaves" gives "fallen-leaves". Safe as a file name; letters beyond ASCII stay.
std::string slug(std::string_view name);

// "1 layer", "2 layers".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace mote
