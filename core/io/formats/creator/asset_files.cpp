#include "core/io/formats/creator/asset_files.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/text/json_text.h"
#include "core/io/text/md5.h"
#include "core/io/text/packing.h"

namespace mote {
namespace metas {
namespace {

// The versions are those that Creator 3.6 writes. A later editor brings them up to date, as in any older project.
struct Importer {
    std::string_view name;
    std::string_view version;
};

constexpr Importer kPrefab{"prefab", "1.1.40"};
constexpr Importer kClip{"animation-clip", "2.0.3"};
constexpr Importer kImage{"image", "1.0.25"};
constexpr Importer kTexture{"texture", "1.0.22"};
constexpr Importer kSpriteFrame{"sprite-frame", "1.0.11"};
constexpr Importer kAtlas{"sprite-atlas", "1.0.6"};
constexpr Importer kBuffer{"buffer", "1.0.3"};
constexpr Importer kScript{"typescript", "4.0.23"};

constexpr std::size_t kUuidLength = 36;

Path pathFor(Path asset) { return asset += ".meta"; }

// Null if there is none.
Json read(const Path& asset) {
    const Path path = pathFor(asset);
    if (!pathExists(path)) return {};
    const std::string text = readFile(path);
    try {
        Json meta = parseJson(text);
        if (meta.contains("uuid") && meta["uuid"].is_string()) return meta;
        throw Error("it has no uuid");
    } catch (const Error& error) {
        throw FileError(path, tr("{}. Mend it, or delete it and lose the references to its asset", tr(error.what())));
    }
}

// By the uuids in the .meta files of the project's assets folder. Outside a project, none.
std::map<std::string, Path> assetsAround(const Path& asset) {
    const Path assets = assetsFolderAround(asset);
    std::map<std::string, Path> found;
    for (const Path& file : assets.empty() ? std::vector<Path>() : listFilesBelow(assets)) {
        if (file.extension() != ".meta") continue;
        // A project has thousands, so they are searched and not parsed.
        const std::string text = tryReadFile(file).value_or("");
        for (std::size_t at = 0; (at = text.find("\"uuid\"", at)) != std::string::npos;) {
            at = text.find('"', at + 6);
            if (at != std::string::npos)
                found.emplace(text.substr(at + 1, kUuidLength), Path(file).replace_extension());
        }
    }
    return found;
}

// The editor derives the id of an asset's part from its name, and lengthens one that is taken.
std::string partId(std::string_view name, const Json& taken = {}) {
    const std::string hex = md5Of(name);
    std::string id{hex[0], hex[6], hex[16], hex[25], hex[31]};
    for (std::size_t next = 1; taken.contains(id); ++next) id += hex.at(next);
    return id;
}

void overlay(Json& under, const Json& over) {
    if (!under.is_object() || !over.is_object()) {
        under = over;
        return;
    }
    for (const auto& [key, value] : over.items()) overlay(under[key], value);
}

// A .meta, or the entry in it of one of the asset's parts.
struct Fields {
    Json usual;     // what the old file says wins over these
    Json required;  // and these win over it

    Fields(const Importer& importer, const std::string& uuid)
        : usual({{"ver", importer.version},
                 {"imported", false},
                 {"files", Json::array()},
                 {"subMetas", Json::object()},
                 {"userData", Json::object()}}),
          required({{"importer", importer.name}, {"uuid", uuid}}) {}

    // Returns the part's uuid.
    std::string addPart(const Importer& importer, const std::string& name, const Json& usualData,
                        const Json& requiredData) {
        const std::string id = partId(name, required["subMetas"]);
        std::string uuid = fmt::format("{}@{}", required["uuid"].get<std::string>(), id);
        Fields part(importer, uuid);
        part.usual.update({{"displayName", ""}, {"userData", usualData}});
        part.required.update({{"id", id}, {"name", name}, {"userData", requiredData}});
        usual["subMetas"][id] = std::move(part.usual);
        required["subMetas"][id] = std::move(part.required);
        return uuid;
    }
};

OutputFile fileFor(const Path& asset, const Fields& fields, bool keepsOtherParts = true) {
    const Json old = read(asset);
    Json meta = fields.usual;
    if (!old.is_null()) overlay(meta, old);
    overlay(meta, fields.required);
    if (!keepsOtherParts) {
        Json parts = Json::object();
        for (const auto& [id, part] : fields.usual["subMetas"].items()) parts[id] = meta["subMetas"][id];
        meta["subMetas"] = std::move(parts);
    }
    // The editor lays the text out in its own way, which would show as a change after every export.
    if (meta == old) return {pathFor(asset), readFile(pathFor(asset))};
    constexpr auto kOrder =
        std::to_array<std::string_view>({"ver", "importer", "imported", "uuid", "files", "subMetas", "userData"});
    return {pathFor(asset), printJson(meta, kOrder)};
}

// Returns the texture's uuid.
std::string addTexture(Fields& image, std::string_view filter) {
    image.usual["userData"].update({{"hasAlpha", true}, {"fixAlphaTransparencyArtifacts", false}});
    return image.addPart(kTexture, "texture",
                         {{"minfilter", filter}, {"magfilter", filter}, {"mipfilter", "none"}, {"anisotropy", 0}},
                         {{"wrapModeS", "clamp-to-edge"},
                          {"wrapModeT", "clamp-to-edge"},
                          {"isUuid", true},
                          {"imageUuidOrDatabaseUri", image.required["uuid"]}});
}

// Returns the sprite frame's uuid. `atlas` is empty for a whole image.
std::string addSpriteFrame(Fields& parent, const AtlasFrame& frame, const std::string& texture,
                           const std::string& atlas) {
    const Json usual{{"trimThreshold", 1}, {"borderTop", 0},   {"borderBottom", 0},
                     {"borderLeft", 0},    {"borderRight", 0}, {"pixelsToUnit", 100},
                     {"pivotX", 0.5},      {"pivotY", 0.5},    {"meshType", 0}};
    // A particle is the size of its trimmed frame, so trimming would enlarge what is left of the image.
    return parent.addPart(kSpriteFrame, frame.name, usual,
                          {{"trimType", atlas.empty() ? "none" : "auto"},
                           {"packable", false},
                           {"rotated", false},
                           {"trimX", frame.left},
                           {"trimY", frame.top},
                           {"width", frame.size.width},
                           {"height", frame.size.height},
                           {"rawWidth", frame.untrimmedSize.width},
                           {"rawHeight", frame.untrimmedSize.height},
                           {"offsetX", jsonNumber(frame.offset.x)},
                           {"offsetY", jsonNumber(frame.offset.y)},
                           {"isUuid", true},
                           {"imageUuidOrDatabaseUri", texture},
                           {"atlasUuid", atlas}});
}

// What an export leaves in a .meta, to know its own files by.
Json markOf(const std::string& prefab, const Path& asset, std::string_view bytes) {
    Json mark{{"prefab", prefab}};
    // The editor and version control both rewrite text files.
    if (asset.extension() == ".png") mark["fingerprint"] = fingerprint(bytes);
    return mark;
}

// Adds an asset after its .meta, which gets the prefab's mark.
void addMarked(OutputFile asset, Fields meta, const std::string& prefab, std::vector<OutputFile>& files) {
    meta.required["userData"]["mote"] = markOf(prefab, asset.path, asset.bytes);
    files.push_back(fileFor(asset.path, meta));
    files.push_back(std::move(asset));
}

}  // namespace
}  // namespace metas

Path assetsFolderAround(const Path& path) {
    Path assets;
    for (Path folder = absolutePath(path).parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        if (folder.filename() == "assets" && isFile(folder.parent_path() / "package.json")) assets = folder;
    }
    return assets;
}

std::string uuidFrom(std::string_view text) {
    const std::string hex = md5Of(text);
    return fmt::format("{}-{}-4{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3), hex.substr(17, 3),
                       hex.substr(20));
}

AssetFiles::AssetFiles(Path prefab, std::vector<OutputFile>& files) : prefab_(std::move(prefab)), files_(files) {}

const std::map<std::string, Path>& AssetFiles::projectAssets() {
    if (!projectAssets_) projectAssets_ = metas::assetsAround(prefab_);
    return *projectAssets_;
}

std::optional<Path> AssetFiles::placeOf(std::string_view uuid) {
    const auto found = projectAssets().find(std::string(uuid.substr(0, metas::kUuidLength)));
    return found == projectAssets().end() ? std::optional<Path>() : found->second;
}

std::string AssetFiles::uuidOf(const Path& asset) {
    if (const Json meta = metas::read(asset); !meta.is_null()) return meta["uuid"].get<std::string>();
    // An earlier export to this path may have been moved, and have taken its uuid along.
    std::string uuid = uuidFrom(toText(absolutePath(asset)));
    while (projectAssets().contains(uuid)) uuid = uuidFrom(uuid);
    return uuid;
}

bool AssetFiles::mayWrite(const Path& asset, std::string_view bytes) {
    if (!pathExists(asset)) return true;
    const std::optional<std::string> old = tryReadFile(asset);
    if (!old) return false;
    const Json meta = metas::read(asset);
    const Json::json_pointer mark("/userData/mote");
    return *old == bytes || (meta.contains(mark) && meta[mark] == metas::markOf(uuidOf(prefab_), asset, *old));
}

OutputFile AssetFiles::fileBeside(std::string_view role, std::string_view extension,
                                  const std::function<std::string(const std::string& stem)>& bytesFor,
                                  std::vector<std::string>& notes) {
    const std::string wanted = fmt::format("{}-{}", stemOf(prefab_), role);
    for (int attempt = 1;; ++attempt) {
        const std::string stem = attempt == 1 ? wanted : fmt::format("{}-{}", wanted, attempt);
        OutputFile file{prefab_.parent_path() / toPath(stem + std::string(extension)), bytesFor(stem)};
        if (!mayWrite(file.path, file.bytes)) continue;
        if (attempt > 1) {
            notes.push_back(tr("a different \"{}\" is in the folder already, so the prefab uses \"{}\"",
                               wanted + std::string(extension), toText(file.path.filename())));
        }
        return file;
    }
}

bool AssetFiles::isMadeForPrefab(const Path& asset) {
    const Json meta = metas::read(asset);
    return textIn(fieldIn(fieldIn(meta, "userData"), "mote"), "prefab") == uuidOf(prefab_);
}

std::string AssetFiles::addImage(const Path& path, std::string png, PixelSize size) {
    metas::Fields meta(metas::kImage, uuidOf(path));
    const std::string texture = metas::addTexture(meta, "linear");
    std::string frame =
        metas::addSpriteFrame(meta, {.name = "spriteFrame", .size = size, .untrimmedSize = size}, texture, "");
    meta.usual["userData"]["redirect"] = frame;
    meta.required["userData"]["type"] = "sprite-frame";
    metas::addMarked({path, std::move(png)}, std::move(meta), uuidOf(prefab_), files_);
    return frame;
}

std::string AssetFiles::addClip(const Path& path, std::string text) {
    std::string uuid = uuidOf(path);
    metas::Fields meta(metas::kClip, uuid);
    meta.required["userData"]["name"] = toText(path.stem());
    metas::addMarked({path, std::move(text)}, std::move(meta), uuidOf(prefab_), files_);
    return uuid;
}

std::string AssetFiles::addRawImage(const Path& path, std::string png) {
    metas::Fields meta(metas::kImage, uuidOf(path));
    std::string texture = metas::addTexture(meta, "linear");
    meta.usual["userData"].update({{"type", "texture"}, {"redirect", texture}});
    // That fix paints clear pixels, which here would add light.
    meta.required["userData"] = {{"fixAlphaTransparencyArtifacts", false}, {"flipVertical", false}};
    metas::addMarked({path, std::move(png)}, std::move(meta), uuidOf(prefab_), files_);
    return texture;
}

std::string AssetFiles::addBuffer(const Path& path, std::string bytes) {
    std::string uuid = uuidOf(path);
    metas::addMarked({path, std::move(bytes)}, {metas::kBuffer, uuid}, uuidOf(prefab_), files_);
    return uuid;
}

std::string AssetFiles::addScript(const Path& path, std::string_view text, const std::string& usualUuid) {
    const Json meta = metas::read(path);
    if (meta.is_null()) files_.push_back(metas::fileFor(path, metas::Fields(metas::kScript, usualUuid)));
    std::string old = tryReadFile(path).value_or("");
    std::erase(old, '\r');  // which version control may have added
    if (old != text) files_.push_back({path, std::string(text)});
    return meta.is_null() ? usualUuid : textIn(meta, "uuid");
}

void AssetFiles::addPrefab(std::string text) {
    metas::Fields meta(metas::kPrefab, uuidOf(prefab_));
    meta.required["userData"] = {{"syncNodeName", toText(prefab_.stem())}};
    files_.push_back(metas::fileFor(prefab_, meta));
    files_.push_back({prefab_, std::move(text)});
}

std::vector<std::string> AssetFiles::describeAtlas(const Path& plist, const Path& image,
                                                   std::span<const AtlasFrame> frames, bool pixelArt) {
    metas::Fields imageMeta(metas::kImage, uuidOf(image));
    const std::string texture = metas::addTexture(imageMeta, pixelArt ? "nearest" : "linear");
    imageMeta.usual["userData"].update({{"type", "texture"}, {"redirect", texture}});
    files_.push_back(metas::fileFor(image, imageMeta));

    const std::string uuid = uuidOf(plist);
    metas::Fields meta(metas::kAtlas, uuid);
    meta.required["userData"] = {
        {"atlasTextureName", toText(image.filename())}, {"format", 2}, {"uuid", uuid}, {"textureUuid", texture}};
    std::vector<std::string> uuids;
    for (const AtlasFrame& frame : frames) uuids.push_back(metas::addSpriteFrame(meta, frame, texture, uuid));
    files_.push_back(metas::fileFor(plist, meta, false));
    return uuids;
}

}  // namespace mote
