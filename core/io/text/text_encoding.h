#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

constexpr std::string_view kUtf8 = "UTF-8";
constexpr std::string_view kUtf8Bom = "\xef\xbb\xbf";

constexpr std::string_view kOneByteEach = "ISO-8859-1";

struct Encoding {
    std::string_view name;  // as iconv knows it
    std::string_view label;
};

// Those that Mote offers for a file that does not say what it is in.
std::span<const Encoding> offeredEncodings();

struct Converted {
    std::string text;
    bool exact;  // if not, what could not be converted is left out
};

// Throws Error for a name that iconv does not know.
Converted convertText(std::string_view bytes, std::string_view from, std::string_view to = kUtf8);

bool isUtf8(std::string_view bytes);

// Any bytes as text, one character each, and back: how bytes of an unknown encoding go through JSON unchanged.
std::string bytesAsText(std::string_view bytes);
std::string textAsBytes(std::string_view text);

struct DecodedText {
    enum class Basis {
        Utf8,    // it was that already
        Wide,    // UTF-16 or UTF-32
        Stated,  // by its XML declaration, or by the user
        Guess,   // good for showing, and never for writing back
    };

    std::string utf8;  // with its BOM, if it was UTF-8 and had one
    std::string encoding;
    Basis basis;
};

// `chosen` is for bytes that are neither UTF-8, UTF-16 nor UTF-32. Throws Error if they are not in that encoding.
DecodedText decodeText(std::string bytes, std::string_view chosen = {});

struct Reading {
    Encoding encoding;
    std::string sample;  // the lines that are not ASCII, joined and cut short
};

// In each of the offered encodings that fits the bytes.
std::vector<Reading> sampleReadings(std::string_view bytes);

// The encoding that an XML declaration at the start of `text` names, as a view into it. Empty if there is none.
std::string_view declaredEncoding(std::string_view text);

// What is not UTF-8 becomes U+FFFD.
std::u32string codePointsOf(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);

}  // namespace mote
