#pragma once

#include <limits>
#include <type_traits>

#include "core/model/property.h"

// What the parts of the property table are built from.
namespace mote {

std::vector<Property> plainProperties();
std::vector<Property> extensionProperties();
std::vector<Property> directionProperties();

constexpr Range kNotNegative{0, limits::kMagnitude};

inline bool inGravityMode(const Layer& layer) { return layer.particles.mode == EmitterMode::Gravity; }

bool spawnsOnPath(const Layer& layer);
inline bool spawnsInArea(const Layer& layer) { return inGravityMode(layer) && !spawnsOnPath(layer); }

constexpr Keying ofNew(Setting setting) { return {setting, false}; }
constexpr Keying ofAll(Setting setting) { return {setting, true}; }

template <class T>
T saturated(double number) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(saturated<int>(number));
    } else {
        return static_cast<T>(
            std::clamp<double>(number, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
    }
}

template <class T>
concept RowList = requires { T::value_type::kColumns; };

template <class T>
Value toValue(const T& member) {
    if constexpr (std::is_enum_v<T>) {
        return Choice{static_cast<int>(member)};
    } else if constexpr (RowList<T>) {
        Rows rows;
        for (const auto& item : member) {
            std::apply([&](auto... column) { rows.push_back({static_cast<double>(item.*column)...}); },
                       T::value_type::kColumns);
        }
        return rows;
    } else {
        return member;
    }
}

template <class T>
void fromValue(const Value& value, T& member) {
    if constexpr (std::is_enum_v<T>) {
        member = static_cast<T>(std::get<Choice>(value).index);
    } else if constexpr (RowList<T>) {
        member.clear();
        for (const Row& row : std::get<Rows>(value)) {
            auto& item = member.emplace_back();
            auto next = row.begin();
            const auto take = [&]<class Cell>(Cell& cell) { cell = saturated<Cell>(*next++); };
            std::apply([&](auto... column) { (take(item.*column), ...); }, T::value_type::kColumns);
        }
    } else {
        member = std::get<T>(value);
    }
}

template <auto... Members>
Value getField(const Layer& layer) {
    return toValue((layer.*....*Members));
}

template <auto... Members>
void setField(Layer& layer, const Value& value) {
    fromValue(value, (layer.*....*Members));
}

// The Field at the end of a chain of members that starts at a Layer.
template <auto... Members>
constexpr Field kLayerField{getField<Members...>, setField<Members...>};

// The same, starting at the layer's ParticleDescription.
template <auto... Members>
constexpr Field kField = kLayerField<&Layer::particles, Members...>;

template <auto... Members>
constexpr Field kExtension = kField<&ParticleDescription::extensions, Members...>;
template <auto Member>
constexpr Field kEmission = kExtension<&Extensions::emission, Member>;

// For code that is about one property: propertyOf<&ParticleDescription::angle>().
template <auto... Members>
const Property& propertyOf() {
    static const Property& property = propertyWith(kField<Members...>);
    return property;
}

inline const Extensions& extensionsIn(const Layer& layer) { return layer.particles.extensions; }

}  // namespace mote
