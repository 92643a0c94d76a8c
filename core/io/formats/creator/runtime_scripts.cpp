#include "core/io/formats/creator/runtime_scripts.h"

#include "core/base/embedded.h"
#include "core/base/text.h"
#include "core/io/formats/motefx/motefx_export.h"

namespace mote {
namespace runtime_scripts {
namespace {

constexpr std::string_view kComponent = "MoteEffect.ts";
// web/creator/build.sh begins each script with this.
constexpr std::string_view kMark = R"(// Written by Mote)";

// The same in every project, so that prefabs can be copied between them.
std::string usualUuidOf(std::string_view name) { return uuidFrom(fmt::format("mote/{}", name)); }

bool isMotes(const Path& script) { return tryReadFile(script).value_or("").starts_with(kMark); }

// It has another uuid if it was moved without its .meta.
std::optional<Path> findByName(const Path& assetsFolder, std::string_view name) {
    for (const Path& file : assetsFolder.empty() ? std::vector<Path>() : listFilesBelow(assetsFolder)) {
        if (file.filename() == toPath(name) && isMotes(file)) return file;
    }
    return {};
}

Path folderFor(const Path& prefab, AssetFiles& assets) {
    const Path assetsFolder = assetsFolderAround(prefab);
    const std::optional<Path> byUuid = assets.placeOf(usualUuidOf(kComponent));
    if (byUuid && isFile(*byUuid)) return byUuid->parent_path();
    if (const std::optional<Path> byName = findByName(assetsFolder, kComponent)) return byName->parent_path();
    if (byUuid) return byUuid->parent_path();
    return (assetsFolder.empty() ? prefab.parent_path() : assetsFolder) / "mote";
}

std::string add(std::string_view name, const Path& folder, AssetFiles& assets) {
    std::string uuid = usualUuidOf(name);
    const std::optional<Path> byUuid = assets.placeOf(uuid);
    if (byUuid && isFile(*byUuid)) return assets.addScript(*byUuid, webFile(name), uuid);

    const Path path = folder / toPath(name);
    if (pathExists(path) && !isMotes(path))
        throw Error("{} is not Mote's script, and an export would replace it; move it or rename it", toText(path));
    // A .meta that was left behind still holds the usual one.
    return assets.addScript(path, webFile(name), byUuid ? assets.uuidOf(path) : uuid);
}

}  // namespace
}  // namespace runtime_scripts

std::string addRuntimeScripts(const Path& prefab, AssetFiles& assets, std::vector<std::string>& notes) {
    using runtime_scripts::kComponent;
    if (assetsFolderAround(prefab).empty())
        notes.push_back(tr("this is not in a Creator project's assets; a project needs the folder \"mote\" only once"));
    const Path folder = runtime_scripts::folderFor(prefab, assets);
    for (const embedded::File& file : embedded::web()) {
        if (file.name.ends_with(".ts") && file.name != kComponent) runtime_scripts::add(file.name, folder, assets);
    }
    return classIdOf(runtime_scripts::add(kComponent, folder, assets));
}

// Five digits stay, and the rest go into base 64, three at a time.
std::string classIdOf(std::string_view scriptUuid) {
    constexpr std::string_view kHex = "0123456789abcdef";
    constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string hex(scriptUuid);
    std::erase(hex, '-');
    std::string id = hex.substr(0, 5);
    for (std::size_t at = 5; at + 3 <= hex.size(); at += 3) {
        const std::size_t bits = kHex.find(hex[at]) << 8 | kHex.find(hex[at + 1]) << 4 | kHex.find(hex[at + 2]);
        id += {kBase64[bits / 64 % 64], kBase64[bits % 64]};
    }
    return id;
}

}  // namespace mote
