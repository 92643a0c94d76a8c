#pragma once

#include <string>
#include <string_view>

namespace mote {

struct XmlToken {
    enum class Kind { Text, Open, Close, SelfClosed, Comment, CData, Instruction, Doctype };

    Kind kind = Kind::Text;
    std::string_view raw{};
    std::string_view name{};  // of a tag
    bool complete = true;     // false if its closing bracket is missing
};

// The token at the start of `text`, which is not empty. Never fails: a `<` that begins nothing is text.
XmlToken firstToken(std::string_view text);

// The name at the start of `text`; empty if there is none.
std::string_view leadingXmlName(std::string_view text);

// The length of the entity or character reference at the start of `text`; 0 if there is no valid one.
std::size_t referenceLength(std::string_view text);

std::string escapeXml(std::string_view text);
// Of well-formed text.
std::string unescapeXml(std::string_view text);

}  // namespace mote
