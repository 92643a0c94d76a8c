#include "core/io/text/xml_tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

using Token = XmlToken::Kind;
constexpr std::size_t kNone = std::string_view::npos;

XmlToken upTo(std::string_view text, std::size_t from, std::string_view closer, Token kind) {
    const std::size_t end = text.find(closer, from);
    return {kind, text.substr(0, end == kNone ? kNone : end + closer.size()), {}, end != kNone};
}

// Up to the first `>` outside quotes. It stops short at a `<`, so that one lost bracket or quote costs one tag.
XmlToken bracketed(std::string_view text, Token kind, std::string_view name = {}) {
    const std::string_view reach = text.substr(0, text.find('<', 1));
    char quote = 0;
    for (std::size_t i = 0; i < reach.size(); ++i) {
        if (quote == 0 && reach[i] == '>') return {kind, reach.substr(0, i + 1), name};
        if (reach[i] == quote) {
            quote = 0;
        } else if (quote == 0 && (reach[i] == '"' || reach[i] == '\'')) {
            quote = reach[i];
        }
    }
    const std::size_t end = reach.find('>');
    return {kind, reach.substr(0, end == kNone ? kNone : end + 1), name, end != kNone};
}

// The character that the reference at the start of `text` stands for; 0 if there is none.
char32_t referent(std::string_view text) {
    const std::size_t end = text.substr(0, 12).find(';');
    if (!text.starts_with('&') || end == kNone) return 0;
    std::string_view name = text.substr(1, end - 1);
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> kEntities{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [entity, character] : kEntities) {
        if (name == entity) return character;
    }
    if (!name.starts_with('#')) return 0;
    const bool hex = name.starts_with("#x");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), code, hex ? 16 : 10).ptr != name.data() + name.size())
        return 0;
    const bool allowed = code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xd800) ||
                         (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
    return allowed ? code : 0;
}

}  // namespace

XmlToken firstToken(std::string_view text) {
    if (text.starts_with('<')) {
        if (text.starts_with("<!--")) return upTo(text, 4, "-->", Token::Comment);
        if (text.starts_with("<![CDATA[")) return upTo(text, 9, "]]>", Token::CData);
        if (text.starts_with("<?")) return bracketed(text, Token::Instruction);
        if (text.starts_with("<!")) return bracketed(text, Token::Doctype);
        const bool closes = text.starts_with("</");
        if (const std::string_view name = leadingXmlName(text.substr(closes ? 2 : 1)); !name.empty()) {
            XmlToken tag = bracketed(text, closes ? Token::Close : Token::Open, name);
            if (!closes && tag.raw.ends_with("/>")) tag.kind = Token::SelfClosed;
            return tag;
        }
    }
    return {Token::Text, text.substr(0, text.find('<', 1))};
}

std::string_view leadingXmlName(std::string_view text) {
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    const auto isPart = [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ':';
    };
    if (text.empty() || !isLetter(text.front())) return {};
    return {text.begin(), std::ranges::find_if_not(text, isPart)};
}

std::size_t referenceLength(std::string_view text) { return referent(text) == 0 ? 0 : text.find(';') + 1; }

std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string unescapeXml(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find('&'); at != kNone; at = text.find('&')) {
        plain += text.substr(0, at);
        text.remove_prefix(at);
        const std::size_t length = referenceLength(text);
        appendUtf8(plain, length > 0 ? referent(text) : U'&');
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return plain += text;
}

}  // namespace mote
