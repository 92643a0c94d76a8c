#include "core/model/texture.h"

#include <array>

#include "core/base/color.h"
#include "core/base/error.h"
#include "core/image/texture_shapes.h"

namespace mote {
namespace {

Image paint(const TextureShape& shape, const TextureRecipe& recipe) {
    Image image{.size = {recipe.size, recipe.size}};
    image.rgba.reserve(static_cast<std::size_t>(recipe.size) * static_cast<std::size_t>(recipe.size) * 4);
    const float pixel = 2 / static_cast<float>(recipe.size);
    for (int row = 0; row < recipe.size; ++row) {
        for (int column = 0; column < recipe.size; ++column) {
            const Vec2 point{(static_cast<float>(column) + 0.5f) * pixel - 1,
                             1 - (static_cast<float>(row) + 0.5f) * pixel};
            const Texel texel = shape.paint({.point = point, .pixel = pixel, .recipe = recipe});
            const std::uint8_t shade = toByte(texel.shade);
            image.rgba.insert(image.rgba.end(), {shade, shade, shade, toByte(texel.alpha)});
        }
    }
    return image;
}

}  // namespace

const Shared<Image>& Texture::imageOrStandIn() const {
    static const Shared<Image> kStandIn = generateTexture({}).image;
    return image ? image : kStandIn;
}

Texture generateTexture(const TextureRecipe& recipe) {
    const TextureShape* shape = findTextureShape(recipe.shape);
    if (!shape) throw Error("there is no texture shape called \"{}\"", recipe.shape);
    if (recipe.size < 1 || recipe.size > kLargestGeneratedTexture) {
        throw Error("a generated texture is 1 to {} pixels a side, not {}", kLargestGeneratedTexture, recipe.size);
    }
    TextureRecipe bounded = recipe;
    bounded.softness = std::clamp(recipe.softness, 0.f, 1.f);
    bounded.thickness = std::clamp(recipe.thickness, 0.f, 1.f);
    bounded.points = std::clamp(recipe.points, 2, 32);
    return {.source = TextureSource::Generated,
            .name = recipe.shape + ".png",
            .image = Shared(paint(*shape, bounded)),
            .recipe = recipe};
}

std::string_view nameOf(TextureSource source) {
    constexpr std::array<std::string_view, 4> kNames{"missing", "embedded", "file", "generated"};
    return kNames.at(static_cast<std::size_t>(source));
}

}  // namespace mote
