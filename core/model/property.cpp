#include "core/model/property.h"

#include <fmt/ranges.h>

#include <array>
#include <limits>
#include <stdexcept>

namespace mote {
namespace {

// Calls visit(float&), visit(int&) or visit(bool&) on each number in a value, in the order of its plist keys.
template <class Visitor>
void forEachNumber(Value& value, Visitor visit) {
    const auto each = [&](auto&... numbers) { (visit(numbers), ...); };
    std::visit(Overloaded{
                   [&](Choice& v) { each(v.index); },
                   [&](Varied& v) { each(v.base, v.variance); },
                   [&](Vec2& v) { each(v.x, v.y); },
                   [&](VariedColor& v) {
                       std::apply(each, v.base);
                       std::apply(each, v.variance);
                   },
                   [&](BlendPair& v) { each(v.source, v.destination); },
                   [&](auto& number) { each(number); },
               },
               value);
}

template <class T>
T saturated(double number) {
    return static_cast<T>(std::clamp<double>(number, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
}

constexpr std::array kGroups{Group::Emission, Group::Motion,    Group::Size, Group::Colour,
                             Group::Spin,     Group::Placement, Group::Path};

}  // namespace

Value Property::defaultValue() const {
    static const Layer kDefaults;
    return get(kDefaults);
}

const Property& propertyWithId(std::string_view id) {
    const auto found = std::ranges::find(properties(), id, &Property::id);
    if (found == properties().end()) throw std::out_of_range("no property " + std::string(id));
    return *found;
}

const Property* propertyWithPlistKey(std::string_view key) {
    for (const Property& property : properties()) {
        if (std::ranges::find(property.plistKeys, key) != property.plistKeys.end()) return &property;
    }
    return nullptr;
}

std::span<const Group> groups() { return kGroups; }

std::string_view labelOf(Group group) {
    switch (group) {
        case Group::Emission: return "Emission";
        case Group::Motion: return "Motion";
        case Group::Size: return "Size";
        case Group::Colour: return "Colour";
        case Group::Spin: return "Spin";
        case Group::Placement: return "Placement";
        case Group::Path: return "Preview motion";
    }
    return {};
}

std::vector<double> numbersOf(const Value& value) {
    std::vector<double> numbers;
    Value copy = value;
    forEachNumber(copy, [&](auto& number) { numbers.push_back(number); });
    return numbers;
}

void assignNumbers(Value& value, std::span<const double> numbers) {
    auto next = numbers.begin();
    forEachNumber(value, Overloaded{
                             [&](bool& flag) { flag = *next++ != 0; },
                             [&]<class T>(T& number) { number = saturated<T>(*next++); },
                         });
}

bool holdsWholeNumbers(const Value& value) {
    bool whole = true;
    Value copy = value;
    forEachNumber(copy, Overloaded{[&](float&) { whole = false; }, [](auto&) {}});
    return whole;
}

std::string describeValue(const Property& property, const Value& value) {
    if (!property.sentinel.empty() && numbersOf(value)[0] == -1) return std::string(property.sentinel);
    const std::string text = std::visit(
        Overloaded{
            [](float v) { return fmt::format("{}", v); },
            [](int v) { return fmt::format("{}", v); },
            [](bool v) { return std::string(v ? "On" : "Off"); },
            [&](Choice v) { return std::string(property.options.at(static_cast<std::size_t>(v.index)).label); },
            [](Varied v) {
                return v.variance == 0 ? fmt::format("{}", v.base) : fmt::format("{} ± {}", v.base, v.variance);
            },
            [](Vec2 v) { return fmt::format("{}, {}", v.x, v.y); },
            [](const VariedColor& v) {
                return fmt::format("{}{}", fmt::join(v.base, ", "),
                                   v.variance == Color{} ? "" : fmt::format(" ± {}", fmt::join(v.variance, ", ")));
            },
            [](BlendPair v) {
                const BlendMode* mode = findBlendMode(v);
                return fmt::format("{} ({}, {})", mode ? mode->label : "Custom", v.source, v.destination);
            },
        },
        value);
    return fmt::format("{}{}{}", text, property.unit.empty() || property.unit.starts_with("°") ? "" : " ",
                       property.unit);
}

Layer withNumbersWithin(Layer layer, float magnitude) {
    const auto bound = [&](float& number) {
        number = std::isnan(number) ? 0 : std::clamp(number, -magnitude, magnitude);
    };
    for (const Property& property : properties()) {
        Value value = property.get(layer);
        forEachNumber(value, Overloaded{bound, [](auto&) {}});
        property.set(layer, value);
    }
    return layer;
}

}  // namespace mote
