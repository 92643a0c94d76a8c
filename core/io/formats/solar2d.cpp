// Solar2D's emitter JSON: one flat object with the plist's key names.
#include <set>
#include "core/io/formats/flat/flat_reading.h"
#include "core/io/formats/flat/flat_saving.h"
#include "core/io/formats/flat/foreign_layer.h"
#include "core/io/text/json_text.h"
#include "core/model/property.h"

namespace mote {
namespace solar2d {
namespace {

using Kind = Scalar::Kind;

Json toJson(const Scalar& value) {
    if (value.kind == Kind::String) return value.text;
    if (value.kind == Kind::True || value.kind == Kind::False) return value.asBool();
    return parseJson(value.text);
}

Scalars read(std::string_view text) { return scalarsOf(parseJson(text)); }

// A guessed encoding may drop bytes, and so read two names as one. Which of them counts depends on their order, which
// printing does not keep.
bool mayMergeNames(const Json& object, const Changes& changes) {
    std::set<std::string> taken;
    for (const auto& [name, value] : object.items()) {
        std::string ascii = name;
        const bool hasOthers = std::erase_if(ascii, [](char c) { return (c & 0x80) != 0; }) > 0;
        if (hasOthers && propertyWithPlistKey(ascii) == nullptr && !changes.contains(ascii)) continue;
        if (!taken.insert(ascii).second || (hasOthers && changes.contains(ascii))) return true;
    }
    return false;
}

// Keeps every other field, though not the order or the layout.
std::string change(std::string_view text, const Changes& changes) {
    const bool asBytes = !isUtf8(text);
    const std::string characters =
        asBytes ? bytesAsText(text.substr(text.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0)) : std::string(text);
    // Printing spells an escaped character out, for which there is no known encoding, and has no place for a byte that
    // strays between the fields.
    if (asBytes && (text.find("\\u") != std::string_view::npos || !Json::accept(characters)))
        throw Error("its encoding is in doubt");
    Json object = parseJson(characters);
    if (asBytes && mayMergeNames(object, changes)) throw Error("its encoding is in doubt");
    for (const auto& [key, value] : changes) {
        if (value) {
            object[key] = toJson({value->kind, asBytes ? bytesAsText(value->text) : value->text});
        } else {
            object.erase(key);
        }
    }
    return asBytes ? textAsBytes(printJson(object)) : printJson(object);
}

void adopt(Layer& layer, const Scalars& keys, Axes axes, Findings& findings) {
    ParticleDescription& p = layer.particles;
    adoptForeign(p, axes, findings);
    p.sourcePosition = {};
    // Despite its name, true makes particles follow the emitter.
    if (const auto follows = keys.find("absolutePosition"); follows != keys.end() && follows->second.asBool())
        p.positionType = PositionType::Grouped;
}

void fit(ParticleDescription& p, Losses& losses) {
    if (p.sourcePosition != Vec2{}) losses.push_back({"the emitter's position", false});
    if (p.mode == EmitterMode::Gravity && p.gravityMotion.speed.base < std::abs(p.gravityMotion.speed.variance))
        losses.push_back({"negative speeds, which Solar2D makes 0"});
}

Scalars keysFor(const Layer& layer, Axes axes, Losses& losses) {
    Scalars keys = foreignKeysFor(layer, axes, losses, true, fit);
    keys.erase("sourcePositionx");
    keys.erase("sourcePositiony");
    keys["absolutePosition"] = {layer.particles.positionType == PositionType::Grouped ? Kind::True : Kind::False};
    return keys;
}

constexpr FlatFormat kKeys{
    .blank = "{}", .readKeys = read, .change = change, .axes = Axes::YDown, .adopt = adopt, .keysFor = keysFor};

}  // namespace
}  // namespace solar2d

extern constexpr Format kSolar2dFormat{
    .id = "solar2d",
    .label = "Solar2D JSON",
    .extension = ".json",
    .engines = "Solar2D",
    .recognises = [](InputFile& file) { return file.json() != nullptr && file.json()->contains("maxParticles"); },
    .read = readFlatFile,
    .planSave = planFlatFiles,
    .convertLabel = "Convert to Solar2D…",
    .loadingCode = "solar2d",
    .flat = &solar2d::kKeys,
};

}  // namespace mote
