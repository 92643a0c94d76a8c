#pragma once

#include <span>
#include <string_view>

#include "core/base/geometry.h"
#include "core/image/image.h"
#include "core/image/texture_recipe.h"

namespace mote {

constexpr int kLargestGeneratedTexture = 512;

// One pixel to paint. The texture spans -1 to 1 on each axis, y up.
struct PixelToPaint {
    Vec2 point;
    float pixel;  // its side
    const TextureRecipe& recipe;
};

// Textures are grey, so that the particle's colour tints them.
struct Texel {
    float alpha = 0;
    float shade = 1;
};

struct TextureShape {
    std::string_view label;
    TextureRecipe defaults;
    Texel (*paint)(const PixelToPaint&);
    // Which settings it uses, beside size and softness.
    bool hasThickness = false;
    bool hasPoints = false;
    bool hasSeed = false;
};

std::span<const TextureShape> textureShapes();
const TextureShape* findTextureShape(std::string_view name);

// The recipe must be valid.
Image paintTexture(const TextureRecipe& recipe);

}  // namespace mote
