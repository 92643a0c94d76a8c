#include <atomic>

#include "core/game/effect_data.h"
#include "core/io/load.h"
#include "core/model/image_edits.h"
#include "core/model/resolve.h"

namespace mote::game {

Effect::Data::Data(mote::Effect loaded) : effect(std::move(loaded)) {
    static std::atomic<std::uint64_t> lastId = 0;
    effect.scene = {};
    for (Layer& layer : effect.layers) {
        // A path only stands in for the game, which is here now.
        layer.path = {};
        const ResolvedLayer played = resolve(layer, effect);
        const Image image = played.particles.extensions.looks.flatTint ? silhouetteOf(*played.image) : *played.image;
        uploads.emplace(layer.id, Upload{++lastId, played.premultiplyTexture ? premultiplied(image) : image});
        particles += static_cast<std::size_t>(played.particles.maxParticles);
    }
}

Effect Effect::load(const std::filesystem::path& file) {
    return Effect(std::make_shared<Data>(loadEffect(file).effect));
}

Effect Effect::parse(std::string_view bytes) {
    return Effect(std::make_shared<Data>(readEffect(std::string(bytes), "effect").effect));
}

std::size_t Effect::particles() const { return data_->particles; }

}  // namespace mote::game
