#pragma once

#include <string>
#include <string_view>

namespace mote {

// How a language's string literal holds a control character.
enum class Escapes { Octal, Decimal, Unicode };

// In double quotes, on one line.
std::string stringLiteral(std::string_view text, Escapes escapes);

}  // namespace mote
