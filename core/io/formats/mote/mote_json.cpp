#include "core/io/formats/mote/mote_json.h"

#include <set>

#include "core/base/text.h"
#include "core/compile/formula.h"
#include "core/image/image_codec.h"
#include "core/image/image_pool.h"
#include "core/image/texture_shapes.h"
#include "core/io/files.h"
#include "core/io/formats.h"
#include "core/io/formats/flat/axes.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/formats/mote/direction_json.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/formats/mote/scene_json.h"
#include "core/io/input_file.h"
#include "core/io/text/packing.h"
#include "core/io/text/xml_repair.h"
#include "core/io/texture_lookup.h"
#include "core/model/direction/keying.h"
#include "core/model/engine_profile.h"
#include "core/transform/node_pose.h"

namespace mote::mote_json {
namespace {

constexpr std::string_view kFormat = "mote";
constexpr std::array kTextureSources{TextureSource::Missing, TextureSource::Embedded, TextureSource::File,
                                     TextureSource::Generated};

// The row of `table` that the field names, or the first.
template <class Table, class Name>
auto takeRow(JsonFields& fields, std::string_view key, const Table& table, Name nameOfRow) {
    std::vector<std::string_view> names;
    for (const auto& row : table) names.push_back(std::invoke(nameOfRow, row));
    int index = 0;
    fields.takeChoice(key, names, index);
    return table[static_cast<std::size_t>(index)];
}

Json toJson(const Texture& texture) {
    Json json{{"source", nameOf(texture.source)}};
    if (texture.source != TextureSource::Generated) {
        json["name"] = texture.name;
        if (texture.image) json["data"] = toBase64(fileBytesOf(*texture.image));
        if (!texture.link.file.empty()) json["link"] = texture.link.file;
        if (!texture.link.frame.empty()) json["frame"] = texture.link.frame;
        return json;
    }
    const TextureRecipe& recipe = texture.recipe;
    const TextureRecipe& defaults = findTextureShape(recipe.shape)->defaults;
    json.update({{"shape", recipe.shape}, {"size", recipe.size}, {"softness", jsonNumber(recipe.softness)}});
    if (recipe.thickness != defaults.thickness) json["thickness"] = jsonNumber(recipe.thickness);
    if (recipe.points != defaults.points) json["points"] = recipe.points;
    if (recipe.seed != defaults.seed) json["seed"] = recipe.seed;
    return json;
}

Texture takeGenerated(JsonFields& fields) {
    const auto shapeName = [](const TextureShape& shape) -> std::string_view { return shape.defaults.shape; };
    TextureRecipe recipe = takeRow(fields, "shape", textureShapes(), shapeName).defaults;
    fields.take("size", recipe.size);
    fields.take("softness", recipe.softness);
    fields.take("thickness", recipe.thickness);
    fields.take("points", recipe.points);
    fields.take("seed", recipe.seed);
    return generateTexture(recipe);
}

Texture takeTexture(JsonFields& fields, ImagePool& images, Findings& findings) {
    Texture texture{
        .source = takeRow(fields, "source", kTextureSources, [](TextureSource source) { return nameOf(source); })};
    if (texture.source == TextureSource::Generated) return takeGenerated(fields);
    fields.take("name", texture.name);
    fields.take("link", texture.link.file);
    fields.take("frame", texture.link.frame);
    if (texture.source == TextureSource::Missing) return texture;
    std::string data;
    fields.take("data", data);
    try {
        if (data.empty()) throw Error("it is absent");
        texture.image = images.decode(fromBase64(data));
    } catch (const ImageBudgetError&) {
        throw;
    } catch (const Error& error) {
        findings.push_back({Severity::Error, "textureImageData",
                            tr("{} cannot be used: {}.", fields.placeOf("data"), error.what()), 0, "texture-damaged"});
        texture.source = TextureSource::Missing;
        if (!data.empty()) fields.putBack("data", data);
    }
    return texture;
}

// As lines, so that it can be read and diffed.
Json toJson(const Source& source) {
    const std::string text = source.guessedEncoding.empty() ? source.text : bytesAsText(source.text);
    Json lines = Json::array();
    const bool split = static_cast<std::size_t>(std::ranges::count(text, '\n')) < limits::kValues / limits::kLayers / 2;
    for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
        end = split ? text.find('\n', begin) : std::string::npos;
        lines.push_back(text.substr(begin, end - begin));
    }
    Json json{{"format", source.format},
              {"axes", infoOf(source.axes).id},
              {"texture", source.textureFingerprint},
              {"lines", lines}};
    if (!source.guessedEncoding.empty()) json["guessedEncoding"] = source.guessedEncoding;
    return json;
}

Source takeSource(JsonFields& fields) {
    const Format& format = *takeRow(fields, "format", formatsWhere(&Format::isFlat), &Format::id);
    Source source{.format = std::string(format.id),
                  .axes = takeRow(fields, "axes", axesConventions(), &AxesInfo::id).axes};
    fields.take("texture", source.textureFingerprint);
    fields.take("guessedEncoding", source.guessedEncoding);
    for (const Json& line : fields.takeArray("lines")) {
        if (!line.is_string()) fields.reject("lines", "a list of lines of text");
        source.text.append(line.get_ref<const std::string&>()).append("\n");
    }
    if (!source.text.empty()) source.text.pop_back();
    if (!source.guessedEncoding.empty()) source.text = textAsBytes(source.text);
    // Saving relies on both, and the lines may have been edited by hand.
    const XmlEncoding encoding = source.guessedEncoding.empty() ? XmlEncoding::Utf8 : XmlEncoding::InDoubt;
    if (format.flat->isXml) source.text = repairXml(source.text, encoding).text;
    const Scalars keys = keysOf(source);
    if (!keys.contains("maxParticles")) fields.reject("lines", fmt::format("a {}", format.label));
    return withUnreadValues(std::move(source), keys);
}

Json toJson(const NodePose& pose) {
    const auto& [x, y] = pose.axes;
    return {{"aim", jsonNumber(pose.aimDeg)},
            {"axes", {jsonNumber(x.x), jsonNumber(x.y), jsonNumber(y.x), jsonNumber(y.y)}}};
}

NodePose takePose(JsonFields& fields) {
    float aim = 0;
    std::array<float, 4> axes{1, 0, 0, 1};
    fields.take("aim", aim);
    fields.take("axes", axes);
    return {tidied(aim), {tidied({axes[0], axes[1]}, 1e9), tidied({axes[2], axes[3]}, 1e9)}};
}

Target takeTarget(JsonFields& fields, std::string_view key) {
    return takeRow(fields, key, engineProfiles(), [](const EngineProfile& engine) { return engine.target.name; })
        .target;
}

// What a file with no madeFor means. Its author saw the numbers as they are, in the effect's target; but where they
// drew solid squares there, that was not the look that was meant.
Target impliedMadeFor(const Layer& layer, Target target) {
    if (layer.source)
        return formatOf(*layer.source).forCocos ? kCocos2dX
                                                : likeliestEngine({}, formatOf(*layer.source), layer.source->axes);
    const EngineProfile& engine = profileOf(target);
    const bool drewSquares = engine.has(Quirk::PremultipliesNothing) && layer.particles.blend.source == factor::kOne;
    return engine.playsPlists() && !drewSquares ? target : kCocos2dX;
}

int versionFor(const Layer& layer) {
    const Extensions& more = layer.particles.extensions;
    const bool awaitsArrivals = std::ranges::count(more.subEmitters, Trigger::Arrival, &SubEmitter::trigger) > 0;
    int version =
        !more.tracks.empty() || !more.bindings.empty() || layer.spawnText != SpawnText() || awaitsArrivals ? 2 : 1;
    for (const Property& property : properties()) {
        if (property.version > version && property.get(layer) != property.defaultValue()) version = property.version;
    }
    return version;
}

int versionFor(const Effect& effect) {
    int version = effect.groups.empty() && effect.direction == Direction() ? 1 : 2;
    for (const Layer& layer : effect.layers) version = std::max(version, versionFor(layer));
    return version;
}

// A version 1 file may have fields of its own under the names that version 2 took. Those are kept in this object, so
// that they mean nothing if the effect is ever saved as version 2.
constexpr std::string_view kSetAside = "version1";

void setAside(Json& object, std::vector<std::string_view> names) {
    Json aside;
    names.push_back(kSetAside);
    for (const std::string_view name : names) {
        if (!object.contains(name)) continue;
        aside[name] = std::move(object[name]);
        object.erase(name);
    }
    if (!aside.is_null()) object[kSetAside] = std::move(aside);
}

void setAsideLaterNames(Json& effect) {
    std::vector<std::string_view> ofLayers{"group", "keyed", "bound", "spawnText"};
    for (const Property& property : properties()) {
        if (property.version > 1) ofLayers.push_back(property.id);
    }
    setAside(effect, {"groups", "phases", "markers", "parameters", "variants", "qualityLevels"});
    if (!effect.contains("layers")) return;
    for (Json& layer : effect["layers"]) setAside(layer, ofLayers);
}

void restoreUnknown(Json& object, const std::string& unknown, int version) {
    restoreFields(object, unknown);
    if (version > 1 || !object.contains(kSetAside) || !object[kSetAside].is_object()) return;
    const std::string aside = object[kSetAside].dump();
    object.erase(kSetAside);
    restoreFields(object, aside);
}

// What layers and groups have alike.
void putProperties(const Layer& layer, int version, Json& json) {
    json.update({{"id", layer.id}, {"name", layer.name}});
    if (layer.group != 0) json["group"] = layer.group;
    for (const Property& property : properties()) {
        const bool everyday = property.reach == Reach::Plist && property.appliesTo(layer);
        const bool annotated = property.version <= version &&
                               layer.unknownFields.find(fmt::format("\"{}\"", property.id)) != std::string::npos;
        if ((everyday || annotated || property.get(layer) != property.defaultValue()) &&
            (property.ofGroups || !layer.isGroup))
            json[property.id] = propertyToJson(property, layer);
    }
    putDrivers(layer, json);
    restoreUnknown(json, layer.unknownFields, version);
}

void takeProperties(JsonFields& fields, Layer& layer) {
    fields.take("id", layer.id);
    fields.take("name", layer.name);
    for (const Property& property : properties()) {
        if (property.ofGroups || !layer.isGroup) takeProperty(property, fields, layer);
    }

    fields.take("group", layer.group);
    takeDrivers(fields, layer);
    fields.takeObject("spawnText", [&](JsonFields& text) {
        text.take("words", layer.spawnText.words);
        text.take("font", layer.spawnText.font);
    });
}

Json toJson(const Layer& layer, Target target, int version) {
    Json json{{"texture", toJson(layer.texture)}};
    if (layer.spawnText != SpawnText())
        json["spawnText"] = {{"words", layer.spawnText.words}, {"font", layer.spawnText.font}};
    if (layer.spawnImage != Texture()) json["spawnImage"] = toJson(layer.spawnImage);
    if (!layer.visible) json["visible"] = false;
    if (layer.hasConfigName) json["hasConfigName"] = true;
    if (layer.madeFor != impliedMadeFor(layer, target)) json["madeFor"] = layer.madeFor.name;
    if (layer.pose != NodePose()) json["pose"] = toJson(layer.pose);
    if (layer.source) json["imported"] = toJson(*layer.source);
    putProperties(layer, version, json);
    return json;
}

Layer takeLayer(JsonFields& fields, Target target, ImagePool& images, Findings& findings) {
    if (!fields.has("maxParticles"))
        throw Error("{} is missing, so this is not an effect", fields.placeOf("maxParticles"));
    const std::size_t earlier = findings.size();
    Layer layer;
    takeProperties(fields, layer);
    fields.take("visible", layer.visible);
    fields.take("hasConfigName", layer.hasConfigName);

    fields.takeObject("texture", [&](JsonFields& inner) { layer.texture = takeTexture(inner, images, findings); });
    fields.takeObject("spawnImage", [&](JsonFields& inner) {
        const std::size_t before = findings.size();
        layer.spawnImage = takeTexture(inner, images, findings);
        if (findings.size() > before) findings.back() = {Severity::Warning, "spawnImage", findings.back().message};
    });
    fields.takeObject("imported", [&](JsonFields& inner) { layer.source = Shared(takeSource(inner)); });
    fields.takeObject("pose", [&](JsonFields& inner) { layer.pose = takePose(inner); });
    layer.madeFor = fields.has("madeFor") ? takeTarget(fields, "madeFor") : impliedMadeFor(layer, target);
    if (layer.texture.source == TextureSource::File && hasImportedTexture(layer) &&
        formatOf(*layer.source).holds.embeddedImages)
        layer.texture.hidden = hiddenImage(keysOf(*layer.source), images);
    layer.unknownFields = fields.remainder();
    if (!layer.unknownFields.empty()) {
        findings.push_back({Severity::Note, "",
                            tr("The layer \"{}\" has fields that Mote keeps but does not use: {}", excerpt(layer.name),
                               excerpt(layer.unknownFields))});
    }
    for (const Property* feature : featuresOf(layer)) {
        const Value value = feature->get(layer);
        const auto* formula = std::get_if<std::string>(&value);
        const std::string mistake = formula ? compileFormula(*formula).mistake : "";
        if (mistake.empty()) continue;
        findings.push_back(
            {Severity::Warning, "",
             tr("{} of the layer \"{}\" does nothing: {}", tr(feature->label), excerpt(layer.name), mistake)});
    }
    if (!layer.texture.image) {
        findings.push_back({Severity::Error, "textureFileName",
                            tr("The layer \"{}\" has no texture. A soft dot stands in for it.", excerpt(layer.name))});
    }
    for (Finding& finding : std::span(findings).subspan(earlier)) finding.layerId = layer.id;
    return layer;
}

// Layers that were copied by hand share an id.
void makeIdsUnique(std::vector<Layer>& layers, const std::vector<Layer>& groups) {
    std::set<int> seen;
    for (Layer& layer : layers) {
        if (layer.id < 1 || seen.contains(layer.id)) layer.id = unusedLayerId(layers, groups);
        seen.insert(layer.id);
    }
}

template <class Convert>
void convertLinks(Effect& effect, const Path& folder, Convert convert) {
    for (Layer& layer : effect.layers) {
        for (TextureLink* link : {&layer.texture.link, &layer.spawnImage.link}) {
            const bool usable = !folder.empty() && !link->file.empty();
            *link = usable ? TextureLink{convert(toPath(link->file)), link->frame} : TextureLink{};
        }
    }
}

// A name that several kinds of object have stands where it suits them all.
std::vector<std::string_view> fieldOrder() {
    std::vector<std::string_view> order{"format", "version",    "source",     "id",       "name",    "category",
                                        "target", "background", "parameters", "variants", "phases",  "markers",
                                        "groups", "layers",     "scene",      "group",    "visible", "kind"};
    for (const Property& property : properties()) order.push_back(property.id);
    order.insert(order.end(),
                 {"size", "softness", "thickness", "easing", "by", "of", "from", "to", "points", "layer", "trigger"});
    for (const Property& property : properties())
        std::ranges::transform(property.columns, std::back_inserter(order), &Column::id);
    order.insert(order.end(), {"value", "keyed", "bound", "hasConfigName", "madeFor", "pose", "axes", "texture",
                               "spawnImage", "imported"});
    return order;
}

}  // namespace

bool recognises(const Json& json) {
    if (json.contains("maxParticles")) return false;
    if (json.contains("format") && json["format"] == kFormat) return true;
    return json.contains("version") && json.contains("layers");
}

Effect read(Json json, const Path& folder, Findings& findings) {
    JsonFields fields(json, "");
    int version = 0;
    fields.take("version", version);
    if (version > kVersion) {
        throw Error(
            "it is in version {} of the .mote.json format, and this Mote reads up to version {}; open it with a later "
            "Mote",
            version, kVersion);
    }
    if (version < 1) fields.reject("version", "1 or more");
    if (version == 1) setAsideLaterNames(json);

    Effect effect;
    std::string format;
    fields.take("format", format);
    fields.take("name", effect.name);
    fields.take("category", effect.category);
    effect.target = takeTarget(fields, "target");
    takeScene(fields, effect);

    Json layers = fields.takeArray("layers");
    if (layers.empty()) throw Error("it has no layers, so it is not an effect");
    checkLayerCount(layers.size());
    ImagePool images;
    for (Json& layer : layers) {
        JsonFields layerFields(layer, fmt::format("layers[{}]", effect.layers.size()));
        effect.layers.push_back(takeLayer(layerFields, effect.target, images, findings));
    }
    takeDirection(fields, effect.direction);
    fields.takeObjects("groups", limits::kGroups, [&](JsonFields& inner) {
        Layer& group = effect.groups.emplace_back(Layer{.name = "Group", .isGroup = true});
        takeProperties(inner, group);
        if (group.id < 1) inner.reject("id", "1 or more");
    });
    makeIdsUnique(effect.layers, effect.groups);
    settleDrivenValues(effect);
    convertLinks(effect, folder, [&](const Path& link) { return toText(absolutePath(link, folder)); });
    effect.unknownFields = fields.remainder();
    return effect;
}

std::string write(const Effect& original, const Path& folder) {
    Effect effect = original;
    convertLinks(effect, folder, [&](const Path& link) {
        // No relative path leads to another drive or another server.
        const Path relative = link.lexically_proximate(absolutePath(folder));
        return toPortableText(absolutePath(relative, folder) == absolutePath(link) ? relative : link);
    });
    const int version = versionFor(effect);
    Json json{{"format", kFormat},
              {"version", version},
              {"name", effect.name},
              {"target", effect.target.name},
              {"layers", Json::array()}};
    putScene(effect, json);
    if (!effect.category.empty()) json["category"] = effect.category;
    for (const Layer& layer : effect.layers) json["layers"].push_back(toJson(layer, effect.target, version));
    for (const Layer& group : effect.groups) putProperties(group, version, json["groups"].emplace_back(Json::object()));
    putDirection(effect.direction, json);
    restoreUnknown(json, effect.unknownFields, version);
    return printJson(json, fieldOrder());
}

}  // namespace mote::mote_json

namespace mote {

constexpr Format kMoteFormat{
    .id = "mote",
    .label = "Mote effect",
    .extension = ".mote.json",
    .holds = {.layers = true, .preview = true, .engine = true, .embeddedImages = true, .direction = true},
    .recognises =
        [](InputFile& file) {
            return !file.isJsonList() && file.json() != nullptr && mote_json::recognises(*file.json());
        },
    .read = [](InputFile& file,
               const Format&) { return mote_json::read(std::move(*file.json()), file.folder(), file.findings); },
    .planSave = [](const Effect& effect, const Path& path, SaveStyle,
                   const Format&) { return SavePlan{.files = {{path, mote_json::write(effect, folderOf(path))}}}; },
    .convertLabel = "Convert to Mote effects…",
};

}  // namespace mote
