#include "core/model/property.h"

#include <fmt/ranges.h>

#include <array>
#include <stdexcept>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/direction/keying.h"
#include "core/model/property_field.h"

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
                   [&](float& v) { each(v); },
                   [&](int& v) { each(v); },
                   [&](bool& v) { each(v); },
                   [](auto&) {},
               },
               value);
}

template <class Bound>
void boundLists(Value& value, Bound bound) {
    const auto each = [&](auto&... numbers) { (bound(numbers), ...); };
    if (auto* curve = std::get_if<Curve>(&value)) {
        each(curve->input.from, curve->input.to);
        for (Vec2& point : curve->points) each(point.x, point.y);
        for (Vec2& point : curve->largePoints) each(point.x, point.y);
    } else if (auto* gradients = std::get_if<Gradients>(&value)) {
        each(gradients->input.from, gradients->input.to);
        for (Gradient& gradient : gradients->picks) {
            for (ColorStop& stop : gradient)
                each(stop.position, stop.color[0], stop.color[1], stop.color[2], stop.color[3]);
        }
    } else if (auto* rows = std::get_if<Rows>(&value)) {
        for (Row& row : *rows) std::ranges::for_each(row, bound);
    }
}

// In the order of Group.
constexpr auto kGroupLabels =
    std::to_array<std::string_view>({"Emission", "Motion", "Forces", "Collisions", "Flight", "Size", "Colour", "Looks",
                                     "Spin", "Sub-emitters", "3D and GPU", "Placement", "Travel", "Preview motion"});

constexpr auto kGroups = [] {
    std::array<Group, kGroupLabels.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Group>(i);
    return all;
}();

}  // namespace

std::span<const Property> properties() {
    static const std::vector<Property> kTable = [] {
        std::vector<Property> table = plainProperties();
        for (const auto rows : {extensionProperties, directionProperties}) {
            for (Property& property : rows()) {
                property.reach = Reach::Extension;
                table.push_back(std::move(property));
            }
        }
        std::ranges::stable_sort(table, {}, &Property::group);
        return table;
    }();
    return kTable;
}

Value Property::defaultValue() const {
    static const Layer kDefaults;
    return get(kDefaults);
}

bool Property::isUsedBy(const Layer& layer) const {
    return isFeature() && appliesTo(layer) && (isOn(get(layer)) || isDriven(layer, *this));
}

bool Property::isOn(const Value& value) const {
    if (const auto* curve = std::get_if<Curve>(&value)) return !curve->points.empty();
    if (const auto* gradients = std::get_if<Gradients>(&value)) return !gradients->picks.empty();
    return value != defaultValue();
}

const Property& propertyWith(Field field) {
    const auto found = std::ranges::find(properties(), field, &Property::field);
    if (found == properties().end()) throw std::out_of_range("propertyWith");
    return *found;
}

const Property* propertyWithPlistKey(std::string_view key) {
    for (const Property& property : properties()) {
        if (std::ranges::find(property.plistKeys, key) != property.plistKeys.end()) return &property;
    }
    return nullptr;
}

std::span<const Group> groups() { return kGroups; }

std::string_view labelOf(Group group) { return kGroupLabels.at(static_cast<std::size_t>(group)); }

std::vector<const Property*> featuresOf(const Layer& layer) {
    std::vector<const Property*> features;
    if (layer.particles.extensions == Extensions()) return features;
    for (const Property& property : properties()) {
        if (property.isUsedBy(layer)) features.push_back(&property);
    }
    return features;
}

bool isExtended(const Layer& layer, const Effect& effect) {
    return !featuresOf(layer).empty() || isDirected(layer, effect) || !effect.direction.phases.empty() ||
           parentOf(effect, layer) != nullptr;
}

bool isPlain(const Effect& effect) {
    return std::ranges::none_of(effect.layers, [&](const Layer& layer) { return isExtended(layer, effect); });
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
    if (property.isFeature() && value == property.defaultValue() && property.options.empty()) return tr("Off");
    if (!property.sentinel.empty() && numbersOf(value)[0] == -1) return tr(property.sentinel);
    std::string text = std::visit(
        Overloaded{
            [](float v) { return fmt::format("{}", v); },
            [](int v) { return fmt::format("{}", v); },
            [](bool v) { return tr(v ? "On" : "Off"); },
            [&](Choice v) { return tr(property.options.at(static_cast<std::size_t>(v.index)).label); },
            [](Varied v) {
                return v.variance == 0 ? fmt::format("{}", v.base) : fmt::format("{} ± {}", v.base, v.variance);
            },
            [](Vec2 v) { return fmt::format("{}, {}", v.x, v.y); },
            [](const VariedColor& v) {
                return fmt::format("{}{}", fmt::join(v.base, ", "),
                                   v.variance == Color{} ? "" : fmt::format(" ± {}", fmt::join(v.variance, ", ")));
            },
            [](const std::string& v) { return v.empty() ? tr("None") : excerpt(v); },
            [](const Curve& v) {
                return v.points.empty() ? tr("None") : counted(v.points.size(), "{} point", "{} points");
            },
            [](const Gradients& v) {
                return v.picks.empty() ? tr("None") : counted(v.picks.size(), "{} gradient", "{} gradients");
            },
            [](const Rows& v) { return v.empty() ? tr("None") : counted(v.size(), "{} row", "{} rows"); },
            [](BlendPair v) {
                const BlendMode* mode = findBlendMode(v);
                return fmt::format("{} ({}, {})", tr(mode ? mode->label : "Custom"), v.source, v.destination);
            },
        },
        value);
    if (numbersOf(value).empty()) return text;
    return fmt::format("{}{}{}", text, property.unit.label.empty() || property.unit.joinsNumber ? "" : " ",
                       tr(property.unit.label));
}

Layer withoutHiddenExtensions(Layer layer) {
    for (const Property& property : properties()) {
        if (property.reach == Reach::Extension && !property.appliesTo(layer))
            property.set(layer, property.defaultValue());
        if (isDriven(layer, property) && !property.appliesTo(layer)) stopDriving(layer, property);
    }
    return layer;
}

Layer withNumbersWithin(Layer layer, float magnitude) {
    const auto bound = [&]<class T>(T& number) {
        if constexpr (std::is_floating_point_v<T>)
            number = std::isnan(number) ? 0 : std::clamp<T>(number, -magnitude, magnitude);
    };
    for (const Property& property : properties()) {
        Value value = property.get(layer);
        forEachNumber(value, bound);
        boundLists(value, bound);
        property.set(layer, value);
    }
    return layer;
}

}  // namespace mote
