#pragma once

#include <set>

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

    // Returns the uuid of its sprite frame, which is the whole image.
    std::string addImage(const Path& path, std::string png, PixelSize size);
    // Returns the uuid of the clip.
    std::string addClip(const Path& path, std::string text);
    void addPrefab(std::string text);

    // Only the .meta files, of a plist and of its image. Returns the uuid of each frame, given in the plist's order.
    std::vector<std::string> describeAtlas(const Path& plist, const Path& image, std::span<const AtlasFrame> frames,
                                           bool pixelArt);

private:
    Path prefab_;
    std::vector<OutputFile>& files_;
    std::optional<std::set<std::string>> projectUuids_;  // read when the first new one is needed
};

}  // namespace mote
