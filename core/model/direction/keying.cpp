#include "core/model/direction/keying.h"

#include <numeric>
#include <stdexcept>

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/direction/groups.h"

namespace mote {
namespace {

constexpr float kSameTime = 1e-3f;  // s

template <class Items>
auto* itemFor(Items& items, const Property& property) {
    const auto found =
        property.keying ? std::ranges::find(items, property.keying->setting, &Items::value_type::setting) : items.end();
    return found == items.end() ? nullptr : &*found;
}

Numbers standingValueOf(const Track& track) {
    if (track.setting == Setting::Offset) return track.keys.front().value;
    // Of a colour, the opacity counts first.
    const auto strength = [](const Key& key) {
        return std::pair(key.value[3], std::inner_product(key.value.begin(), key.value.end(), key.value.begin(), 0.0));
    };
    return std::ranges::max(track.keys, {}, strength).value;
}

bool changesItself(const Layer& layer) {
    const Extensions& more = layer.particles.extensions;
    return !more.tracks.empty() || !more.bindings.empty() || more.pose != Pose() || more.travel.path.exists() ||
           more.flight.flies;
}

// `many` is a message with a place for the count and for the limit.
void checkCount(std::size_t count, std::string_view many) {
    if (count > limits::kNamedItems) throw Error("{}", fmt::format(fmt::runtime(tr(many)), count, limits::kNamedItems));
}

template <class Item>
void checkNames(const std::vector<Item>& items) {
    for (const Item& item : items) {
        if (item.name.empty()) throw Error("a parameter or a variant has no name");
        if (findNamed(items, item.name) != &item) throw Error("the name \"{}\" is used twice", excerpt(item.name));
    }
}

void checkDrivers(const Layer& layer, const Direction& direction) {
    for (const Track& track : layer.particles.extensions.tracks) {
        if (track.keys.size() > limits::kListItems)
            throw Error("{} of \"{}\" has {} keys; the limit is {}", tr(propertyWith(track.setting).label),
                        excerpt(layer.name), track.keys.size(), limits::kListItems);
    }
    for (const Binding& binding : layer.particles.extensions.bindings) {
        const Property& property = propertyWith(binding.setting);
        const EffectParameter* parameter = findNamed(direction.parameters, binding.parameter);
        if (parameter == nullptr)
            throw Error("{} of \"{}\" is bound to \"{}\", and there is no such parameter", tr(property.label),
                        excerpt(layer.name), excerpt(binding.parameter));
        if (parameter->kind != kindOf(property))
            throw Error("{} of \"{}\" is bound to \"{}\", which is another kind of value", tr(property.label),
                        excerpt(layer.name), excerpt(binding.parameter));
    }
}

// Seconds from its own start in which a layer's or a group's keys and travel have all played once.
float directedTimeOf(const Layer& layer) {
    const Travel& travel = layer.particles.extensions.travel;
    float time = travel.path.exists() && travel.pace == Pace::Once ? travel.time : travel.period();
    for (const Track& track : layer.particles.extensions.tracks) time = std::max(time, track.keys.back().time);
    return time;
}

}  // namespace

const Property& propertyWith(Setting setting) {
    const auto found = std::ranges::find_if(
        properties(), [&](const Property& property) { return property.keying && property.keying->setting == setting; });
    if (found == properties().end()) throw std::out_of_range("propertyWith");
    return *found;
}

ValueKind kindOf(const Property& property) {
    const Value value = property.defaultValue();
    if (std::holds_alternative<VariedColor>(value)) return ValueKind::Color;
    return std::holds_alternative<Vec2>(value) ? ValueKind::Point : ValueKind::Number;
}

Numbers keyedPartOf(const Value& value) {
    return std::visit(Overloaded{[](float v) { return Numbers{v}; }, [](Varied v) { return Numbers{v.base}; },
                                 [](Vec2 v) { return Numbers{v.x, v.y}; }, [](const VariedColor& v) { return v.base; },
                                 [](const auto&) { return Numbers{}; }},
                      value);
}

Value withKeyedPart(Value value, const Numbers& numbers) {
    std::visit(Overloaded{[&](float& v) { v = numbers[0]; }, [&](Varied& v) { v.base = numbers[0]; },
                          [&](Vec2& v) { v = {numbers[0], numbers[1]}; }, [&](VariedColor& v) { v.base = numbers; },
                          [](auto&) {}},
               value);
    return value;
}

const Track* trackOf(const Layer& layer, const Property& property) {
    return itemFor(layer.particles.extensions.tracks, property);
}
Track* trackOf(Layer& layer, const Property& property) { return itemFor(layer.particles.extensions.tracks, property); }
const Binding* bindingOf(const Layer& layer, const Property& property) {
    return itemFor(layer.particles.extensions.bindings, property);
}

bool isDriven(const Layer& layer, const Property& property) {
    return trackOf(layer, property) != nullptr || bindingOf(layer, property) != nullptr;
}

bool canDrive(const Layer& layer, const Property& property) {
    if (!property.keying || !property.appliesTo(layer)) return false;
    const Value value = property.get(layer);
    const bool mayBeWord = !property.sentinel.empty() || keyedPartOf(property.defaultValue())[0] == -1;
    return !mayBeWord || keyedPartOf(value)[0] != -1;
}

const Key* keyAt(const Track& track, float time) {
    const auto found =
        std::ranges::find_if(track.keys, [&](const Key& key) { return std::abs(key.time - time) < kSameTime; });
    return found == track.keys.end() ? nullptr : &*found;
}

Value valueAt(const Layer& layer, const Property& property, float time) {
    const Track* track = trackOf(layer, property);
    if (track == nullptr) return property.get(layer);
    const Key* key = keyAt(*track, time);
    return withKeyedPart(property.get(layer), key ? key->value : track->at(time));
}

Layer atTime(Layer layer, float time) {
    for (const Track& track : layer.particles.extensions.tracks) {
        const Property& property = propertyWith(track.setting);
        property.set(layer, valueAt(layer, property, time));
    }
    return layer;
}

void setKey(Layer& layer, const Property& property, float time, const Numbers& value) {
    if (trackOf(layer, property) == nullptr) {
        stopDriving(layer, property);
        std::vector<Track>& tracks = layer.particles.extensions.tracks;
        const Setting setting = property.keying.value().setting;
        tracks.insert(std::ranges::upper_bound(tracks, setting, {}, &Track::setting), {setting});
    }
    List<Key>& keys = trackOf(layer, property)->keys;
    const auto next = std::ranges::upper_bound(keys, time - kSameTime, {}, &Key::time);
    if (next != keys.end() && next->time < time + kSameTime) {
        next->value = value;
    } else {
        keys.insert(next, {time, value, next == keys.begin() ? Ease::Linear : next[-1].ease});
    }
}

Value boundValue(const Layer& layer, const Binding& binding, const Numbers& parameter) {
    const Value own = propertyWith(binding.setting).get(layer);
    Numbers value = keyedPartOf(own);
    for (std::size_t i = 0; i < 3; ++i)
        value[i] = std::clamp(parameter[i] * binding.factor, -limits::kMagnitude, limits::kMagnitude);
    return withKeyedPart(own, value);
}

void changeWithKeys(Layer& layer, const Property& property, const std::function<Numbers(Numbers)>& change) {
    const Value own = property.get(layer);
    property.set(layer, withKeyedPart(own, change(keyedPartOf(own))));
    Track* track = trackOf(layer, property);
    for (Key& key : track ? std::span(track->keys) : std::span<Key>()) key.value = change(key.value);
}

void stopDriving(Layer& layer, const Property& property) {
    const auto drivesIt = [&](const auto& item) { return property.keying && item.setting == property.keying->setting; };
    std::erase_if(layer.particles.extensions.tracks, drivesIt);
    std::erase_if(layer.particles.extensions.bindings, drivesIt);
}

void settleDrivenValues(Effect& effect) {
    forLayersAndGroups(effect, [&](Layer& layer) {
        for (const Track& track : layer.particles.extensions.tracks) {
            const Property& property = propertyWith(track.setting);
            property.set(layer, withKeyedPart(property.get(layer), standingValueOf(track)));
        }
        for (const Binding& binding : layer.particles.extensions.bindings) {
            if (const EffectParameter* parameter = findNamed(effect.direction.parameters, binding.parameter))
                propertyWith(binding.setting).set(layer, boundValue(layer, binding, parameter->value));
        }
    });
}

float directedLengthOf(const Effect& effect) {
    float length = effect.direction.phases.empty() ? 0 : effect.direction.phases.back().to;
    for (const Marker& marker : effect.direction.markers) length = std::max(length, marker.time);
    forLayersAndGroups(effect, [&](const Layer& layer) {
        if (const float time = directedTimeOf(layer); time > 0)
            length = std::max(length, startOf(layer, effect) + time);
    });
    return length;
}

bool isDirected(const Layer& layer, const Effect& effect) {
    return changesItself(layer) ||
           std::ranges::any_of(groupsAround(layer, effect), [](const Layer* group) { return changesItself(*group); });
}

void checkDirection(const Effect& effect) {
    const Direction& direction = effect.direction;
    checkCount(direction.phases.size(), "it has {} phases; the limit is {}");
    checkCount(direction.markers.size(), "it has {} markers; the limit is {}");
    checkCount(direction.parameters.size(), "it has {} parameters; the limit is {}");
    checkCount(direction.variants.size(), "it has {} variants; the limit is {}");
    if (direction.qualityLevels.size() > limits::kQualityLevels)
        throw Error("it has {} quality levels; the limit is {}", direction.qualityLevels.size(),
                    limits::kQualityLevels);
    checkNames(direction.parameters);
    checkNames(direction.variants);
    for (float earliest = 0; const Phase& phase : direction.phases) {
        if (phase.trigger.empty()) throw Error("a phase has no trigger");
        if (phase.to <= phase.from)
            throw Error("the phase that waits for \"{}\" must end after it begins", excerpt(phase.trigger));
        if (phase.from < std::exchange(earliest, phase.to))
            throw Error("the phase that waits for \"{}\" begins before 0, or before the last one ends",
                        excerpt(phase.trigger));
    }
    for (const Variant& variant : direction.variants) {
        for (const auto& [name, value] : variant.values) {
            if (findNamed(direction.parameters, name) == nullptr)
                throw Error("the variant \"{}\" sets \"{}\", and there is no such parameter", excerpt(variant.name),
                            excerpt(name));
        }
    }
    forLayersAndGroups(effect, [&](const Layer& layer) { checkDrivers(layer, direction); });
}

}  // namespace mote
