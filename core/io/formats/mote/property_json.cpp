#include "core/io/formats/mote/property_json.h"

#include "core/base/overloaded.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace mote {
namespace {

Json toJson(const Color& color) {
    Json list = Json::array();
    for (const float channel : color) list.push_back(jsonNumber(channel));
    return list;
}

constexpr auto kDrivers = std::to_array<std::string_view>({"age", "size", "speed", "place"});
constexpr auto kEasings = std::to_array<std::string_view>({"linear", "smooth", "stepped"});

template <class Enum>
void takeEnum(JsonFields& fields, std::string_view key, std::span<const std::string_view> names, Enum& into) {
    auto index = static_cast<int>(into);
    fields.takeChoice(key, names, index);
    into = static_cast<Enum>(index);
}

Json takeList(JsonFields& fields, std::string_view key) {
    Json list = fields.takeArray(key);
    if (list.size() > limits::kListItems) fields.reject(key, tr("a list of at most {} items", limits::kListItems));
    return list;
}

// From a list such as [[0, 1], [0.5, 2]], which is under `key`.
template <std::size_t Count>
std::vector<std::array<float, Count>> tuplesOf(const Json& list, const JsonFields& fields, std::string_view key) {
    std::vector<std::array<float, Count>> tuples;
    const auto fits = [](const Json& item) {
        return item.is_array() && item.size() == Count && std::ranges::all_of(item, &Json::is_number);
    };
    if (!list.is_array() || list.size() > limits::kListItems || !std::ranges::all_of(list, fits)) {
        fields.reject(key, tr("made of lists of {} numbers, and at most {} of them", Count, limits::kListItems));
    }
    for (const Json& item : list) std::ranges::transform(item, tuples.emplace_back().begin(), toFloat);
    return tuples;
}

Json toJson(Easing easing, const CurveInput& input) {
    Json json{{"easing", kEasings.at(static_cast<std::size_t>(easing))},
              {"by", kDrivers.at(static_cast<std::size_t>(input.driver))}};
    if (input.from != CurveInput().from || input.to != CurveInput().to)
        json.update({{"from", jsonNumber(input.from)}, {"to", jsonNumber(input.to)}});
    return json;
}

void take(JsonFields& fields, Easing& easing, CurveInput& input) {
    takeEnum(fields, "easing", kEasings, easing);
    takeEnum(fields, "by", kDrivers, input.driver);
    fields.take("from", input.from);
    fields.take("to", input.to);
}

Json toJson(const Curve& curve) {
    Json json = toJson(curve.easing, curve.input);
    for (const Vec2 point : curve.points) json["points"].push_back({jsonNumber(point.x), jsonNumber(point.y)});
    for (const Vec2 point : curve.largePoints)
        json["largePoints"].push_back({jsonNumber(point.x), jsonNumber(point.y)});
    return json;
}

void take(JsonFields& fields, Curve& curve) {
    take(fields, curve.easing, curve.input);
    for (const auto& [key, points] :
         {std::pair{"points", &curve.points}, std::pair{"largePoints", &curve.largePoints}}) {
        for (const auto& xy : tuplesOf<2>(fields.takeArray(key), fields, key)) points->push_back({xy[0], xy[1]});
    }
}

// A stop is [position, red, green, blue, alpha].
Json toJson(const Gradients& gradients) {
    Json json = toJson(gradients.easing, gradients.input);
    for (const Gradient& gradient : gradients.picks) {
        Json stops = Json::array();
        for (const ColorStop& stop : gradient) {
            stops.push_back(toJson(stop.color));
            stops.back().insert(stops.back().begin(), jsonNumber(stop.position));
        }
        json["picks"].push_back(stops);
    }
    return json;
}

void take(JsonFields& fields, Gradients& gradients) {
    take(fields, gradients.easing, gradients.input);
    for (const Json& stops : takeList(fields, "picks")) {
        Gradient& gradient = gradients.picks.emplace_back();
        for (const auto& stop : tuplesOf<5>(stops, fields, "picks"))
            gradient.push_back({stop[0], {stop[1], stop[2], stop[3], stop[4]}});
        if (gradient.empty()) fields.reject("picks", "a list of gradients, each with at least one stop");
    }
}

Json cellToJson(const Column& column, double cell) {
    switch (column.kind) {
        case Column::Kind::Number: return jsonNumber(static_cast<float>(cell));
        case Column::Kind::Flag: return cell != 0;
        case Column::Kind::Choice: return column.options.at(static_cast<std::size_t>(cell)).id;
        default: return static_cast<int>(cell);
    }
}

void takeCell(JsonFields& fields, const Column& column, double& cell) {
    const auto takeAs = [&](auto value) {
        fields.take(column.id, value);
        cell = value;
    };
    switch (column.kind) {
        case Column::Kind::Number: takeAs(static_cast<float>(cell)); break;
        case Column::Kind::Flag: takeAs(cell != 0); break;
        case Column::Kind::Choice: takeEnum(fields, column.id, idsOf(column.options), cell); break;
        default: takeAs(static_cast<int>(cell));
    }
}

Json toJson(const Rows& rows, const Property& property) {
    Json list = Json::array();
    for (const Row& row : rows) {
        Json& item = list.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i)
            item[property.columns[i].id] = cellToJson(property.columns[i], row[i]);
    }
    return list;
}

Rows takeRows(JsonFields& fields, const Property& property) {
    Rows rows;
    fields.takeObjects(property.id, limits::kListItems, [&](JsonFields& cells) {
        Row& row = rows.emplace_back(property.starter ? std::get<Rows>(*property.starter).front()
                                                      : Row(property.columns.size()));
        for (std::size_t i = 0; i < row.size(); ++i) takeCell(cells, property.columns[i], row[i]);
    });
    return rows;
}

}  // namespace

std::vector<std::string_view> idsOf(std::span<const Option> options) {
    std::vector<std::string_view> ids;
    std::ranges::transform(options, std::back_inserter(ids), &Option::id);
    return ids;
}

Json propertyToJson(const Property& property, const Layer& layer) {
    return std::visit(
        Overloaded{
            [](float v) { return jsonNumber(v); },
            [](int v) { return Json(v); },
            [](bool v) { return Json(v); },
            [&](Choice v) { return Json(property.options.at(static_cast<std::size_t>(v.index)).id); },
            [](Varied v) { return Json{{"value", jsonNumber(v.base)}, {"variance", jsonNumber(v.variance)}}; },
            [](Vec2 v) { return Json{{"x", jsonNumber(v.x)}, {"y", jsonNumber(v.y)}}; },
            [](const VariedColor& v) { return Json{{"value", toJson(v.base)}, {"variance", toJson(v.variance)}}; },
            [](const std::string& v) { return Json(v); },
            [](const Curve& v) { return toJson(v); },
            [](const Gradients& v) { return toJson(v); },
            [&](const Rows& v) { return toJson(v, property); },
            [](BlendPair v) { return Json{{"source", v.source}, {"destination", v.destination}}; },
        },
        property.get(layer));
}

void takeProperty(const Property& property, JsonFields& fields, Layer& layer) {
    if (!fields.has(property.id)) return;
    const auto takePair = [&](std::string_view firstKey, auto& first, std::string_view secondKey, auto& second) {
        fields.takeObject(property.id, [&](JsonFields& inner) {
            inner.take(firstKey, first);
            inner.take(secondKey, second);
        });
    };
    Value value = property.get(layer);
    std::visit(Overloaded{
                   [&](Choice& v) { fields.takeChoice(property.id, idsOf(property.options), v.index); },
                   [&](Curve& v) { fields.takeObject(property.id, [&](JsonFields& inner) { take(inner, v); }); },
                   [&](Gradients& v) { fields.takeObject(property.id, [&](JsonFields& inner) { take(inner, v); }); },
                   [&](Rows& v) { v = takeRows(fields, property); },
                   [&](Varied& v) {
                       v.variance = 0;
                       takePair("value", v.base, "variance", v.variance);
                   },
                   [&](Vec2& v) { takePair("x", v.x, "y", v.y); },
                   [&](VariedColor& v) { takePair("value", v.base, "variance", v.variance); },
                   [&](BlendPair& v) { takePair("source", v.source, "destination", v.destination); },
                   [&](auto& plain) { fields.take(property.id, plain); },
               },
               value);
    property.set(layer, value);
}

}  // namespace mote
