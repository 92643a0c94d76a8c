// XML property lists, of which only the root dictionary counts.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/text.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/formats/flat/flat_reading.h"
#include "core/io/formats/flat/flat_saving.h"
#include "core/io/text/xml_tokens.h"

namespace mote {
namespace plist {
namespace {

using Token = XmlToken::Kind;
using Kind = Scalar::Kind;

// In the order of Scalar::Kind.
constexpr std::array<std::string_view, 6> kElements{"real", "integer", "string", "true", "false", "data"};

// A child of the root dictionary, as views into the text.
struct Element {
    std::string_view name;
    std::string_view whole;
    std::string_view content;
};

struct Entry {
    Element key;
    Element value;  // with no name, if the key is alone
};

struct Dictionary {
    std::string_view beforeKeys;  // its opening tag, or a value with no key, which a new first key must not take
    std::vector<Entry> entries;
};

XmlToken takeToken(std::string_view& text) {
    const XmlToken token = firstToken(text);
    text.remove_prefix(token.raw.size());
    return token;
}

// Takes the rest of the element that `tag` opened.
Element takeElement(const XmlToken& tag, std::string_view& text) {
    const char* contentBegin = text.data();
    const char* contentEnd = contentBegin;
    for (int depth = tag.kind == Token::Open ? 1 : 0; depth > 0 && !text.empty();) {
        contentEnd = text.data();
        const Token kind = takeToken(text).kind;
        if (kind == Token::Open) ++depth;
        if (kind == Token::Close) --depth;
    }
    return {tag.name, {tag.raw.data(), text.data()}, {contentBegin, contentEnd}};
}

Dictionary rootDictionary(std::string_view text) {
    Dictionary dictionary;
    while (!text.empty() && dictionary.beforeKeys.empty()) {
        const XmlToken token = takeToken(text);
        if (token.kind != Token::Open || token.name == "plist") continue;
        if (token.name != "dict") return {};
        dictionary.beforeKeys = token.raw;
    }
    while (!text.empty()) {
        const XmlToken token = takeToken(text);
        if (token.kind == Token::Close) break;
        if (token.name.empty()) continue;
        const Element element = takeElement(token, text);
        if (element.name == "key") {
            dictionary.entries.push_back({element, {}});
        } else if (dictionary.entries.empty()) {
            dictionary.beforeKeys = element.whole;
        } else {
            dictionary.entries.back().value = element;  // as in cocos2d-x, a second value replaces the first
        }
    }
    return dictionary;
}

std::string textOf(const Element& element) {
    std::string text;
    for (std::string_view rest = element.content; !rest.empty();) {
        const XmlToken token = takeToken(rest);
        if (token.kind == Token::Text) text += unescapeXml(token.raw);
        if (token.kind == Token::CData) text += token.raw.substr(9, token.raw.size() - 12);
    }
    return text;
}

Kind kindOf(const Element& element) {
    return static_cast<Kind>(std::ranges::find(kElements, element.name) - kElements.begin());
}

std::string print(const Scalar& value) {
    const std::string_view name = kElements.at(static_cast<std::size_t>(value.kind));
    if (value.kind == Kind::True || value.kind == Kind::False) return fmt::format("<{}/>", name);
    return fmt::format("<{0}>{1}</{0}>", name, escapeXml(value.text));
}

// `value` in the element that it replaces, if it reads the same there.
Scalar fitted(const Scalar& value, Kind old) {
    if (value.kind == Kind::String || old == Kind::Data || old == Kind::Other) return value;
    const bool isBool = value.kind == Kind::True || value.kind == Kind::False;
    Scalar candidate{old, isBool ? std::to_string(value.asBool() ? 1 : 0) : value.text};
    if (old == Kind::True || old == Kind::False) candidate = {value.asBool() ? Kind::True : Kind::False};
    return candidate.asReal() == value.asReal() ? candidate : value;
}

// Replacements of parts of one text.
class Splices {
public:
    explicit Splices(std::string_view text) : text_(text) {}

    void replace(std::string_view part, std::string with) {
        splices_.push_back({offsetOf(part), part.size(), std::move(with)});
    }
    void insertAfter(std::string_view part, std::string with) { replace(part.substr(part.size()), std::move(with)); }
    // With the blanks before it, and so with its line.
    void remove(std::string_view part) { replace({blanksBefore(part).data(), part.data() + part.size()}, ""); }

    std::string_view blanksBefore(std::string_view part) const {
        const std::string_view before = text_.substr(0, offsetOf(part));
        return before.substr(before.find_last_not_of(kBlanks) + 1);
    }

    std::string apply() {
        std::ranges::stable_sort(splices_, {}, [](const Splice& s) { return std::pair(s.offset, s.length); });
        std::string result;
        std::size_t done = 0;
        for (const Splice& splice : splices_) {
            result.append(text_.substr(done, splice.offset - done)).append(splice.with);
            done = splice.offset + splice.length;
        }
        result.append(text_.substr(done));
        return result;
    }

private:
    struct Splice {
        std::size_t offset;
        std::size_t length;
        std::string with;
    };

    std::size_t offsetOf(std::string_view part) const { return static_cast<std::size_t>(part.data() - text_.data()); }

    std::string_view text_;
    std::vector<Splice> splices_;
};

// One line break and the indentation after it.
std::string_view lastBreak(std::string_view blanks) {
    const std::size_t newline = blanks.rfind('\n');
    if (newline == std::string_view::npos) return blanks;
    return blanks.substr(newline > 0 && blanks[newline - 1] == '\r' ? newline - 1 : newline);
}

// In its place if the keys are sorted, and otherwise last.
void insert(Splices& splices, const Dictionary& dictionary, std::string_view key, const Scalar& value) {
    const std::vector<Entry>& entries = dictionary.entries;
    const auto keyOf = [](const Entry& entry) { return entry.key.content; };
    const auto next =
        std::ranges::is_sorted(entries, {}, keyOf) ? std::ranges::upper_bound(entries, key, {}, keyOf) : entries.end();
    const std::string_view beforeKey =
        entries.empty() ? "\n\t" : lastBreak(splices.blanksBefore(entries.back().key.whole));
    const std::string_view beforeValue =
        entries.empty() ? "\n\t" : lastBreak(splices.blanksBefore(entries.back().value.whole));
    splices.insertAfter(next == entries.begin() ? dictionary.beforeKeys : next[-1].value.whole,
                        fmt::format("{}<key>{}</key>{}{}", beforeKey, escapeXml(key), beforeValue, print(value)));
}

// The last of duplicate keys wins.
Scalars read(std::string_view text) {
    Scalars scalars;
    for (const Entry& entry : rootDictionary(text).entries) {
        if (entry.value.name.empty()) continue;
        const Kind kind = kindOf(entry.value);
        scalars[textOf(entry.key)] = {kind, kind == Kind::Other ? "" : textOf(entry.value)};
    }
    return scalars;
}

// Leaves every other byte as it is. A value keeps its element if that can hold it, and a new key takes the layout of
// its neighbours.
std::string change(std::string_view text, const Changes& changes) {
    Dictionary dictionary = rootDictionary(text);
    std::erase_if(dictionary.entries, [](const Entry& entry) { return entry.value.name.empty(); });
    Splices splices(text);
    std::map<std::string_view, const Entry*> winners;
    for (const Entry& entry : dictionary.entries) {
        const auto change = changes.find(textOf(entry.key));
        if (change == changes.end()) continue;
        winners[change->first] = &entry;
        if (!change->second)
            splices.remove({entry.key.whole.data(), entry.value.whole.data() + entry.value.whole.size()});
    }
    for (const auto& [key, value] : changes) {
        if (!value) continue;
        if (const Entry* entry = winners[key]) {
            splices.replace(entry->value.whole, print(fitted(*value, kindOf(entry->value))));
        } else {
            insert(splices, dictionary, key, *value);
        }
    }
    return splices.apply();
}

// Other readers refuse a key with no value.
std::string withoutLoneKeys(std::string_view text) {
    Splices splices(text);
    for (const Entry& entry : rootDictionary(text).entries) {
        if (entry.value.name.empty()) splices.remove(entry.key.whole);
    }
    return splices.apply();
}

constexpr std::string_view kBlank = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
</dict>
</plist>
)";

constexpr FlatFormat kKeys{
    .blank = kBlank,
    .readKeys = read,
    .change = change,
    .isXml = true,
    .tidy = withoutLoneKeys,
    .adopt = [](Layer& layer, const Scalars& keys, Axes,
                Findings&) { layer.hasConfigName = !textAt(keys, "configName").empty(); },
    .keysFor = [](const Layer& layer, Axes, Losses&) { return plistKeysOf(layer); },
};

bool recognises(InputFile& file) {
    return file.xml() != nullptr && (file.xml()->root == "plist" || file.xml()->root == "dict");
}

}  // namespace
}  // namespace plist

extern constexpr Format kPlistFormat{
    .id = "plist",
    .label = "cocos2d plist",
    .extension = ".plist",
    .engines = "cocos2d",
    .forCocos = true,
    .holds = {.embeddedImages = true},
    .recognises = plist::recognises,
    .read = readFlatFile,
    .planSave = planFlatFiles,
    .convertLabel = "Convert to portable plists…",
    .flat = &plist::kKeys,
};

}  // namespace mote
