#pragma once

#include <span>
#include <string_view>

#include "core/model/values/blend_pair.h"

namespace mote {

struct BlendFactor {
    int number;
    std::string_view label;
};

struct BlendMode {
    BlendPair pair;
    std::string_view label;
    std::string_view help;
};

std::span<const BlendFactor> blendFactors();
std::span<const BlendMode> blendModes();

// Null for a number that is no factor, and for a pair with no name.
const BlendFactor* findBlendFactor(int number);
const BlendMode* findBlendMode(BlendPair pair);

// Between OpenGL's numbers and Cocos Creator 3's own, 0 to 9. Any other number stays as it is.
BlendPair fromCreatorNumbers(BlendPair pair);
BlendPair toCreatorNumbers(BlendPair pair);

// A game's driver refuses an invalid pair and keeps the last one, which is usually that of a sprite.
BlendPair asDrawn(BlendPair pair);

// The plainest pair that draws the same on an opaque screen.
BlendPair onOpaque(BlendPair pair);

}  // namespace mote
