#pragma once

#include <map>

#include "core/model/direction/quality.h"
#include "core/model/values/keys.h"
#include "core/model/values/phases.h"

namespace mote {

enum class ValueKind { Number, Point, Color };

// A value that the game can set, and that properties can be bound to.
struct EffectParameter {
    std::string name{};
    ValueKind kind = ValueKind::Number;
    Numbers value{};

    bool operator==(const EffectParameter&) const = default;
};

// The same effect in other colours, or with other values of its parameters.
struct Variant {
    std::string name{};
    float hueDeg = 0;
    std::map<std::string, Numbers> values{};  // by parameter; the hue leaves these alone

    bool operator==(const Variant&) const = default;
};

// What a game and an effect can say to each other.
struct Direction {
    std::vector<Phase> phases{};  // in order; none overlap
    std::vector<Marker> markers{};
    std::vector<EffectParameter> parameters{};
    std::vector<Variant> variants{};
    std::vector<QualityLevel> qualityLevels{};  // from level 1, each cheaper than the last; level 0 is the effect

    bool operator==(const Direction&) const = default;
};

// Null if no item has that name.
template <class Items>
auto* findNamed(Items& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Items::value_type::name);
    return found == items.end() ? nullptr : &*found;
}

// "Smoke", or else "Smoke 2". A copy of that is "Smoke 3".
template <class Items, class Name>
std::string unusedName(const Items& items, Name nameOfItem, const std::string& wanted) {
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && wanted[last] == ' ' ? wanted.substr(0, last) : wanted;
    std::string name = wanted;
    for (int copy = 2; std::ranges::find(items, name, nameOfItem) != items.end(); ++copy)
        name = stem + ' ' + std::to_string(copy);
    return name;
}

}  // namespace mote
