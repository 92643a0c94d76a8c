#include "core/io/text/text_encoding.h"

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <ranges>

#include "core/base/error.h"
#include "core/base/text.h"

namespace mote {
namespace {

constexpr std::string_view kChinese = "GB18030";
constexpr std::string_view kWestern = "Windows-1252";

// The fewest bytes that a character takes.
std::size_t unitOf(std::string_view encoding) {
    if (encoding.starts_with("UTF-32")) return 4;
    return encoding.starts_with("UTF-16") ? 2 : 1;
}

// Nothing if iconv does not know `from`.
std::optional<Converted> tryConvert(std::string_view bytes, std::string_view from, std::string_view to) {
    // iconv takes no name for the locale's, and what follows a slash for options.
    if (from.empty() || from.find('/') != std::string_view::npos) return std::nullopt;
    iconv_t converter = iconv_open(std::string(to).c_str(), std::string(from).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    Converted converted{"", true};
    char* input = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        std::array<char, 4096> buffer;
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool bad = iconv(converter, &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
        converted.text.append(buffer.data(), output);
        if (!bad) continue;
        converted.exact = false;
        const std::size_t unit = std::min<std::size_t>(left, unitOf(from));
        input += unit;
        left -= unit;
    }
    iconv_close(converter);
    return converted;
}

// XML and JSON begin with a BOM or with ASCII, and in a wrong one of these encodings they read as neither.
bool beginsAsDocument(std::string_view bytes, std::string_view encoding) {
    // Either has a 0 or a 0xff. So a file in UTF-8 needs none of iconv's modules, which a small system may lack.
    if (bytes.substr(0, 2).find_first_of(std::string_view("\0\xff", 2)) == std::string_view::npos) return false;
    const std::string start = convertText(bytes.substr(0, unitOf(encoding)), encoding).text;
    return start == kUtf8Bom || (start.size() == 1 && start[0] != 0);
}

}  // namespace

std::span<const Encoding> offeredEncodings() {
    static constexpr auto kOffered = std::to_array<Encoding>({{kUtf8, "Unicode (UTF-8), less its stray bytes"},
                                                              {kChinese, "Simplified Chinese (GBK)"},
                                                              {"CP950", "Traditional Chinese (Big5)"},
                                                              {"CP932", "Japanese (Shift JIS)"},
                                                              {"CP949", "Korean (EUC-KR)"},
                                                              {kWestern, "Western (Windows-1252)"},
                                                              {"Windows-1250", "Central European (Windows-1250)"},
                                                              {"Windows-1251", "Cyrillic (Windows-1251)"}});
    return kOffered;
}

Converted convertText(std::string_view bytes, std::string_view from, std::string_view to) {
    std::optional<Converted> converted = tryConvert(bytes, from, to);
    if (!converted) throw Error("there is no encoding called \"{}\"", excerpt(from));
    return std::move(*converted);
}

bool isUtf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

std::string bytesAsText(std::string_view bytes) { return convertText(bytes, kOneByteEach).text; }

std::string textAsBytes(std::string_view text) { return convertText(text, kUtf8, kOneByteEach).text; }

DecodedText decodeText(std::string bytes, std::string_view chosen) {
    using enum DecodedText::Basis;
    for (const std::string_view wide : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
        if (!beginsAsDocument(bytes, wide)) continue;
        std::string text = convertText(bytes, wide).text;
        if (text.starts_with(kUtf8Bom)) text.erase(0, kUtf8Bom.size());
        return {std::move(text), std::string(wide.substr(0, 6)), Wide};
    }
    if (isUtf8(bytes)) return {std::move(bytes), std::string(kUtf8), Utf8};
    if (!chosen.empty()) {
        Converted converted = convertText(bytes, chosen);
        if (!converted.exact && lowercase(chosen) != lowercase(kUtf8))
            throw Error("its text is not in the encoding {}", excerpt(chosen));
        return {std::move(converted.text), std::string(chosen), Stated};
    }
    const std::string_view declared = declaredEncoding(bytes);
    if (std::optional<Converted> converted = tryConvert(bytes, declared, kUtf8); converted && converted->exact)
        return {std::move(converted->text), std::string(declared), Stated};
    // Of GBK only the common characters count: the rest would take a Western accent and the next letter for one.
    std::string_view guess = convertText(bytes, "GB2312").exact ? kChinese : kWestern;
    if (bytes.starts_with(kUtf8Bom)) guess = kUtf8;
    return {convertText(bytes, guess).text, std::string(guess), Guess};
}

std::vector<Reading> sampleReadings(std::string_view bytes) {
    std::vector<Reading> readings;
    for (const Encoding& encoding : offeredEncodings()) {
        const Converted converted = convertText(bytes, encoding.name);
        if (!converted.exact && encoding.name != kUtf8) continue;
        std::string sample;
        for (const auto line : std::views::split(converted.text, '\n')) {
            const std::string_view words = trimmed({line.begin(), line.end()});
            if (std::ranges::any_of(words, [](char c) { return (c & 0x80) != 0; })) sample.append(words).append("  ");
        }
        readings.push_back({encoding, excerpt(sample)});
    }
    return readings;
}

std::string_view declaredEncoding(std::string_view text) {
    text = text.substr(0, 200);
    text = text.substr(0, text.find('>'));
    const std::size_t open = text.find_first_of("\"'", text.find("encoding", text.find("<?xml")));
    if (open == std::string_view::npos) return {};
    text.remove_prefix(open + 1);
    return text.substr(0, text.find_first_of("\"'"));
}

std::u32string codePointsOf(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(text)); }

void appendUtf8(std::string& text, char32_t codePoint) { utf8::append(codePoint, text); }

}  // namespace mote
