#pragma once

#include <functional>
#include "core/model/property.h"

// Keys and bindings, by property. One that has either is *driven*.
namespace mote {

const Property& propertyWith(Setting setting);

// These three are of a property that can be keyed. A variance is never keyed.
ValueKind kindOf(const Property& property);
Numbers keyedPartOf(const Value& value);
Value withKeyedPart(Value value, const Numbers& numbers);

constexpr std::size_t countOf(ValueKind kind) { return std::size_t{1} << static_cast<int>(kind); }

// Null if it has none.
const Track* trackOf(const Layer& layer, const Property& property);
Track* trackOf(Layer& layer, const Property& property);
const Binding* bindingOf(const Layer& layer, const Property& property);
bool isDriven(const Layer& layer, const Property& property);
// False while it shows a word in place of a number.
bool canDrive(const Layer& layer, const Property& property);

// Times are seconds from the layer's start.
const Key* keyAt(const Track& track, float time);
Value valueAt(const Layer& layer, const Property& property, float time);
// The layer as it is then: each keyed property has that moment's value.
Layer atTime(Layer layer, float time);
// It replaces a key at that time, and any binding.
void setKey(Layer& layer, const Property& property, float time, const Numbers& value);
// What the property is when its parameter is that.
Value boundValue(const Layer& layer, const Binding& binding, const Numbers& parameter);
// Changes its own value and that of each key.
void changeWithKeys(Layer& layer, const Property& property, const std::function<Numbers(Numbers)>& change);
// Takes its keys or its binding away, and leaves the value.
void stopDriving(Layer& layer, const Property& property);

// Gives each driven property the value that stands for it wherever time and the game play no part, as in an export:
// its parameter's, or that of its strongest key. For a place, it is the first key's.
void settleDrivenValues(Effect& effect);

// Seconds in which all keys and travels have played once, and the last phase and marker have come.
float directedLengthOf(const Effect& effect);
// Whether its values or its place change as it plays, or it or one of its groups is turned, scaled or faded.
bool isDirected(const Layer& layer, const Effect& effect);

// Throws Error for a name that is missing or used twice, for phases that overlap, and past a limit.
void checkDirection(const Effect& effect);

}  // namespace mote
