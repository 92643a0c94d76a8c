#pragma once

#include <map>

#include "core/model/effect.h"
#include "mote/game.h"

namespace mote {

struct game::Effect::Data {
    // A layer's texture, as a game uploads it.
    struct Upload {
        std::uint64_t id;
        Image image;
    };

    explicit Data(mote::Effect loaded);

    mote::Effect effect;
    std::map<int, Upload> uploads;  // by layer
    std::size_t particles = 0;
};

}  // namespace mote
