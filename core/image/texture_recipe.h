#pragma once

#include <string>

namespace mote {

// What a generated texture is drawn from. texture_shapes.h lists the shapes and the settings that each uses.
struct TextureRecipe {
    std::string shape = "disc";
    int size = 64;           // pixels a side
    float softness = 1;      // 0 to 1
    float thickness = 0.5f;  // 0 to 1
    int points = 5;
    int seed = 0;

    bool operator==(const TextureRecipe&) const = default;
};

}  // namespace mote
