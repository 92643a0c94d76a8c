#include "core/io/project/project.h"

#include <deque>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/creator/component.h"
#include "core/io/sprite_sheet.h"
#include "core/io/text/json_text.h"
#include "core/io/texture_lookup.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

// Neither hidden nor a link.
bool isPlainFolder(const Path& folder) {
    return !platform::isLink(folder) && !toText(folder.filename()).starts_with('.');
}

bool hasExtension(const Path& file, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, lowercase(toText(file.extension()))) > 0;
}

std::string frameKey(std::string_view name) { return lowercase(toText(toPath(bareName(name)).stem())); }

template <class Value>
std::vector<Value> valuesAt(const std::multimap<std::string, Value>& index, const std::string& key) {
    std::vector<Value> values;
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) values.push_back(entry->second);
    return values;
}

Asset partOf(const Path& file, const std::string& key, const Json& part) {
    // Creator 3 keeps under userData what Creator 2 has at the top.
    const Json& data = part.contains("userData") ? part["userData"] : part;
    const auto pixels = [&](std::string_view name) {
        return static_cast<int>(std::clamp<float>(numberIn(data, name), 0, limits::kImageSide));
    };
    const bool isCreator2 = part.contains("rawTextureUuid");
    return {.file = file,
            .name = part.contains("name") ? textIn(part, "name") : key,
            .isSpriteFrame = isCreator2 || textIn(part, "importer") == "sprite-frame",
            .imageUuid = textIn(data, isCreator2 ? "rawTextureUuid" : "imageUuidOrDatabaseUri"),
            .left = pixels("trimX"),
            .top = pixels("trimY"),
            .size = {pixels("width"), pixels("height")},
            .rotated = fieldIn(data, "rotated") == true};
}

}  // namespace

Assets assetsOfMeta(const Path& meta, std::string_view text) {
    const Json json = parseJsonOrNull(text);
    const std::string uuid = textIn(json, "uuid");
    if (uuid.empty()) return {};
    const Path file = Path(meta).replace_extension();
    Assets assets{{uuid, {.file = file, .premultiplied = fieldIn(json, "premultiplyAlpha") == true}}};
    if (!fieldIn(json, "subMetas").is_object()) return assets;
    for (const auto& [key, part] : json["subMetas"].items())
        assets.emplace(textIn(part, "uuid"), partOf(file, key, part));
    return assets;
}

const std::vector<Path>& Project::files() const {
    return files_.get([&] {
        std::vector<Path> files;
        std::deque<std::pair<Path, int>> folders{{creator_ ? root_ / "assets" : root_, 0}};
        for (std::size_t seen = 0; !folders.empty() && seen < limits::kProjectFiles; folders.pop_front()) {
            const auto [folder, depth] = folders.front();
            for (const Path& path : listFolder(folder)) {
                ++seen;
                if (isFile(path)) {
                    files.push_back(path);
                } else if (depth < depth_ && isPlainFolder(path)) {
                    folders.emplace_back(path, depth + 1);
                }
            }
        }
        return files;
    });
}

std::vector<Path> Project::filesNamed(std::string_view name) const {
    const auto& index = byName_.get([&] {
        std::multimap<std::string, Path> byName;
        for (const Path& file : files()) byName.emplace(lowercase(toText(file.filename())), file);
        return byName;
    });
    return valuesAt(index, lowercase(name));
}

std::vector<std::pair<Path, std::string>> Project::framesNamed(std::string_view name) const {
    const auto& index = frames_.get([&] {
        std::multimap<std::string, std::pair<Path, std::string>> frames;
        for (const Path& file : files()) {
            if (!hasExtension(file, {".plist", ".xml"})) continue;
            for (const std::string& frame : frameNamesOf(file)) frames.emplace(frameKey(frame), std::pair(file, frame));
        }
        return frames;
    });
    return valuesAt(index, frameKey(name));
}

const Asset* Project::assetWith(std::string_view uuid) const {
    const Assets& index = assets_.get([&] {
        Assets assets;
        for (const Path& file : files()) {
            // Most of a project is of other kinds.
            const bool matters =
                hasExtension(file, {".meta"}) &&
                hasExtension(file.stem(), {".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".plist", ".anim"});
            if (matters) assets.merge(assetsOfMeta(file, tryReadFile(file).value_or("")));
        }
        return assets;
    });
    const auto found = index.find(uuid);
    return found == index.end() ? nullptr : &found->second;
}

std::vector<PlistUser> Project::usersOf(const std::string& plistUuid) const {
    const auto& index = users_.get([&] {
        std::multimap<std::string, PlistUser> users;
        for (const Path& file : files()) {
            if (!hasExtension(file, {".prefab", ".scene", ".fire"})) continue;
            const std::string text = tryReadFile(file).value_or("");
            if (!mayHoldEmitters(text)) continue;
            for (const Json& object : parseJsonOrNull(text)) {
                if (isEmitterComponent(object))
                    users.emplace(uuidIn(object, "_file"), PlistUser{file, isCustom(object)});
            }
        }
        return users;
    });
    return valuesAt(index, plistUuid);
}

}  // namespace mote
