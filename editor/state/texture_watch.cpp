#include "editor/state/texture_watch.h"

#include "core/io/sprite_sheet.h"
#include "core/io/texture_lookup.h"

namespace mote {
namespace {

constexpr float kLookInterval = 0.2f;  // s

}  // namespace

std::vector<std::string> TextureWatch::update(Document& document, float seconds) {
    if ((wait_ -= seconds) > 0) return {};
    wait_ = kLookInterval;
    std::vector<std::string> names;
    const std::vector<Layer> layers = document.effect().layers;
    for (const Layer& layer : layers) {
        for (const Texture* texture : {&layer.texture, &layer.spawnImage}) {
            if (!texture->link.file.empty() && reload(document, *texture))
                names.emplace_back(bareName(texture->link.file));
        }
    }
    return names;
}

bool TextureWatch::reload(Document& document, const Texture& texture) {
    const Path file = toPath(texture.link.file);
    Stamps& stamps = seen_[texture.link];
    const auto holds = [](const auto& entry) { return platform::stampOf(entry.first) == entry.second; };
    if (!stamps.empty() && std::ranges::all_of(stamps, holds)) return false;
    stamps[file] = {};
    for (auto& [path, stamp] : stamps) stamp = platform::stampOf(path);
    // The effect has its own copy, so a link that leads nowhere is no fault.
    if (!isFile(file)) return false;

    Texture fresh;
    if (texture.link.frame.empty()) {
        fresh = loadTexture(file);
    } else {
        const SpriteSheet sheet(file);
        stamps.emplace(sheet.imagePath(), platform::stampOf(sheet.imagePath()));
        fresh = sheet.texture(texture.link.frame);
    }
    if (texture.image && fresh.image->size == texture.image->size && fresh.image->rgba == texture.image->rgba)
        return false;
    document.repaint(fresh);
    return true;
}

}  // namespace mote
