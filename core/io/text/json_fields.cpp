#include "core/io/text/json_fields.h"

#include <fmt/ranges.h>

#include "core/base/error.h"

namespace mote {
namespace {

void merge(Json& into, const Json& fields) {
    for (const auto& [key, value] : fields.items()) {
        if (!into.contains(key)) {
            into[key] = value;
        } else if (into[key].is_object() && value.is_object()) {
            merge(into[key], value);
        } else if (into[key].is_array() && value.is_array()) {
            for (std::size_t i = 0; i < std::min(value.size(), into[key].size()); ++i) merge(into[key][i], value[i]);
        }
    }
}

}  // namespace

JsonFields::JsonFields(Json& object, std::string place) : object_(object), place_(std::move(place)) {
    if (!object.is_object()) throw Error("{} should be an object, in braces", place_.empty() ? tr("the file") : place_);
}

std::optional<Json> JsonFields::pull(std::string_view key) {
    const auto found = object_.find(key);
    if (found == object_.end()) return std::nullopt;
    std::optional<Json> value(std::in_place, std::move(*found));
    object_.erase(found);
    return value;
}

void JsonFields::take(std::string_view key, float& into) {
    if (const auto value = pull(key)) {
        if (!value->is_number()) reject(key, "a number");
        into = toFloat(*value);
    }
}

void JsonFields::take(std::string_view key, int& into) {
    if (const auto value = pull(key)) {
        const double number = value->is_number() ? value->get<double>() : 0.5;
        if (number != std::trunc(number) || number < INT32_MIN || number > INT32_MAX)
            reject(key, "a whole number of at most 32 bits");
        into = static_cast<int>(number);
    }
}

void JsonFields::take(std::string_view key, bool& into) {
    if (const auto value = pull(key)) {
        if (!value->is_boolean()) reject(key, "true or false");
        into = value->get<bool>();
    }
}

void JsonFields::take(std::string_view key, std::string& into) {
    if (auto value = pull(key)) {
        if (!value->is_string()) reject(key, "text, in quotes");
        into = std::move(value->get_ref<std::string&>());
    }
}

void JsonFields::take(std::string_view key, std::span<float> into) {
    if (const auto value = pull(key)) {
        if (!value->is_array() || value->size() != into.size() || !std::ranges::all_of(*value, &Json::is_number)) {
            reject(key, tr("a list of {} numbers", into.size()));
        }
        std::ranges::transform(*value, into.begin(), toFloat);
    }
}

void JsonFields::takeChoice(std::string_view key, std::span<const std::string_view> names, int& into) {
    if (const auto value = pull(key)) {
        const auto found = value->is_string() ? std::ranges::find(names, value->get<std::string>()) : names.end();
        if (found == names.end()) reject(key, tr("one of \"{}\"", fmt::join(names, "\", \"")));
        into = static_cast<int>(found - names.begin());
    }
}

Json JsonFields::takeArray(std::string_view key) {
    auto value = pull(key);
    if (!value) return Json::array();
    if (!value->is_array()) reject(key, "a list, in brackets");
    return std::move(*value);
}

void JsonFields::takeObjects(std::string_view key, std::size_t most, const std::function<void(JsonFields&)>& read) {
    Json list = takeArray(key);
    if (list.size() > most) reject(key, tr("a list of at most {} items", most));
    for (std::size_t i = 0; i < list.size(); ++i) {
        JsonFields item(list[i], fmt::format("{}[{}]", placeOf(key), i));
        read(item);
    }
    if (!std::ranges::all_of(list, &Json::empty)) putBack(key, list);
}

std::vector<std::string> JsonFields::keys() const {
    std::vector<std::string> names;
    for (const auto& item : object_.items()) names.push_back(item.key());
    return names;
}

std::string JsonFields::remainder() const { return object_.empty() ? "" : object_.dump(); }

std::string JsonFields::placeOf(std::string_view key) const {
    return fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key);
}

void JsonFields::reject(std::string_view key, std::string_view expected) const {
    throw Error("{} should be {}", placeOf(key), tr(expected));
}

void restoreFields(Json& object, const std::string& remainder) {
    if (!remainder.empty()) merge(object, Json::parse(remainder));
}

}  // namespace mote
