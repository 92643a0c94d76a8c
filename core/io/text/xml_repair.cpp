#include "core/io/text/xml_repair.h"

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/xml_tokens.h"

namespace mote {
namespace {

using Token = XmlToken::Kind;

constexpr std::string_view kCutShort = "the file is cut short";
constexpr std::string_view kDeclaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";

// The plist elements that hold only text. Knowing them tells a lost closing tag from a child element.
bool isLeaf(std::string_view name) {
    constexpr std::array<std::string_view, 8> kLeaves{"key",  "string", "real", "integer",
                                                      "data", "date",   "true", "false"};
    return std::ranges::find(kLeaves, name) != kLeaves.end();
}

bool isPlistElement(std::string_view name) {
    return isLeaf(name) || name == "dict" || name == "array" || name == "plist";
}

bool isForbidden(std::string_view text) {
    return (static_cast<unsigned char>(text[0]) < ' ' && kBlanks.find(text[0]) == std::string_view::npos) ||
           (text[0] == '\xef' && (text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf")));
}

// Each takes something off the front of `text`, if it is there.
bool take(std::string_view& text, std::string_view word) {
    const bool there = text.starts_with(word);
    if (there) text.remove_prefix(word.size());
    return there;
}

bool takeBlanks(std::string_view& text) {
    const std::size_t count = std::min(text.size(), text.find_first_not_of(kBlanks));
    text.remove_prefix(count);
    return count > 0;
}

// With its quotes; empty if there is none.
std::string_view takeQuoted(std::string_view& text) {
    const bool opens = text.starts_with('"') || text.starts_with('\'');
    const std::string_view quoted = text.substr(0, opens ? text.find(text[0], 1) + 1 : 0);
    text.remove_prefix(quoted.size());
    return quoted;
}

struct Attribute {
    std::string_view lead;  // the blanks before it
    std::string_view name;
    std::string_view equals;
    std::string_view quoted;  // empty if there is no attribute here
};

Attribute takeAttribute(std::string_view& text) {
    std::string_view rest = text;
    takeBlanks(rest);
    Attribute attribute{{text.data(), rest.data()}, leadingXmlName(rest), {}, {}};
    rest.remove_prefix(attribute.name.size());
    const std::string_view afterName = rest;
    takeBlanks(rest);
    if (attribute.name.empty() || !take(rest, "=")) return attribute;
    takeBlanks(rest);
    attribute.equals = {afterName.data(), rest.data()};
    attribute.quoted = takeQuoted(rest);
    if (!attribute.quoted.empty()) text = rest;
    return attribute;
}

bool isSoundDeclaration(std::string_view text) {
    if (!take(text, "<?xml")) return false;
    const auto takeField = [&](std::string_view name, std::string_view one, std::string_view other) {
        std::string_view rest = text;
        const Attribute field = takeAttribute(rest);
        if (field.lead.empty() || field.name != name || field.quoted.empty()) return false;
        const std::string_view value = field.quoted.substr(1, field.quoted.size() - 2);
        if (value == one || value == other) text = rest;
        return text.data() == rest.data();
    };
    const bool versioned = takeField("version", "1.0", "1.1");
    takeField("encoding", "UTF-8", "utf-8");
    takeField("standalone", "yes", "no");
    return versioned && trimmed(text) == "?>";
}

bool isSoundDoctype(std::string_view text) {
    const auto takeLiteral = [&] {
        const std::string_view literal = takeBlanks(text) ? takeQuoted(text) : "";
        const auto isPlain = [](char c) {
            return c >= ' ' && c <= 'z' && std::string_view("\"&<>[\\]^`").find(c) == std::string_view::npos;
        };
        return !literal.empty() && std::ranges::all_of(literal.substr(1, literal.size() - 2), isPlain);
    };
    if (!take(text, "<!DOCTYPE") || !takeBlanks(text) || leadingXmlName(text).empty()) return false;
    text.remove_prefix(leadingXmlName(text).size());
    takeBlanks(text);
    const bool isPublic = take(text, "PUBLIC");
    if (isPublic && !takeLiteral()) return false;
    if ((isPublic || take(text, "SYSTEM")) && !takeLiteral()) return false;
    return trimmed(text) == ">";
}

class XmlRepairer {
public:
    explicit XmlRepairer(XmlEncoding encoding) : encoding_(encoding) {}

    RepairedXml run(std::string_view text) {
        out_.reserve(text.size());
        if (take(text, kUtf8Bom)) out_ = kUtf8Bom;
        start_ = out_.size();
        while (!text.empty()) {
            const XmlToken token = firstToken(text);
            text.remove_prefix(token.raw.size());
            if (token.kind != Token::Close && token.raw[0] == '<') count();
            add(token, text.empty());
        }
        if (!open_.empty()) fault(kCutShort);
        while (!open_.empty()) closeInnermost();
        return {std::move(out_), std::string(root_), faults_, line_, faults_.contains(kCutShort)};
    }

private:
    void fault(std::string_view kind) {
        if (faults_.empty()) line_ = 1 + static_cast<std::size_t>(std::ranges::count(out_, '\n'));
        faults_.insert(kind);
    }

    bool inLeaf() const { return !open_.empty() && isLeaf(open_.back()); }

    void count() {
        if (++values_ > limits::kValues) throw Error("it holds more than the limit of {} values", limits::kValues);
    }

    void add(const XmlToken& token, bool last) {
        const bool isTag = !token.name.empty();
        if (isTag && !token.complete && last) {
            fault(kCutShort);
        } else if (token.kind == Token::Text || (isTag && inLeaf() && !isPlistElement(token.name))) {
            addText(token.raw);
        } else if (token.kind == Token::Close) {
            addClose(token);
        } else if (isTag) {
            addOpen(token);
        } else if (token.kind == Token::Comment || token.kind == Token::CData) {
            addSection(token);
        } else {
            addProlog(token);
        }
    }

    void addText(std::string_view text) {
        if (open_.empty() && !trimmed(text).empty()) {
            fault("stray text outside the root element");
            std::ranges::copy_if(text, std::back_inserter(out_), [](char c) { return c == '\r' || c == '\n'; });
        } else {
            addCharacters(text, true);
        }
    }

    // Leaves out what XML forbids anywhere and, where references count, escapes bare markup.
    void addCharacters(std::string_view text, bool escaping) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            const char c = text[i];
            if (isForbidden(text.substr(i))) {
                fault("a control character");
                if (c == '\xef') i += 2;
            } else if (escaping && (c == '<' || (c == '&' && referenceLength(text.substr(i)) == 0) ||
                                    (c == '>' && out_.ends_with("]]")))) {
                fault("a bare & or <");
                count();
                out_ += escapeXml({&c, 1});
            } else {
                out_ += c;
            }
        }
    }

    void addSection(const XmlToken& token) {
        const bool comment = token.kind == Token::Comment;
        if (!token.complete || (!comment && open_.empty())) {
            fault("an unfinished comment or section");
            return;
        }
        const std::size_t begin = out_.size() + (comment ? 4 : 9);
        addCharacters(token.raw.substr(0, token.raw.size() - 3), false);
        for (std::size_t i = begin; i < out_.size(); ++i) {
            const bool endsEarly = comment ? out_[i] == '-' && (i + 1 == out_.size() || out_[i + 1] == '-')
                                           : out_.compare(i, 3, "]]>") == 0;
            if (!endsEarly) continue;
            fault("dashes inside a comment");
            out_[i] = ' ';
        }
        out_ += token.raw.substr(token.raw.size() - 3);
    }

    void addProlog(const XmlToken& token) {
        if (token.kind == Token::Doctype) {
            addDoctype(token.raw);
        } else if (lowercase(leadingXmlName(token.raw.substr(2))) == "xml") {
            addDeclaration(token.raw);
        } else if (const std::string_view name = leadingXmlName(token.raw.substr(2));
                   !name.empty() && token.raw.ends_with("?>") && token.raw.find("?>") + 2 == token.raw.size() &&
                   (token.raw[name.size() + 2] == ' ' || token.raw.size() == name.size() + 4) &&
                   std::ranges::none_of(token.raw, [](char c) { return c < ' '; })) {
            out_ += token.raw;
        } else {
            fault("a malformed instruction");
        }
    }

    void addDeclaration(std::string_view raw) {
        if (out_.size() > start_) fault("text before the XML declaration");
        if (declared_ || !trimmed(std::string_view(out_).substr(start_)).empty()) return;
        declared_ = true;
        out_.resize(start_);
        const bool sound = isSoundDeclaration(raw);
        const std::string_view encoding = declaredEncoding(raw);
        if (!sound && encoding.empty()) fault("a malformed XML declaration");
        // Text that has been converted must say so. Bytes that have not keep what they say.
        const bool stays = sound || (!encoding.empty() && raw.ends_with("?>") && encoding_ == XmlEncoding::InDoubt);
        out_ += stays ? raw : kDeclaration;
    }

    void addDoctype(std::string_view raw) {
        std::string doctype(raw);
        if (doctype.ends_with("/>")) doctype.erase(doctype.size() - 2, 1);
        const bool usable = root_.empty() && !hasDoctype_ && isSoundDoctype(doctype);
        if (!usable || doctype != raw) fault("a malformed DOCTYPE");
        if (usable) out_ += doctype;
        hasDoctype_ = hasDoctype_ || usable;
    }

    void addOpen(const XmlToken& tag) {
        if (inLeaf()) closeLostLeaf();
        if (open_.empty() && !root_.empty()) {
            fault("stray text outside the root element");
            return;
        }
        if (open_.empty()) root_ = tag.name;
        out_ += tag.raw.substr(0, tag.name.size() + 1);
        addAttributes(tag);
        if (tag.kind == Token::Open) open_.push_back(tag.name);
        // The root, and a value in the innermost container, are not levels of nesting.
        if (open_.size() > limits::kNesting + (inLeaf() ? 2U : 1U)) {
            throw Error("it is nested deeper than the limit of {}", limits::kNesting);
        }
    }

    void addAttributes(const XmlToken& tag) {
        std::string_view rest = tag.raw.substr(tag.name.size() + 1);
        std::set<std::string_view> names;
        for (Attribute a = takeAttribute(rest); !a.quoted.empty(); a = takeAttribute(rest)) {
            count();
            // tinyxml2 takes time in the square of their number.
            if (names.size() == limits::kAttributes)
                throw Error("a tag has more than the limit of {} attributes", limits::kAttributes);
            const bool isNew = names.insert(a.name).second;
            if (!isNew || a.lead.empty()) fault("a malformed tag");
            if (!isNew) continue;
            out_.append(a.lead.empty() ? " " : a.lead).append(a.name).append(a.equals);
            addCharacters(a.quoted, true);
        }
        addUnquotedAttribute(rest, names);
        const std::string_view closer = tag.kind == Token::SelfClosed ? "/>" : ">";
        if (trimmed(rest) != closer || !rest.ends_with('>')) fault("a malformed tag");
        out_ += trimmed(rest) == closer && rest.ends_with('>') ? rest : closer;
        // In `<real 1.5</real>`, the value is what follows the name.
        if (!tag.complete && isLeaf(tag.name)) addCharacters(trimmed(rest), true);
    }

    // A last attribute that has lost one of its quotes, or both.
    void addUnquotedAttribute(std::string_view rest, const std::set<std::string_view>& names) {
        const Attribute broken = takeAttribute(rest);
        if (broken.equals.empty() || names.contains(broken.name) || names.size() == limits::kAttributes) return;
        std::string_view value =
            rest.substr(static_cast<std::size_t>(broken.equals.data() + broken.equals.size() - rest.data()));
        if (value.starts_with('"') || value.starts_with('\'')) value.remove_prefix(1);
        value = value.substr(0, std::min(value.find_first_of("\"'>"), value.rfind("/>")));
        out_.append(" ").append(broken.name).append("=\"");
        addCharacters(trimmed(value), true);
        out_ += '"';
    }

    void addClose(const XmlToken& tag) {
        const bool matches = !open_.empty() && open_.back() == tag.name;
        if (matches && trimmed(tag.raw.substr(tag.name.size() + 2)) == ">") {
            out_ += tag.raw;
            open_.pop_back();
            return;
        }
        fault(open_.empty() ? "stray text outside the root element" : "tags that do not match");
        if (inLeaf() && isLeaf(tag.name)) {
            closeInnermost();
        } else if (std::ranges::find(open_, tag.name) != open_.end()) {
            if (inLeaf()) closeLostLeaf();
            while (open_.back() != tag.name) closeInnermost();
            closeInnermost();
        }
    }

    // Closes it before the blanks that lead to the next tag.
    void closeLostLeaf() {
        fault("tags that do not match");
        const std::string blanks = out_.substr(out_.find_last_not_of(kBlanks) + 1);
        out_.resize(out_.size() - blanks.size());
        closeInnermost();
        out_ += blanks;
    }

    void closeInnermost() {
        out_.append("</").append(open_.back()).append(">");
        open_.pop_back();
    }

    XmlEncoding encoding_;
    std::string out_;
    std::size_t start_ = 0;  // past the BOM
    std::vector<std::string_view> open_;
    std::string_view root_;
    std::set<std::string_view> faults_;
    std::size_t line_ = 0;
    std::size_t values_ = 0;
    bool declared_ = false;
    bool hasDoctype_ = false;
};

}  // namespace

RepairedXml repairXml(std::string_view text, XmlEncoding encoding) { return XmlRepairer(encoding).run(text); }

}  // namespace mote
