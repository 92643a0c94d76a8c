#include "core/io/text/json_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace mote {
namespace {

// Before parsing, since the tree of a file within the size limit could still fill memory.
void checkSize(std::string_view text) {
    int depth = 0;
    std::size_t values = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') inString = !inString;
        if (inString && c == '\\') ++i;
        if (inString) continue;
        const bool opens = c == '{' || c == '[';
        if (opens && ++depth > limits::kNesting)
            throw Error("it is nested deeper than the limit of {}", limits::kNesting);
        if (c == '}' || c == ']') --depth;
        if ((opens || c == ',') && ++values > limits::kValues)
            throw Error("it holds more than the limit of {} values", limits::kValues);
    }
}

// Finds where parsing fails, which the library's exceptions do not all say.
class FaultFinder : public Json::json_sax_t {
public:
    std::size_t position = 0;
    std::string cause;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

    bool parse_error(std::size_t at, const std::string& /*token*/, const Json::exception& error) override {
        position = at;
        // "[json.exception...] parse error at ... - unexpected '}'; last read: ..."
        std::string_view words = error.what();
        words = words.substr(0, words.find("; last read"));
        const std::size_t dash = words.find(" - ");
        cause = excerpt(words.substr(dash != std::string_view::npos ? dash + 3 : words.find("] ") + 2));
        return false;
    }
};

class Printer {
public:
    explicit Printer(std::span<const std::string_view> order) : order_(order) {}

    std::string print(const Json& value) {
        add(value, 0);
        return std::move(out_ += '\n');
    }

private:
    // Whether it is made of few and short enough things to stand on one line.
    static bool isSmall(const Json& value, int& room) {
        if (!value.is_structured())
            return (room -=
                    value.is_string() ? 1 + static_cast<int>(value.get_ref<const std::string&>().size() / 8) : 1) >= 0;
        return std::ranges::all_of(value,
                                   [&](const Json& child) { return !child.is_object() && isSmall(child, room); });
    }

    std::vector<Json::const_iterator> inOrder(const Json& value) const {
        std::vector<Json::const_iterator> children;
        for (auto child = value.begin(); child != value.end(); ++child) children.push_back(child);
        if (value.is_object()) {
            std::ranges::stable_sort(children, {},
                                     [&](const auto& child) { return std::ranges::find(order_, child.key()); });
        }
        return children;
    }

    void addScalar(const Json& value) { out_ += value.dump(-1, ' ', false, Json::error_handler_t::replace); }

    void add(const Json& value, std::size_t depth) {
        if (!value.is_structured() || value.empty()) {
            addScalar(value);
            return;
        }
        int room = 12;
        const bool oneLine = depth > 0 && isSmall(value, room);
        out_ += value.is_object() ? '{' : '[';
        bool first = true;
        for (const Json::const_iterator& child : inOrder(value)) {
            if (!std::exchange(first, false)) out_ += oneLine ? ", " : ",";
            if (!oneLine) out_.append("\n").append(2 * depth + 2, ' ');
            if (value.is_object()) {
                addScalar(child.key());
                out_ += ": ";
            }
            add(*child, depth + 1);
        }
        if (!oneLine) out_.append("\n").append(2 * depth, ' ');
        out_ += value.is_object() ? '}' : ']';
    }

    std::span<const std::string_view> order_;
    std::string out_;
};

Scalar toScalar(const Json& value) {
    if (value.is_number()) return {Scalar::Kind::Real, value.dump()};
    if (value.is_boolean()) return {value.get<bool>() ? Scalar::Kind::True : Scalar::Kind::False};
    return value.is_string() ? Scalar::string(value.get<std::string>()) : Scalar{};
}

}  // namespace

Json parseJson(std::string_view text) {
    checkSize(text);
    Json value = Json::parse(text, nullptr, false);
    if (!value.is_discarded()) return value;
    FaultFinder fault;
    Json::sax_parse(text, &fault);
    const auto line = 1 + std::ranges::count(text.substr(0, std::max<std::size_t>(fault.position, 1) - 1), '\n');
    throw Error("line {}: the JSON is not valid: {}", line, fault.cause);
}

Json parseJsonOrNull(std::string_view text) {
    try {
        return parseJson(text);
    } catch (const Error&) {
        return {};
    }
}

std::string printJson(const Json& value, std::span<const std::string_view> order) {
    return Printer(order).print(value);
}

float toFloat(const Json& number) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(number.get<double>(), -kLargest, kLargest));
}

Json jsonNumber(float number) {
    if (std::abs(number) < 1e9f && number == std::trunc(number)) return static_cast<int>(number);
    return Scalar::real(number).asReal();
}

const Json& fieldIn(const Json& object, std::string_view key) {
    static const Json kAbsent;
    const auto found = object.find(key);
    return found == object.end() ? kAbsent : *found;
}

std::string textIn(const Json& object, std::string_view key) {
    const Json& field = fieldIn(object, key);
    return field.is_string() ? field.get<std::string>() : "";
}

float numberIn(const Json& object, std::string_view key, float absent) {
    const Json& field = fieldIn(object, key);
    return field.is_number() ? std::clamp(toFloat(field), -limits::kMagnitude, limits::kMagnitude) : absent;
}

Scalars scalarsOf(const Json& object) {
    Scalars scalars;
    if (!object.is_object()) return scalars;
    for (const auto& [key, value] : object.items()) scalars.emplace(key, toScalar(value));
    return scalars;
}

}  // namespace mote
