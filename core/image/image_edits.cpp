#include "core/image/image_edits.h"

#include <array>

namespace mote {
namespace {

std::size_t offsetOf(const Image& image, int x, int y) {
    return static_cast<std::size_t>(std::ptrdiff_t{y} * image.size.width + x) * 4;
}

// Clear pixels are white where the image's are, or filtering would darken a straight-alpha edge.
Image blankLike(const Image& image, PixelSize size) {
    Image blank{.size = size, .premultipliedOnLoad = image.premultipliedOnLoad};
    blank.rgba.assign(offsetOf(blank, 0, size.height), image.rgba[3] == 0 ? image.rgba[0] : 0);
    for (std::size_t alpha = 3; alpha < blank.rgba.size(); alpha += 4) blank.rgba[alpha] = 0;
    return blank;
}

// Of the part of `image` in `area`, with colours weighted by their alpha.
std::array<double, 4> meanOver(const Image& image, const Rect& area) {
    const auto overlap = [](int pixel, float from, float to) {
        return std::min<double>(pixel + 1, to) - std::max<double>(pixel, from);
    };
    std::array<double, 4> sums{};
    double weights = 0;
    for (auto y = static_cast<int>(area.min.y); y < std::min<double>(area.max.y, image.size.height); ++y) {
        for (auto x = static_cast<int>(area.min.x); x < std::min<double>(area.max.x, image.size.width); ++x) {
            const std::uint8_t* pixel = &image.rgba[offsetOf(image, x, y)];
            const double cover = overlap(x, area.min.x, area.max.x) * overlap(y, area.min.y, area.max.y);
            const double weight = cover * (pixel[3] + 1e-3);
            for (std::size_t c = 0; c < 3; ++c) sums[c] += pixel[c] * weight;
            sums[3] += pixel[3] * cover;
            weights += weight;
        }
    }
    return {sums[0] / weights, sums[1] / weights, sums[2] / weights, sums[3] / area.size().x / area.size().y};
}

}  // namespace

bool isOpaque(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        if (image.rgba[alpha] != 255) return false;
    }
    return true;
}

int strongestAtEdge(const Image& image, std::size_t channel) {
    const auto [width, height] = image.size;
    const auto at = [&](int x, int y) -> int { return image.rgba[offsetOf(image, x, y) + channel]; };
    int strongest = 0;
    for (int x = 0; x < width; ++x) strongest = std::max({strongest, at(x, 0), at(x, height - 1)});
    for (int y = 0; y < height; ++y) strongest = std::max({strongest, at(0, y), at(width - 1, y)});
    return strongest;
}

ImageReach reachOf(const Image& image, int threshold) {
    const Vec2 size = toVec2(image.size);
    ImageReach reach{{}, 0};
    for (int i = 0; i < image.size.width * image.size.height; ++i) {
        if (image.rgba[static_cast<std::size_t>(i) * 4 + 3] <= threshold) continue;
        // Filtering spreads a pixel to the middle of the next.
        const Vec2 at = toVec2({i % image.size.width, i / image.size.width}) + Vec2{0.5f, 0.5f} - size * 0.5f;
        const Vec2 corner{std::min(0.5f, (std::abs(at.x) + 1) / size.x), std::min(0.5f, (std::abs(at.y) + 1) / size.y)};
        reach = {{std::max(reach.box.x, corner.x), std::max(reach.box.y, corner.y)},
                 std::max(reach.radius, corner.length())};
    }
    return reach;
}

Image silhouetteOf(const Image& image) {
    Image white{.size = image.size, .rgba = image.rgba, .premultipliedOnLoad = image.premultipliedOnLoad};
    for (std::size_t i = 0; i < white.rgba.size(); i += 4) std::fill_n(&white.rgba[i], 3, 255);
    return white;
}

Image cropped(const Image& image, int left, int top, PixelSize size) {
    Image part = blankLike(image, size);
    const int first = std::max(0, left);
    const int count = std::min(image.size.width, left + size.width) - first;
    for (int y = std::max(0, top); count > 0 && y < std::min(image.size.height, top + size.height); ++y)
        std::copy_n(&image.rgba[offsetOf(image, first, y)], 4 * count,
                    &part.rgba[offsetOf(part, first - left, y - top)]);
    return part;
}

Image frameOf(const Image& image, int columns, int rows, int index) {
    const auto [width, height] = image.size;
    return cropped(image, index % columns * width / columns, index / columns * height / rows,
                   {std::max(1, width / columns), std::max(1, height / rows)});
}

Image trimmed(const Image& image, int threshold) {
    const auto [width, height] = image.size;
    int across = (width - 1) / 2;
    int down = (height - 1) / 2;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (image.rgba[offsetOf(image, x, y) + 3] <= threshold) continue;
            // One clear pixel stays, for filtering to fade into.
            across = std::min({across, x - 1, width - 2 - x});
            down = std::min({down, y - 1, height - 2 - y});
        }
    }
    across = std::max(0, std::min(across, down * width / height));
    down = across * height / width;
    return cropped(image, across, down, {width - 2 * across, height - 2 * down});
}

Image tightened(const Image& image, float share) {
    const auto [width, height] = image.size;
    const int across =
        std::min((width - 1) / 2, static_cast<int>(std::lround(static_cast<float>(width) * (1 - share) / 2)));
    const int down = across * height / width;
    Image part = cropped(image, across, down, {width - 2 * across, height - 2 * down});
    const bool opaque = isOpaque(image);
    for (std::size_t channel = opaque ? 0 : 3; channel < (opaque ? 3U : 4U); ++channel) {
        const int edge = strongestAtEdge(part, channel);
        int peak = 0;
        for (std::size_t i = channel; i < part.rgba.size(); i += 4) peak = std::max<int>(peak, part.rgba[i]);
        if (2 * edge > peak) return cropped(image, 0, 0, image.size);
        for (std::size_t i = channel; i < part.rgba.size(); i += 4)
            part.rgba[i] =
                static_cast<std::uint8_t>(std::max(0, part.rgba[i] - edge) * peak / std::max(1, peak - edge));
    }
    return part;
}

Image padded(const Image& image) {
    const int side = std::max(image.size.width, image.size.height);
    return cropped(image, (image.size.width - side) / 2, (image.size.height - side) / 2, {side, side});
}

Image resampled(const Image& image, PixelSize size) {
    Image result = blankLike(image, size);
    const Vec2 cell{static_cast<float>(image.size.width) / static_cast<float>(size.width),
                    static_cast<float>(image.size.height) / static_cast<float>(size.height)};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec2 corner{static_cast<float>(x) * cell.x, static_cast<float>(y) * cell.y};
            std::ranges::transform(
                meanOver(image, {corner, corner + cell}), &result.rgba[offsetOf(result, x, y)],
                [](double mean) { return static_cast<std::uint8_t>(std::lround(std::min(mean, 255.0))); });
        }
    }
    return result;
}

Image shrunkToFit(const Image& image, int side) {
    const auto [width, height] = image.size;
    const int longer = std::max({side, width, height});
    return resampled(image, {std::max(1, width * side / longer), std::max(1, height * side / longer)});
}

Image turned(const Image& image) {
    Image result = blankLike(image, {image.size.height, image.size.width});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            std::copy_n(&image.rgba[offsetOf(image, x, y)], 4,
                        &result.rgba[offsetOf(result, y, image.size.width - 1 - x)]);
    }
    return result;
}

Image withColorsBled(Image image) {
    const auto [width, height] = image.size;
    for (int i = 0; i < width * height; ++i) {
        const int x = i % width;
        const int y = i / width;
        std::uint8_t* pixel = &image.rgba[offsetOf(image, x, y)];
        std::uint8_t strongest = 0;
        for (int near = 0; pixel[3] == 0 && near < 9; ++near) {
            const std::uint8_t* other = &image.rgba[offsetOf(image, std::clamp(x + near % 3 - 1, 0, width - 1),
                                                             std::clamp(y + near / 3 - 1, 0, height - 1))];
            if (other[3] <= strongest) continue;
            strongest = other[3];
            std::copy_n(other, 3, pixel);
        }
    }
    return image;
}

void paste(Image& onto, const Image& part, int left, int top) {
    for (int y = 0; y < part.size.height; ++y)
        std::copy_n(&part.rgba[offsetOf(part, 0, y)], 4 * part.size.width, &onto.rgba[offsetOf(onto, left, top + y)]);
}

Image premultiplied(const Image& image) {
    Image result{.size = image.size, .rgba = image.rgba};
    std::vector<std::uint8_t>& rgba = result.rgba;
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        for (std::size_t c = i; c < i + 3; ++c) rgba[c] = static_cast<std::uint8_t>((rgba[c] * (rgba[i + 3] + 1)) >> 8);
    }
    return result;
}

}  // namespace mote
