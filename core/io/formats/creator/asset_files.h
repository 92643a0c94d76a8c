#pragma once

#include <functional>
#include <map>

#include "core/base/geometry.h"
#include "core/io/files.h"

namespace mote {

// A frame of a sprite sheet, as the sheet's plist describes it.
struct AtlasFrame {
    std::string name;  // without an extension
    int left = 0;
    int top = 0;
    PixelSize size{};
    PixelSize untrimmedSize{};
    Vec2 offset{};  // of its middle from the untrimmed frame's, y up
};

// The `assets` folder of the project that a path lies in. Empty outside a project.
Path assetsFolderAround(const Path& path);

// The same for the same text, and in the form of a random one, as all of Creator's are.
std::string uuidFrom(std::string_view text);

// Adds the assets of one Cocos Creator 3 prefab to a list of files, each after its .meta: an editor that is watching
// the folder would otherwise make one of its own. A .meta that is there already keeps its uuid, and every setting that
// the look does not depend on. Each method throws FileError if that .meta cannot be read.
class AssetFiles {
public:
    AssetFiles(Path prefab, std::vector<OutputFile>& files);

    // From its .meta. Without one it follows from the path, and is no other asset's in the project.
    std::string uuidOf(const Path& asset);

    // Whether nothing would be lost by writing `bytes` there: the name is free, or an earlier export of this prefab
    // wrote the file. An image must also be as that export left it.
    bool mayWrite(const Path& asset, std::string_view bytes);

    // A file beside the prefab that may be written, as PREFAB-ROLE, or else with a number, which `notes` then tells.
    // `bytesFor` gives its content, which may hold its name.
    OutputFile fileBeside(std::string_view role, std::string_view extension,
                          const std::function<std::string(const std::string& stem)>& bytesFor,
                          std::vector<std::string>& notes);

    // Whether its .meta says that an export of this prefab wrote it.
    bool isMadeForPrefab(const Path& asset);

    // Where the project keeps the asset with that uuid, or with a part that has it.
    std::optional<Path> placeOf(std::string_view uuid);

    // Returns the uuid of its sprite frame, which is the whole image.
    std::string addImage(const Path& path, std::string png, PixelSize size);
    // Returns the uuid of the clip.
    std::string addClip(const Path& path, std::string text);
    // An image whose pixels are to reach the GPU as they are. Returns the uuid of its texture.
    std::string addRawImage(const Path& path, std::string png);
    // Returns the uuid of the BufferAsset.
    std::string addBuffer(const Path& path, std::string bytes);
    // Returns its uuid, which is `usualUuid` unless it has one. A script that is up to date is left alone, since the
    // editor compiles again whatever is touched.
    std::string addScript(const Path& path, std::string_view text, const std::string& usualUuid);
    void addPrefab(std::string text);

    // Only the .meta files, of a plist and of its image. Returns the uuid of each frame, given in the plist's order.
    std::vector<std::string> describeAtlas(const Path& plist, const Path& image, std::span<const AtlasFrame> frames,
                                           bool pixelArt);

private:
    const std::map<std::string, Path>& projectAssets();

    Path prefab_;
    std::vector<OutputFile>& files_;
    std::optional<std::map<std::string, Path>> projectAssets_;  // by uuid; read when first needed
};

}  // namespace mote
