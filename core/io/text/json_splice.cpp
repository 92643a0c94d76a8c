#include "core/io/text/json_splice.h"

#include <algorithm>
#include "core/base/text.h"
#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

// Walks the text beside its parsed values, and so may take it to be valid.
class JsonSplicer {
public:
    explicit JsonSplicer(std::string_view text) : text_(text), at_(text.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0) {}

    std::string run(const Json& old, const Json& edited) {
        value(old, edited);
        return out_.append(text_.substr(copied_));
    }

private:
    char next() {
        at_ = std::min(text_.size(), text_.find_first_not_of(kBlanks, at_));
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    void skipString() {
        for (++at_; text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\' ? 1u : 0u;
        ++at_;
    }

    void skipValue() {
        int depth = 0;
        do {
            const char c = next();
            if (c == '"') {
                skipString();
            } else if (std::string_view("{[}],:").find(c) != std::string_view::npos) {
                depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
                ++at_;
            } else {
                at_ = std::min(text_.size(), text_.find_first_of(std::string(",]}").append(kBlanks), at_));
            }
        } while (depth > 0);
    }

    // The line break and the indent that lead to the line of `place`. Empty on the first line.
    std::string_view lineStartAt(std::size_t place) const {
        std::size_t begin = text_.rfind('\n', place);
        if (begin == std::string_view::npos) return {};
        const std::size_t end = text_.find_first_not_of(" \t", begin + 1);
        if (begin > 0 && text_[begin - 1] == '\r') --begin;
        return text_.substr(begin, end - begin);
    }

    static std::string print(const Json& value, std::string_view lineStart) {
        std::string printed;
        for (const char c : value.dump(lineStart.empty() ? -1 : 2, ' ', false, Json::error_handler_t::replace))
            printed += c == '\n' ? lineStart : std::string_view(&c, 1);
        return printed;
    }

    void replace(std::size_t begin, std::size_t end, std::string_view with) {
        out_.append(text_.substr(copied_, begin - copied_)).append(with);
        copied_ = end;
    }

    static bool hasEveryKey(const Json& old, const Json& edited) {
        for (const auto& field : old.items()) {
            if (!edited.contains(field.key())) return false;
        }
        return true;
    }

    void value(const Json& old, const Json& edited) {
        const char first = next();
        const std::size_t begin = at_;
        if (old == edited) {
            skipValue();
        } else if (first == '{' && old.is_object() && edited.is_object() && !old.empty() && hasEveryKey(old, edited)) {
            object(old, edited);
        } else if (first == '[' && old.is_array() && edited.is_array() && old.size() == edited.size()) {
            array(old, edited);
        } else {
            skipValue();
            replace(begin, at_, print(edited, lineStartAt(begin)));
        }
    }

    // Each stops at the end of the text's own items: under a repeated key, those may not be the ones that were parsed.
    void array(const Json& old, const Json& edited) {
        ++at_;
        for (std::size_t i = 0; next() != ']'; ++i) {
            if (i > 0) ++at_;
            i < old.size() ? value(old[i], edited[i]) : skipValue();
        }
        ++at_;
    }

    void object(const Json& old, const Json& edited) {
        std::size_t lastKey = at_++;
        std::size_t end = at_;
        bool isEmpty = true;
        while (next() != '}') {
            if (!std::exchange(isEmpty, false)) ++at_;
            next();
            lastKey = at_;
            skipString();
            const std::string key = Json::parse(text_.substr(lastKey, at_ - lastKey)).get<std::string>();
            next();
            ++at_;
            value(fieldIn(old, key), fieldIn(edited, key));
            end = at_;
        }
        ++at_;
        for (const auto& [key, field] : edited.items()) {
            if (old.contains(key) || isEmpty) continue;
            const std::string_view lineStart = lineStartAt(lastKey);
            replace(end, end, fmt::format(",{}{}: {}", lineStart, Json(key).dump(), print(field, lineStart)));
        }
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t copied_ = 0;
    std::string out_;
};

}  // namespace

std::string spliceJson(std::string_view text, const Json& edited) {
    return JsonSplicer(text).run(parseJson(text), edited);
}

}  // namespace mote
