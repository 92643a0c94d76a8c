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

struct game::Effect::Data : GameEffect {
    using GameEffect::GameEffect;
};

}  // namespace mote
