#include "core/io/text/text_encoding.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

namespace mote {
namespace {

using namespace std::literals;

enum class OnBadBytes { Fail, Replace };

// `unit` is the encoding's smallest step, in bytes.
std::optional<std::string> convert(std::string& bytes, const std::string& from, OnBadBytes policy,
                                   std::size_t unit = 1) {
    iconv_t converter = iconv_open("UTF-8", from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::optional<std::string> text{std::in_place};
    char* input = bytes.data();
    for (std::size_t left = bytes.size(); text && left >= unit;) {
        std::array<char, 4096> buffer;
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool bad = iconv(converter, &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
        text->append(buffer.data(), output);
        if (bad && policy == OnBadBytes::Fail) {
            text.reset();
        } else if (bad && left >= unit) {
            appendUtf8(*text, U'\ufffd');
            input += unit;
            left -= unit;
        }
    }
    iconv_close(converter);
    return text;
}

// Takes the character at the start of `text`; nothing if that is not UTF-8.
std::optional<char32_t> takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t more = 1U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
    if (lead < 0xc2 || lead > 0xf4 || more > text.size()) return std::nullopt;
    char32_t code = lead & (0x3fU >> more);
    for (const char next : text.substr(0, more)) {
        if ((next & 0xc0) != 0x80) return std::nullopt;
        code = code << 6 | static_cast<char32_t>(next & 0x3f);
    }
    text.remove_prefix(more);
    constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
    if (code < kLeast[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return std::nullopt;
    return code;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (!takeCodePoint(text)) return false;
    }
    return true;
}

// Common Chinese characters are pairs of high bytes, whereas Western accents mostly stand alone.
bool looksChinese(std::string_view text) {
    std::size_t run = 0;
    for (const char c : text) {
        if ((c & 0x80) == 0 && run % 2 == 1) return false;
        run = (c & 0x80) != 0 ? run + 1 : 0;
    }
    return run % 2 == 0;
}

struct WideEncoding {
    std::string_view name;
    std::string_view bom;
    std::string_view zeros;  // which of the first four bytes are zero, if the text begins with ASCII
};

const WideEncoding* wideEncodingOf(std::string_view bytes) {
    static constexpr auto kEncodings = std::to_array<WideEncoding>({
        {"UTF-32LE", "\xff\xfe\0\0"sv, "x000"},
        {"UTF-32BE", "\0\0\xfe\xff"sv, "000x"},
        {"UTF-16LE", "\xff\xfe", "x0x0"},
        {"UTF-16BE", "\xfe\xff", "0x0x"},
    });
    std::string zeros;
    for (const char c : bytes.substr(0, 4)) zeros += c == 0 ? '0' : 'x';
    for (const WideEncoding& encoding : kEncodings) {
        if (bytes.starts_with(encoding.bom) || zeros == encoding.zeros) return &encoding;
    }
    return nullptr;
}

}  // namespace

DecodedText decodeText(std::string bytes) {
    if (const WideEncoding* wide = wideEncodingOf(bytes)) {
        if (bytes.starts_with(wide->bom)) bytes.erase(0, wide->bom.size());
        const std::string name(wide->name);
        return {convert(bytes, name, OnBadBytes::Replace, wide->bom.size()).value_or(""), name.substr(0, 6)};
    }
    if (isUtf8(bytes)) return {std::move(bytes), ""};
    if (bytes.starts_with(kUtf8Bom)) bytes.erase(0, kUtf8Bom.size());
    for (const std::string& name : {std::string(declaredEncoding(bytes)), looksChinese(bytes) ? "GB18030"s : ""s}) {
        if (name.empty() || name.find('/') != std::string::npos) continue;  // a slash would give iconv options
        if (auto text = convert(bytes, name, OnBadBytes::Fail); text && isUtf8(*text)) return {std::move(*text), name};
    }
    return {convert(bytes, "WINDOWS-1252", OnBadBytes::Replace).value_or(""), "Windows-1252"};
}

std::string_view declaredEncoding(std::string_view text) {
    text = text.substr(0, 200);
    text = text.substr(0, text.find('>'));
    const std::size_t open = text.find_first_of("\"'", text.find("encoding", text.find("<?xml")));
    if (open == std::string_view::npos) return {};
    text.remove_prefix(open + 1);
    return text.substr(0, text.find_first_of("\"'"));
}

std::u32string codePointsOf(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) codePoints += takeCodePoint(text).value_or(U'\ufffd');
    return codePoints;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const unsigned more = 1U + (codePoint >= 0x800 ? 1U : 0U) + (codePoint >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xff80U >> more) | (codePoint >> (6 * more)));
    for (unsigned i = more; i-- > 0;) text += static_cast<char>(0x80U | ((codePoint >> (6 * i)) & 0x3fU));
}

}  // namespace mote
