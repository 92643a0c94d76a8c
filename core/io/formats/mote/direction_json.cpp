#include "core/io/formats/mote/direction_json.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/mote/property_json.h"
#include "core/model/direction/keying.h"

namespace mote {
namespace {

constexpr auto kKinds = std::to_array<std::string_view>({"number", "point", "color"});

Json toJson(const Numbers& numbers, ValueKind kind) {
    if (kind == ValueKind::Number) return jsonNumber(numbers[0]);
    Json list = Json::array();
    for (std::size_t i = 0; i < countOf(kind); ++i) list.push_back(jsonNumber(numbers[i]));
    return list;
}

float takeBounded(JsonFields& fields, std::string_view key, float absent = 0) {
    fields.take(key, absent);
    return std::clamp(absent, -limits::kMagnitude, limits::kMagnitude);
}

std::string takeName(JsonFields& fields, std::string_view key) {
    std::string name;
    fields.take(key, name);
    if (name.empty()) fields.reject(key, "text, in quotes");
    return name;
}

// Takes the object of each property that can be driven. Any other name there is an error.
void takeByProperty(JsonFields& fields, std::string_view key,
                    const std::function<void(JsonFields&, const Property&)>& take) {
    fields.takeObject(key, [&](JsonFields& all) {
        for (const std::string& id : all.keys()) {
            const auto property = std::ranges::find(properties(), id, &Property::id);
            if (property == properties().end() || !property->keying)
                throw Error("{} names no property that can be keyed or bound", all.placeOf(excerpt(id)));
            all.takeObject(id, [&](JsonFields& one) { take(one, *property); });
        }
    });
}

Track takeTrack(JsonFields& fields, const Property& property) {
    Track track{property.keying.value().setting};
    fields.take("repeats", track.repeats);
    fields.takeObjects("keys", limits::kListItems, [&](JsonFields& key) {
        int ease = 0;
        key.takeChoice("ease", idsOf(easeOptions()), ease);
        track.keys.push_back(
            {takeBounded(key, "time"), takeNumbers(key, "value", kindOf(property)), static_cast<Ease>(ease)});
    });
    if (track.keys.empty()) fields.reject("keys", "a list of at least one key");
    std::ranges::stable_sort(track.keys, {}, &Key::time);
    return track;
}

Variant takeVariant(JsonFields& fields, const std::vector<EffectParameter>& parameters) {
    Variant variant{takeName(fields, "name"), takeBounded(fields, "hue")};
    fields.takeObject("values", [&](JsonFields& values) {
        for (const std::string& name : values.keys()) {
            const EffectParameter* parameter = findNamed(parameters, name);
            // checkDirection() refuses one that is missing.
            variant.values[name] = parameter ? takeNumbers(values, name, parameter->kind) : Numbers{};
        }
    });
    return variant;
}

Json toJson(const QualityLevel& level) {
    Json json{{"overdraw", jsonNumber(level.shares.overdraw)},
              {"particles", jsonNumber(level.shares.particles)},
              {"layers", Json::array()}};
    for (const auto& [id, reduction] : level.layers) {
        Json& layer = json["layers"].emplace_back(Json{{"id", id}});
        for (const ReductionFactor& factor : kReductionFactors) {
            if (reduction.*factor.member != 1) layer[factor.id] = jsonNumber(reduction.*factor.member);
        }
    }
    return json;
}

float takeFactor(JsonFields& fields, std::string_view key, float least, float most) {
    const float factor = takeBounded(fields, key, 1);
    if (factor < least || factor > most) fields.reject(key, tr("a number from {} to {}", least, most));
    return factor;
}

QualityLevel takeQualityLevel(JsonFields& fields) {
    QualityLevel level{{takeFactor(fields, "overdraw", 0, 1), takeFactor(fields, "particles", 0, 1)}};
    fields.takeObjects("layers", limits::kLayers, [&](JsonFields& layer) {
        int id = 0;
        layer.take("id", id);
        for (const auto& [key, label, member, least, most] : kReductionFactors)
            level.layers[id].*member = takeFactor(layer, key, least, most);
    });
    return level;
}

}  // namespace

Numbers takeNumbers(JsonFields& fields, std::string_view key, ValueKind kind) {
    if (!fields.has(key)) throw Error("{} is missing", fields.placeOf(key));
    Numbers numbers{};
    kind == ValueKind::Number ? fields.take(key, numbers[0])
                              : fields.take(key, std::span(numbers).first(countOf(kind)));
    for (float& number : numbers) number = std::clamp(number, -limits::kMagnitude, limits::kMagnitude);
    return numbers;
}

void putDrivers(const Layer& layer, Json& object) {
    for (const Track& track : layer.particles.extensions.tracks) {
        const Property& property = propertyWith(track.setting);
        Json& json = object["keyed"][property.id];
        if (track.repeats) json["repeats"] = true;
        for (const Key& key : track.keys) {
            json["keys"].push_back({{"time", jsonNumber(key.time)},
                                    {"value", toJson(key.value, kindOf(property))},
                                    {"ease", easeOptions()[static_cast<std::size_t>(key.ease)].id}});
        }
    }
    for (const Binding& binding : layer.particles.extensions.bindings)
        object["bound"][propertyWith(binding.setting).id] = {{"parameter", binding.parameter},
                                                             {"factor", jsonNumber(binding.factor)}};
}

void takeDrivers(JsonFields& fields, Layer& layer) {
    Extensions& more = layer.particles.extensions;
    takeByProperty(fields, "keyed", [&](JsonFields& track, const Property& property) {
        more.tracks.push_back(takeTrack(track, property));
    });
    takeByProperty(fields, "bound", [&](JsonFields& binding, const Property& property) {
        if (isDriven(layer, property))
            throw Error("{} of \"{}\" is both keyed and bound", tr(property.label), excerpt(layer.name));
        more.bindings.push_back(
            {property.keying.value().setting, takeName(binding, "parameter"), takeBounded(binding, "factor", 1)});
    });
    std::ranges::sort(more.tracks, {}, &Track::setting);
    std::ranges::sort(more.bindings, {}, &Binding::setting);
}

void putDirection(const Direction& direction, Json& object) {
    for (const Phase& phase : direction.phases) {
        object["phases"].push_back({{"trigger", phase.trigger},
                                    {"from", jsonNumber(phase.from)},
                                    {"to", jsonNumber(phase.to)},
                                    {"finishesLap", phase.finishesLap}});
    }
    for (const Marker& marker : direction.markers)
        object["markers"].push_back({{"name", marker.name}, {"time", jsonNumber(marker.time)}});
    for (const EffectParameter& parameter : direction.parameters) {
        object["parameters"].push_back({{"name", parameter.name},
                                        {"kind", kKinds.at(static_cast<std::size_t>(parameter.kind))},
                                        {"value", toJson(parameter.value, parameter.kind)}});
    }
    for (const Variant& variant : direction.variants) {
        Json& json = object["variants"].emplace_back(Json{{"name", variant.name}, {"hue", jsonNumber(variant.hueDeg)}});
        for (const auto& [name, value] : variant.values)
            json["values"][name] = toJson(value, findNamed(direction.parameters, name)->kind);
    }
    for (const QualityLevel& level : direction.qualityLevels) object["qualityLevels"].push_back(toJson(level));
}

void takeDirection(JsonFields& fields, Direction& direction) {
    fields.takeObjects("phases", limits::kNamedItems, [&](JsonFields& item) {
        Phase& phase = direction.phases.emplace_back(
            Phase{takeName(item, "trigger"), takeBounded(item, "from"), takeBounded(item, "to")});
        item.take("finishesLap", phase.finishesLap);
    });
    std::ranges::stable_sort(direction.phases, {}, &Phase::from);
    fields.takeObjects("markers", limits::kNamedItems, [&](JsonFields& item) {
        direction.markers.push_back({takeName(item, "name"), takeBounded(item, "time")});
    });
    fields.takeObjects("parameters", limits::kNamedItems, [&](JsonFields& item) {
        int index = 0;
        item.takeChoice("kind", kKinds, index);
        const auto kind = static_cast<ValueKind>(index);
        direction.parameters.push_back({takeName(item, "name"), kind, takeNumbers(item, "value", kind)});
    });
    fields.takeObjects("variants", limits::kNamedItems, [&](JsonFields& item) {
        direction.variants.push_back(takeVariant(item, direction.parameters));
    });
    fields.takeObjects("qualityLevels", limits::kQualityLevels,
                       [&](JsonFields& item) { direction.qualityLevels.push_back(takeQualityLevel(item)); });
}

}  // namespace mote
