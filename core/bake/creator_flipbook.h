#pragma once

#include "core/bake/sheet_layout.h"
#include "core/io/formats/creator/asset_files.h"
#include "core/io/formats/creator/asset_text.h"

namespace mote {

// What Cocos Creator 3 needs beside a flipbook's sheets: their .meta files, a clip, and a prefab that plays it.
class CreatorFlipbook {
public:
    // The clip and the prefab are `stem`, which is a path, with their extensions.
    CreatorFlipbook(const BakePlan& plan, const Path& stem, std::vector<OutputFile>& files);

    // `pages` are the paths of the pages' images and plists, less their extensions. `names` are the frames'.
    void addSheet(const Sheet& sheet, SheetBlend blend, std::span<const Path> pages,
                  std::span<const std::string> names);

    // Throws FileError if the clip or the prefab would replace one that no bake wrote.
    void finish();

private:
    const BakePlan& plan_;
    Path stem_;
    AssetFiles assets_;
    std::vector<PrefabNode> nodes_;
    std::vector<SpriteTrack> tracks_;
};

}  // namespace mote
