#include "editor/state/settings.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/text/json_fields.h"
#include "core/io/text/text_encoding.h"
#include "core/model/engine_profile.h"

namespace mote {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kRecentFiles = 10;

struct Number {
    std::string_view key;
    float Settings::* member;
    float most;
};

constexpr auto kNumbers = std::to_array<Number>({{"libraryWidth", &Settings::libraryWidth, 2000},
                                                 {"propertiesWidth", &Settings::propertiesWidth, 2000},
                                                 {"layersHeight", &Settings::layersHeight, 2000},
                                                 {"timelineHeight", &Settings::timelineHeight, 2000},
                                                 {"uiScale", &Settings::uiScale, 4},
                                                 {"windowWidth", &Settings::windowWidth, 16'000},
                                                 {"windowHeight", &Settings::windowHeight, 16'000}});
constexpr auto kFlags =
    std::to_array<std::pair<std::string_view, bool Settings::*>>({{"maximized", &Settings::maximized},
                                                                  {"timeline", &Settings::showsTimeline},
                                                                  {"handles", &Settings::showsHandles},
                                                                  {"ranges", &Settings::showsRanges}});
constexpr std::array<std::string_view, 4> kPages{"layer", "effect", "game", "history"};

Path takePath(JsonFields& fields, std::string_view key) {
    std::string text;
    fields.take(key, text);
    return toPath(text);
}

std::vector<std::string> takeTexts(JsonFields& fields, std::string_view key) {
    std::vector<std::string> texts;
    for (const Json& text : fields.takeArray(key)) {
        if (text.is_string()) texts.push_back(text.get<std::string>());
    }
    return texts;
}

Gradient readGradient(Json& stops) {
    Gradient gradient;
    for (Json& item : stops) {
        JsonFields fields(item, "gradients");
        ColorStop& stop = gradient.emplace_back();
        fields.take("at", stop.position);
        fields.take("color", stop.color);
    }
    gradient.resize(std::clamp<std::size_t>(gradient.size(), 1, limits::kListItems));
    return gradient;
}

Settings readSettings(Json json) {
    JsonFields fields(json, "");
    Settings settings{.lastFolder = takePath(fields, "lastFolder"), .exportFolder = takePath(fields, "exportFolder")};
    int version = kVersion;
    fields.take("version", version);
    for (const Number& number : kNumbers) {
        float& value = settings.*number.member;
        fields.take(number.key, value);
        value = std::clamp(value, 0.f, number.most);
    }
    for (const auto& [key, member] : kFlags) fields.take(key, settings.*member);
    int page = 0;
    fields.takeChoice("page", kPages, page);
    settings.page = static_cast<Page>(page);
    fields.take("language", settings.language);
    std::string engine;
    fields.take("engine", engine);
    if (const EngineProfile* profile = findProfile(engine)) settings.engine = profile->target;
    fields.take("maxParticles", settings.budget.particles);
    fields.take("maxOverdraw", settings.budget.overdraw);
    fields.take("maxTexture", settings.budget.textureSide);
    fields.take("trimThreshold", settings.trimThreshold);
    for (const std::string& file : takeTexts(fields, "recentFiles")) settings.recentFiles.push_back(toPath(file));
    for (const std::string& file : takeTexts(fields, "openFiles")) settings.openFiles.push_back(toPath(file));
    for (const std::string& title : takeTexts(fields, "foldedSections")) settings.foldedSections.insert(title);
    for (Json& stops : fields.takeArray("gradients")) settings.gradients.push_back(readGradient(stops));
    for (const Json& entry : fields.takeArray("exportsOnSave"))
        settings.exportsOnSave[toPath(textIn(entry, "effect"))] = toPath(textIn(entry, "export"));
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

PixelSize windowSizeFor(const Settings& settings, PixelSize workArea, float scale) {
    const Vec2 room = toVec2(workArea) * (1 / std::max(1.f, scale));
    Vec2 size{settings.windowWidth, settings.windowHeight};
    if (size.x == 0 || size.y == 0) {
        size.y = std::max(toVec2(kUsualWindowSize).y, std::floor(room.y * 0.85f));
        size.x = std::max(toVec2(kUsualWindowSize).x, size.y * 16 / 9);
    }
    return {std::max(kSmallestWindowSize.width, static_cast<int>(std::min(size.x, room.x))),
            std::max(kSmallestWindowSize.height, static_cast<int>(std::min(size.y, room.y)))};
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
              {"exportFolder", toText(settings.exportFolder)},
              {"page", kPages[static_cast<std::size_t>(settings.page)]},
              {"language", settings.language},
              {"engine", settings.engine.name},
              {"maxParticles", settings.budget.particles},
              {"maxOverdraw", jsonNumber(settings.budget.overdraw)},
              {"maxTexture", settings.budget.textureSide},
              {"trimThreshold", settings.trimThreshold},
              {"foldedSections", settings.foldedSections}};
    for (const Number& number : kNumbers) json[number.key] = jsonNumber(settings.*number.member);
    for (const auto& [key, member] : kFlags) json[key] = settings.*member;
    for (const Path& file : settings.recentFiles) json["recentFiles"].push_back(toText(file));
    for (const Path& file : settings.openFiles) json["openFiles"].push_back(toText(file));
    for (const Gradient& gradient : settings.gradients) {
        Json& stops = json["gradients"].emplace_back();
        for (const ColorStop& stop : gradient)
            stops.push_back({{"at", jsonNumber(stop.position)}, {"color", stop.color}});
    }
    for (const auto& [effect, to] : settings.exportsOnSave)
        json["exportsOnSave"].push_back({{"effect", toText(effect)}, {"export", toText(to)}});
    restoreFields(json, settings.unknownFields);
    writeFile(path, printJson(json));
}

}  // namespace mote
