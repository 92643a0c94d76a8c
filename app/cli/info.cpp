#include <fmt/ranges.h>
#include "app/cli/command.h"
#include "core/analysis/cost.h"
#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/io/formats.h"
#include "core/io/formats/mote/direction_json.h"
#include "core/io/formats/mote/property_json.h"
#include "core/model/direction/keying.h"
#include "core/transform/nearest_plain.h"

namespace mote::cli {
namespace {

Layer asCocosReads(Layer layer) {
    layer.particles = valuesReadBy(profileOf(kCocos2dX), layer);
    return layer;
}

Json toJson(const Layer& layer) {
    Json values = Json::object();
    for (const Property& property : properties()) {
        const Value value = property.get(layer);
        const std::vector<double> numbers = numbersOf(value);
        for (std::size_t i = 0; i < property.plistKeys.size(); ++i) {
            values[property.plistKeys[i]] = holdsWholeNumbers(value) ? Json(static_cast<int>(numbers[i]))
                                                                     : jsonNumber(static_cast<float>(numbers[i]));
        }
    }
    const Texture& texture = layer.texture;
    return {{"id", layer.id},
            {"name", layer.name},
            {"plist", values},
            {"texture",
             {{"source", nameOf(texture.source)},
              {"name", texture.name},
              {"width", texture.image.size().width},
              {"height", texture.image.size().height}}}};
}

void printAsJson(const std::string& file, const Loaded& loaded) {
    Json json{{"name", loaded.effect.name}, {"layers", Json::array()}, {"findings", Json::array()}};
    for (const Layer& layer : loaded.effect.layers) {
        Layer plain = nearestPlain(layer);
        plain.texture = layer.texture;
        json["layers"].push_back(toJson(asCocosReads(plain)));
    }
    putDirection(loaded.effect.direction, json);
    for (const Finding& finding : loaded.findings) {
        json["findings"].push_back({{"file", file},
                                    {"key", finding.key},
                                    {"severity", nameOf(finding.severity)},
                                    {"message", finding.message},
                                    {"fix", nullptr}});
    }
    constexpr std::array<std::string_view, 7> kOrder{"id", "name", "layers", "file", "key", "severity", "message"};
    fmt::print("{}", printJson(json, kOrder));
}

std::string describeDriver(const Layer& layer, const Property& property) {
    if (const Binding* binding = bindingOf(layer, property))
        return fmt::format("bound to {}", excerpt(binding->parameter));
    return counted(trackOf(layer, property)->keys.size(), "{} key", "{} keys");
}

void printDirection(const Effect& effect) {
    const Direction& direction = effect.direction;
    if (direction != Direction() || !effect.groups.empty()) fmt::print("\n");
    for (const Layer& group : effect.groups) fmt::print("{:<20}{}\n", "Group", excerpt(group.name));
    for (const Phase& phase : direction.phases)
        fmt::print("{:<20}{} s to {} s, until {}\n", "Phase", phase.from, phase.to, excerpt(phase.trigger));
    for (const Marker& marker : direction.markers)
        fmt::print("{:<20}{} at {} s\n", "Marker", excerpt(marker.name), marker.time);
    for (const EffectParameter& parameter : direction.parameters)
        fmt::print("{:<20}{} = {}\n", "Parameter", excerpt(parameter.name),
                   fmt::join(std::span(parameter.value).first(countOf(parameter.kind)), ", "));
    for (const Variant& variant : direction.variants) fmt::print("{:<20}{}\n", "Variant", excerpt(variant.name));
    for (int number = 0; const QualityLevel& level : direction.qualityLevels)
        fmt::print("{:<20}{}: {}\n", "Quality level", ++number, describeShares(level.shares));
}

void printAsText(const std::string& file, const Loaded& loaded) {
    fmt::print("{}: {}\n", excerpt(loaded.effect.name), counted(loaded.effect.layers.size(), "{} layer", "{} layers"));
    for (const Layer& stored : loaded.effect.layers) {
        const Layer layer = asCocosReads(stored);
        fmt::print("\n{}\n", excerpt(layer.name));
        for (const Property& property : properties()) {
            const Value value = property.get(layer);
            if (property.appliesTo(layer) &&
                (property.reach == Reach::Plist || value != property.defaultValue() || isDriven(layer, property))) {
                fmt::print(
                    "  {:<18}{}\n", property.label,
                    isDriven(layer, property) ? describeDriver(layer, property) : describeValue(property, value));
            }
        }
        const Texture& texture = layer.texture;
        fmt::print(
            "  {:<18}{} ({}{})\n", "Texture", excerpt(texture.name), nameOf(texture.source),
            texture.image ? fmt::format(", {}x{}", texture.image.size().width, texture.image.size().height) : "");
    }
    printDirection(loaded.effect);
    if (!loaded.findings.empty()) fmt::print("\n");
    for (const Finding& finding : loaded.findings) fmt::print("{}\n", describe(file, finding));
}

int showInfo(const Arguments& arguments) {
    (arguments.has("--json") ? printAsJson : printAsText)(arguments.text("FILE"), loadArgument(arguments));
    return kDone;
}

}  // namespace

Command infoCommand() {
    return {"info",
            "Show an effect's values, its textures, and what was found on opening it",
            {fileParameter(), {"--json", "Print JSON", Parameter::Kind::Flag}, axesParameter(), encodingParameter()},
            showInfo};
}

}  // namespace mote::cli
