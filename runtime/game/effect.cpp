#include <atomic>

#include "core/base/text.h"
#include "core/io/formats/motefx/game_program.h"
#include "core/io/load.h"
#include "core/transform/reduction.h"
#include "core/transform/variants.h"
#include "runtime/game/effect_data.h"

namespace mote {

GameEffect::GameEffect(Effect loaded)
    : LoadedEffect{compileForGame(withQuality(withVariant(loaded, ""), 0))}, source(std::move(loaded)) {
    static std::atomic<std::uint64_t> lastId = 0;
    source.scene = {};
    for (const LayerProgram& layer : variants[0].program->layers) {
        textureOf.push_back(uploads.size());
        if (layer.visible) uploads.push_back(uploadOf(layer));
    }
    for (const Image& upload : uploads)
        textures.push_back({++lastId, upload.size.width, upload.size.height, upload.rgba});
}

}  // namespace mote

namespace mote::game {
namespace {

// The editor makes do with a damaged file, and says so. A game has nobody to tell.
mote::Effect whole(Loaded loaded, const Path& file) {
    if (std::ranges::any_of(loaded.findings, &Finding::cutShort)) throw FileError(file, "it is cut short");
    for (const Layer& layer : loaded.effect.layers) {
        if (layer.visible && !layer.texture.image)
            throw FileError(file, tr("The texture of {} is missing or damaged.", excerpt(layer.name)));
    }
    return std::move(loaded.effect);
}

}  // namespace

Effect Effect::load(const std::filesystem::path& file) {
    return Effect(std::make_shared<Data>(whole(loadEffect(file), file)));
}

Effect Effect::parse(std::string_view bytes) {
    return Effect(std::make_shared<Data>(whole(readEffect(std::string(bytes), "effect"), "effect")));
}

Effect Effect::variant(std::string_view name) const {
    return Effect(std::make_shared<Data>(withVariant(data_->effect->source, name)));
}

Effect Effect::atQuality(std::size_t level) const {
    const mote::Effect& source = data_->effect->source;
    return Effect(std::make_shared<Data>(withQuality(source, std::min(level, source.direction.qualityLevels.size()))));
}

std::size_t Effect::particles() const { return particlesOf(*data_->effect); }

std::span<const Texture> Effect::textures() const { return data_->effect->textures; }

}  // namespace mote::game
