#include "core/base/color.h"
#include "core/base/job_queue.h"
#include "core/image/texture_shapes.h"

namespace mote {

Image paintTexture(const TextureRecipe& recipe) {
    constexpr std::size_t kSideWorthThreads = 256;
    const TextureShape& shape = *findTextureShape(recipe.shape);
    const auto side = static_cast<std::size_t>(recipe.size);
    Image image{.size = {recipe.size, recipe.size}, .rgba = std::vector<std::uint8_t>(side * side * 4)};
    const float pixel = 2 / static_cast<float>(recipe.size);
    (side > kSideWorthThreads ? sharedWorkers() : Workers()).forEach(side, [&](std::size_t row) {
        for (std::size_t column = 0; column < side; ++column) {
            const Vec2 point{(static_cast<float>(column) + 0.5f) * pixel - 1,
                             1 - (static_cast<float>(row) + 0.5f) * pixel};
            const Texel texel = shape.paint({.point = point, .pixel = pixel, .recipe = recipe});
            std::uint8_t* out = &image.rgba[(row * side + column) * 4];
            std::fill_n(out, 3, toByte(texel.shade));
            out[3] = toByte(texel.alpha);
        }
    });
    return image;
}

}  // namespace mote
