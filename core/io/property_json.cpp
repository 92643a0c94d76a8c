#include "core/io/property_json.h"

namespace mote {
namespace {

Json toJson(const Color& color) {
    Json list = Json::array();
    for (const float channel : color) list.push_back(jsonNumber(channel));
    return list;
}

}  // namespace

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
                   [&](Choice& v) {
                       std::vector<std::string_view> ids;
                       std::ranges::transform(property.options, std::back_inserter(ids), &Option::id);
                       fields.takeChoice(property.id, ids, v.index);
                   },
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
