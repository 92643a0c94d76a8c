// The several emitters that one Solar2D editor saves as {"objects": [...]}.
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/flat/flat_reading.h"

namespace mote {
namespace {

float coordinate(const Scalars& object, std::string_view key) {
    const auto found = object.find(key);
    const double number = found == object.end() ? 0 : found->second.asReal();
    return static_cast<float>(std::clamp<double>(number, -limits::kMagnitude, limits::kMagnitude));
}

bool isEmitter(const Json& object) { return object.contains("params") && object["params"].contains("maxParticles"); }

std::size_t countEmitters(const Json& json) {
    if (!json.contains("objects") || !json["objects"].is_array()) return 0;
    return static_cast<std::size_t>(std::ranges::count_if(json["objects"], isEmitter));
}

Layer readEmitter(const Json& object, int id, InputFile& file) {
    const std::size_t earlier = file.findings.size();
    const Scalars fields = scalarsOf(object);
    Layer layer = readFlatLayer(scalarsOf(object["params"]), *findFormat("solar2d"), Axes::YDown, id, file);
    layer.name = textAt(fields, "name").empty() ? "Emitter" : textAt(fields, "name");
    layer.offset = {coordinate(fields, "x"), 0 - coordinate(fields, "y")};
    for (Finding& finding : std::span(file.findings).subspan(earlier))
        finding.message = fmt::format("{}: {}", excerpt(layer.name), finding.message);
    return layer;
}

Effect readScene(InputFile& file, const Format& /*self*/) {
    const Json& json = *file.json();
    checkLayerCount(countEmitters(json));
    const Scalars top = scalarsOf(json);
    Effect effect{.name = std::string(textAt(top, "name"))};
    effect.background = parseHexColor(textAt(top, "backgroundColor")).value_or(effect.background);
    for (const Json& object : json["objects"]) {
        if (isEmitter(object)) effect.layers.push_back(readEmitter(object, unusedLayerId(effect.layers), file));
    }
    if (const std::size_t backdrops = json["objects"].size() - effect.layers.size(); backdrops > 0)
        file.report(Severity::Note,
                    tr("The scene has {}, which Mote leaves out.", counted(backdrops, "{} backdrop", "{} backdrops")),
                    "opening");
    return effect;
}

}  // namespace

extern constexpr Format kSolar2dSceneFormat{
    .id = "solar2d-scene",
    .label = "Solar2D scene",
    .extension = ".json",
    .holds = {.layers = true},
    .recognises = [](InputFile& file) { return file.json() != nullptr && countEmitters(*file.json()) > 0; },
    .read = readScene,
};

}  // namespace mote
