#include "core/model/texture.h"

#include <array>

#include "core/base/error.h"
#include "core/image/texture_shapes.h"

namespace mote {

const Shared<Image>& Texture::imageOrStandIn() const {
    static const Shared<Image> kStandIn = generateTexture({}).image;
    return image ? image.pixels() : kStandIn;
}

Texture generateTexture(const TextureRecipe& recipe) {
    if (findTextureShape(recipe.shape) == nullptr) throw Error("there is no texture shape called \"{}\"", recipe.shape);
    if (recipe.size < 1 || recipe.size > kLargestGeneratedTexture) {
        throw Error("a generated texture is 1 to {} pixels a side, not {}", kLargestGeneratedTexture, recipe.size);
    }
    TextureRecipe bounded = recipe;
    bounded.softness = std::clamp(recipe.softness, 0.f, 1.f);
    bounded.thickness = std::clamp(recipe.thickness, 0.f, 1.f);
    bounded.points = std::clamp(recipe.points, 2, 32);
    return {.source = TextureSource::Generated,
            .name = recipe.shape + ".png",
            .image = TextureImage(bounded),
            .recipe = recipe};
}

std::string_view nameOf(TextureSource source) {
    constexpr std::array<std::string_view, 4> kNames{"missing", "embedded", "file", "generated"};
    return kNames.at(static_cast<std::size_t>(source));
}

}  // namespace mote
