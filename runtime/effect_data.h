#pragma once

#include <map>

#include "core/model/effect.h"
#include "core/sim/program.h"
#include "mote/game.h"

namespace mote {

struct game::Effect::Data {
    explicit Data(mote::Effect loaded);
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;

    mote::Effect effect;
    Shared<Program> program;
    bool endless = false;
    std::map<int, Image> uploads;  // by layer, as a game uploads them
    std::vector<Texture> textures;
    std::map<int, std::size_t> textureOf;  // by layer
    std::size_t particles = 0;
};

}  // namespace mote
