#include <atomic>

#include "core/base/text.h"
#include "core/compile/compile.h"
#include "core/image/image_edits.h"
#include "core/io/load.h"
#include "core/model/timing.h"
#include "core/transform/variants.h"
#include "runtime/effect_data.h"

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

Effect::Data::Data(mote::Effect loaded) : effect(std::move(loaded)) {
    static std::atomic<std::uint64_t> lastId = 0;
    effect.scene = {};
    // A path only stands in for the game, which is here now.
    for (Layer& layer : effect.layers) layer.path = {};
    program = compile(effect, {.reportsEvents = true});
    endless = isEndless(effect) || !effect.direction.phases.empty();
    for (const LayerProgram& layer : program->layers) {
        particles += layer.particles.maxParticles;
        if (!layer.visible) continue;
        const Material& material = layer.material;
        const Image image = layer.particles.looks.flatTint ? silhouetteOf(*material.image) : *material.image;
        const Image& upload = uploads[layer.id] = material.premultiplyTexture ? premultiplied(image) : image;
        textureOf[layer.id] = textures.size();
        textures.push_back({++lastId, upload.size.width, upload.size.height, upload.rgba});
    }
}

Effect Effect::load(const std::filesystem::path& file) {
    return Effect(std::make_shared<Data>(whole(loadEffect(file), file)));
}

Effect Effect::parse(std::string_view bytes) {
    return Effect(std::make_shared<Data>(whole(readEffect(std::string(bytes), "effect"), "effect")));
}

Effect Effect::variant(std::string_view name) const {
    return Effect(std::make_shared<Data>(withVariant(data_->effect, name)));
}

std::size_t Effect::particles() const { return data_->particles; }

std::span<const Texture> Effect::textures() const { return data_->textures; }

}  // namespace mote::game
