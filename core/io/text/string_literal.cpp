#include "core/io/text/string_literal.h"

#include <fmt/format.h>

#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

std::string escapedControl(char32_t c, Escapes escapes) {
    const auto number = static_cast<std::uint32_t>(c);
    if (escapes == Escapes::Unicode) return fmt::format("\\u{:04x}", number);
    std::string bytes;
    appendUtf8(bytes, c);
    std::string text;
    for (const char byte : bytes) {
        const int value = static_cast<unsigned char>(byte);
        text += escapes == Escapes::Octal ? fmt::format("\\{:03o}", value) : fmt::format("\\{:03}", value);
    }
    return text;
}

}  // namespace

std::string stringLiteral(std::string_view text, Escapes escapes) {
    std::string quoted = "\"";
    for (const char32_t c : codePointsOf(text)) {
        // The last two end a line in JavaScript.
        const bool control = c < ' ' || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029;
        if (c == '"' || c == '\\') quoted += '\\';
        if (control) {
            quoted += escapedControl(c, escapes);
        } else {
            appendUtf8(quoted, c);
        }
    }
    return quoted + '"';
}

}  // namespace mote
