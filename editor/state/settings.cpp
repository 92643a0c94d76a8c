#include "editor/state/settings.h"

#include "core/io/files.h"
#include "core/io/property_json.h"
#include "core/io/text_encoding.h"

namespace mote {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kRecentFiles = 10;

struct Number {
    std::string_view key;
    float Settings::* member;
    Range range;
};

constexpr std::array kNumbers{Number{"libraryWidth", &Settings::libraryWidth, {0, 2000}},
                              Number{"propertiesWidth", &Settings::propertiesWidth, {0, 2000}},
                              Number{"layersHeight", &Settings::layersHeight, {0, 2000}},
                              Number{"uiScale", &Settings::uiScale, {0, 4}}};

Path takePath(JsonFields& fields, std::string_view key) {
    std::string text;
    fields.take(key, text);
    return toPath(text);
}

Settings readSettings(Json json) {
    JsonFields fields(json, "");
    Settings settings{.lastFolder = takePath(fields, "lastFolder"), .exportFolder = takePath(fields, "exportFolder")};
    int version = kVersion;
    fields.take("version", version);
    for (const Number& number : kNumbers) {
        float& value = settings.*number.member;
        fields.take(number.key, value);
        value = std::clamp(value, number.range.min, number.range.max);
    }
    for (const Json& file : fields.takeArray("recentFiles")) {
        if (file.is_string()) settings.recentFiles.push_back(toPath(file.get<std::string>()));
    }
    for (Json& preview : fields.takeArray("previews")) {
        JsonFields inner(preview, "previews");
        const Path file = takePath(inner, "file");
        settings.previews[file] = preview.dump();
    }
    settings.unknownFields = fields.remainder();
    return settings;
}

}  // namespace

void Settings::noteRecent(const Path& path) {
    std::erase(recentFiles, path);
    recentFiles.insert(recentFiles.begin(), path);
    recentFiles.resize(std::min(recentFiles.size(), kRecentFiles));
    lastFolder = path.parent_path();
}

void Settings::rememberPreview(const Path& path, const Effect& effect) {
    Json preview = Json::object();
    if (effect.background != Effect().background) preview["background"] = toHex(effect.background);
    for (const Property& property : properties()) {
        if (property.reach != Reach::Preview || property.get(effect.layers[0]) == property.defaultValue()) continue;
        preview[property.id] = propertyToJson(property, effect.layers[0]);
    }
    previews[path] = preview.dump();
    if (preview.empty()) previews.erase(path);
}

Effect Settings::withPreview(const Path& path, Effect effect) const {
    const auto found = previews.find(path);
    if (found == previews.end()) return effect;
    try {
        Json preview = parseJson(found->second);
        JsonFields fields(preview, "");
        std::string background;
        fields.take("background", background);
        effect.background = parseHexColor(background).value_or(effect.background);
        for (const Property& property : properties()) {
            if (property.reach == Reach::Preview) takeProperty(property, fields, effect.layers[0]);
        }
    } catch (const Error&) {
        return effect;  // a damaged preview must not keep its file from opening
    }
    return effect;
}

Settings loadSettings(const Path& path) {
    if (!pathExists(path)) return {};
    const std::string text = decodeText(readFile(path)).utf8;
    try {
        return readSettings(parseJson(text));
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

void saveSettings(const Settings& settings, const Path& path) {
    Json json{{"version", kVersion},
              {"lastFolder", toText(settings.lastFolder)},
              {"exportFolder", toText(settings.exportFolder)}};
    for (const Number& number : kNumbers) json[number.key] = jsonNumber(settings.*number.member);
    for (const Path& file : settings.recentFiles) json["recentFiles"].push_back(toText(file));
    for (const auto& [file, preview] : settings.previews) {
        json["previews"].push_back(Json::parse(preview));
        json["previews"].back()["file"] = toText(file);
    }
    restoreFields(json, settings.unknownFields);
    writeFile(path, printJson(json));
}

}  // namespace mote
