#include "core/io/formats/motefx/atlas_texels.h"

#include <span>

namespace mote {
namespace {

using TexelLevels = std::array<int, 4>;

TexelLevels texelAt(const Image& image, int x, int y, bool wraps) {
    const auto within = [&](int at, int side) { return wraps ? (at + side) % side : std::clamp(at, 0, side - 1); };
    const auto index = within(y, image.size.height) * image.size.width + within(x, image.size.width);
    const std::uint8_t* bytes = &image.rgba[4 * static_cast<std::size_t>(index)];
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

// Between two texels, the mean of a product exceeds the product of the means by a sixth of both steps' product.
bool isChangedByOrder(const Image& image, bool wraps) {
    constexpr double kTolerated = 0.01;
    double light = 0;
    double error = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const TexelLevels here = texelAt(image, x, y, wraps);
            const int sum = here[0] + here[1] + here[2];
            light += sum * here[3];
            for (const TexelLevels& next : {texelAt(image, x + 1, y, wraps), texelAt(image, x, y + 1, wraps)})
                error += std::abs((next[0] + next[1] + next[2] - sum) * (next[3] - here[3])) / 6.0;
        }
    }
    return error > kTolerated * light;
}

// What a linear filter gives at the middle of a texel that is a third the size, in ninths of a level.
TexelLevels filteredAt(const Image& image, int x, int y, bool wraps) {
    const int across = x % 3 - 1;
    const int down = y % 3 - 1;
    TexelLevels sum{};
    for (const auto& [dy, rowWeight] : {std::pair(0, 2), {down, 1}}) {
        for (const auto& [dx, columnWeight] : {std::pair(0, 2), {across, 1}}) {
            const TexelLevels texel = texelAt(image, x / 3 + dx, y / 3 + dy, wraps);
            for (std::size_t c = 0; c < 4; ++c) sum[c] += texel[c] * rowWeight * columnWeight;
        }
    }
    return sum;
}

}  // namespace

Image withHardEdges(Image image, bool isPremultiplied) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const std::span texel = std::span(image.rgba).subspan(i, 4);
        const int alpha = texel[3];
        for (std::uint8_t& channel : texel.first(3)) {
            const int solid = isPremultiplied ? std::min(255, channel * 255 / std::max(1, alpha)) : channel;
            channel = static_cast<std::uint8_t>(alpha < 128 ? 0 : solid);
        }
        texel[3] = alpha < 128 ? 0 : 255;
    }
    return image;
}

Image withAlphaMultiplied(const Image& image, bool wraps) {
    constexpr int kLargestRefined = 256;
    const bool refines =
        std::max(image.size.width, image.size.height) <= kLargestRefined && isChangedByOrder(image, wraps);
    const int scale = refines ? 3 : 1;
    const int unit = scale * scale;
    Image result{.size = {image.size.width * scale, image.size.height * scale}};
    for (int y = 0; y < result.size.height; ++y) {
        for (int x = 0; x < result.size.width; ++x) {
            const TexelLevels texel = refines ? filteredAt(image, x, y, wraps) : texelAt(image, x, y, wraps);
            const int full = 255 * unit;
            for (const int level : {texel[0], texel[1], texel[2], full})
                result.rgba.push_back(static_cast<std::uint8_t>((level * texel[3] + full * unit / 2) / (full * unit)));
        }
    }
    return result;
}

}  // namespace mote
