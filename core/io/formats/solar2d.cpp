#include "core/io/formats/solar2d.h"

#include "core/base/limits.h"
#include "core/io/text/json_text.h"

namespace mote::solar2d {
namespace {

using Kind = Scalar::Kind;

Scalar toScalar(const Json& value) {
    if (value.is_number()) return {Kind::Real, value.dump()};
    if (value.is_boolean()) return {value.get<bool>() ? Kind::True : Kind::False};
    return value.is_string() ? Scalar::string(value.get<std::string>()) : Scalar{};
}

Json toJson(const Scalar& value) {
    if (value.kind == Kind::String) return value.text;
    if (value.kind == Kind::True || value.kind == Kind::False) return value.asBool();
    return parseJson(value.text);
}

float coordinate(const Scalars& object, std::string_view key) {
    const auto found = object.find(key);
    const double number = found == object.end() ? 0 : found->second.asReal();
    return static_cast<float>(std::clamp<double>(number, -limits::kMagnitude, limits::kMagnitude));
}

}  // namespace

Scalars scalarsOf(const Json& object) {
    Scalars scalars;
    if (!object.is_object()) return scalars;
    for (const auto& [key, value] : object.items()) scalars.emplace(key, toScalar(value));
    return scalars;
}

Scalars read(std::string_view text) { return scalarsOf(parseJson(text)); }

std::string change(std::string_view text, const Changes& changes) {
    Json object = parseJson(text);
    for (const auto& [key, value] : changes) {
        if (value) {
            object[key] = toJson(*value);
        } else {
            object.erase(key);
        }
    }
    return printJson(object);
}

Scene readScene(const Json& json) {
    if (!json.contains("objects") || !json["objects"].is_array()) return {};
    const Scalars top = scalarsOf(json);
    Scene scene{.name = std::string(textAt(top, "name")), .background = parseHexColor(textAt(top, "backgroundColor"))};
    for (const Json& object : json["objects"]) {
        if (!object.contains("params") || !object["params"].contains("maxParticles")) {
            ++scene.backdrops;
            continue;
        }
        const Scalars fields = scalarsOf(object);
        scene.emitters.push_back({std::string(textAt(fields, "name")),
                                  {coordinate(fields, "x"), coordinate(fields, "y")},
                                  scalarsOf(object["params"])});
    }
    return scene;
}

}  // namespace mote::solar2d
