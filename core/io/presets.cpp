#include "core/io/presets.h"

#include "core/base/embedded.h"
#include "core/io/formats.h"
#include "core/io/text/json_text.h"

namespace mote {
namespace {

std::string fileNameOf(std::string_view name) { return fmt::format("{}{}", name, kMoteFormat.extension); }

}  // namespace

std::vector<std::string_view> presetNames() {
    std::vector<std::string_view> names;
    for (const embedded::File& file : embedded::presets()) names.push_back(file.name.substr(0, file.name.find('.')));
    std::ranges::sort(names);
    return names;
}

std::vector<PresetLabel> presetsByCategory() {
    static constexpr auto kCategories =
        std::to_array<std::string_view>({"Fire", "Nature", "Smoke", "Magic", "Combat", "Rewards", "Match-3", "Touch",
                                         "Toon", "Motion", "Pixel art", "3D"});
    // The two that everyone opens first lead their categories.
    static constexpr auto kLeaders = std::to_array<std::string_view>({"fire", "fallen-leaves"});
    std::vector<PresetLabel> labels;
    for (const std::string_view name : presetNames()) {
        const Json json = parseJson(embedded::bytesOf(embedded::presets(), fileNameOf(name)));
        labels.push_back({std::string(name), json.at("name"), json.at("category")});
    }
    std::ranges::stable_sort(labels, {}, [](const PresetLabel& label) {
        return std::pair(std::ranges::find(kCategories, label.category), std::ranges::find(kLeaders, label.name));
    });
    return labels;
}

std::optional<Loaded> loadPreset(std::string_view name) {
    const std::string_view bytes = embedded::bytesOf(embedded::presets(), fileNameOf(name));
    if (bytes.empty()) return std::nullopt;
    return readEffect(std::string(bytes), toPath(fileNameOf(name)));
}

Loaded loadFileOrPreset(std::string_view argument, const LoadOptions& options) {
    const Path path = toPath(argument);
    if (isFile(path)) return loadEffect(path, options);
    if (std::optional<Loaded> preset = loadPreset(argument)) return std::move(*preset);
    if (!pathExists(path) && !path.has_parent_path() && !path.has_extension()) {
        throw FileError(path, "there is no such file or preset; `mote presets` lists the presets");
    }
    return loadEffect(path, options);
}

}  // namespace mote
