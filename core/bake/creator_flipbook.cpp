#include "core/bake/creator_flipbook.h"

#include <fmt/format.h>

#include "core/model/blend.h"

namespace mote {
namespace {

constexpr int kRawSizeMode = 2;

// Unlike replace_extension, it keeps a dot in the name.
Path withExtension(Path stem, const char* extension) { return stem += extension; }

}  // namespace

CreatorFlipbook::CreatorFlipbook(const BakePlan& plan, const Path& stem, std::vector<OutputFile>& files)
    : plan_(plan), stem_(stem), assets_(withExtension(stem, ".prefab"), files) {}

void CreatorFlipbook::addSheet(const Sheet& sheet, SheetBlend blend, std::span<const Path> pages,
                               std::span<const std::string> names) {
    const PixelSize frameSize = plan_.settings.frameSize;
    SpriteTrack& track = tracks_.emplace_back(SpriteTrack{fmt::format("Sheet{}", tracks_.size() + 1)});
    track.frameUuids.resize(sheet.cells.size());
    for (std::size_t page = 0; page < pages.size(); ++page) {
        std::vector<std::size_t> indices;
        std::vector<AtlasFrame> frames;
        for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
            const Cell& cell = sheet.cells[i];
            if (cell.page != page) continue;
            indices.push_back(i);
            frames.push_back({names[i].substr(0, names[i].rfind('.')), cell.left, cell.top, cell.size, frameSize,
                              cell.offsetIn(frameSize)});
        }
        const std::vector<std::string> uuids = assets_.describeAtlas(
            withExtension(pages[page], ".plist"), withExtension(pages[page], ".png"), frames, isPixelArt(plan_.effect));
        for (std::size_t i = 0; i < indices.size(); ++i) track.frameUuids[indices[i]] = uuids[i];
    }

    const BlendPair pair = toCreatorNumbers(infoOf(blend).straightPair);
    PrefabNode& node = nodes_.emplace_back(PrefabNode{.key = track.node,
                                                      .name = track.node,
                                                      .scale = 1 / plan_.settings.scale,
                                                      .size = toVec2(frameSize),
                                                      .anchor = plan_.anchor()});
    // With Trim on, or in another size mode, a sprite loses the offsets of trimmed frames.
    node.components.push_back({{"__type__", "cc.Sprite"},
                               {"_customMaterial", nullptr},
                               {"_srcBlendFactor", pair.source},
                               {"_dstBlendFactor", pair.destination},
                               {"_spriteFrame", assetField(track.frameUuids[0], "cc.SpriteFrame")},
                               {"_type", 0},
                               {"_sizeMode", kRawSizeMode},
                               {"_isTrimmedMode", false}});
}

void CreatorFlipbook::finish() {
    const std::string name = toText(stem_.filename());
    const Path clip = withExtension(stem_, ".anim");
    const Path prefab = withExtension(stem_, ".prefab");
    const auto refuse = [](const Path& path) {
        throw FileError(path, "it is no part of an earlier flipbook, and would be replaced; choose another name");
    };
    if (pathExists(prefab) && readFile(prefab).find(assets_.uuidOf(clip)) == std::string::npos) refuse(prefab);
    std::string clipText = spriteClipText(name, tracks_, plan_.settings.fps, plan_.loops);
    if (!assets_.mayWrite(clip, clipText)) refuse(clip);

    PrefabNode root{.key = "root", .name = name};
    root.components.push_back(animationComponent(assets_.addClip(clip, std::move(clipText))));
    assets_.addPrefab(prefabText(root, nodes_));
}

}  // namespace mote
