#pragma once

#include "core/model/effect.h"
#include "mote/game.h"
#include "runtime/pool/loaded_effect.h"

namespace mote {

struct GameEffect : runtime::LoadedEffect {
    explicit GameEffect(Effect loaded);

    Effect source;
    std::vector<Image> uploads;  // for each visible layer, as a game uploads them
    std::vector<game::Texture> textures;
    std::vector<std::size_t> textureOf;  // by the layer's index in the program
};

// The game's share of an effect. Copies that are playing have their own.
struct game::Effect::Data {
    explicit Data(mote::Effect loaded) : effect(std::make_shared<GameEffect>(std::move(loaded))) {}
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() { effect->isDropped = true; }

    std::shared_ptr<GameEffect> effect;
};

}  // namespace mote
