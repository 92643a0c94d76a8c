#pragma once

#include <string>
#include <string_view>

namespace mote {

constexpr std::string_view kUtf8Bom = "\xef\xbb\xbf";

struct DecodedText {
    std::string utf8;      // with its BOM, if it was UTF-8 and had one
    std::string encoding;  // what it was converted from; empty if it was UTF-8 already
};

// Takes UTF-8, UTF-16 and UTF-32, with or without a BOM. Anything else is taken for the encoding that its XML
// declaration names, or else for Chinese (GB18030) or Western (Windows-1252) text, whichever fits.
DecodedText decodeText(std::string bytes);

// The encoding that an XML declaration at the start of `text` names, as a view into it. Empty if there is none.
std::string_view declaredEncoding(std::string_view text);

// What is not UTF-8 becomes U+FFFD.
std::u32string codePointsOf(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);

}  // namespace mote
