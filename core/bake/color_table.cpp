#include "core/bake/color_table.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace mote {
namespace {

struct Shade {
    Rgb color;
    double weight;
};

// Some shades, and how far they lie from their mean.
struct Box {
    std::span<Shade> shades;
    std::array<double, 3> mean{};
    std::array<double, 3> spread{};

    explicit Box(std::span<Shade> held) : shades(held) {
        double weight = 0;
        for (const Shade& shade : shades) weight += shade.weight;
        for (std::size_t c = 0; c < 3; ++c) {
            for (const Shade& shade : shades) mean[c] += shade.color[c] * shade.weight / weight;
            for (const Shade& shade : shades) spread[c] += std::pow(shade.color[c] - mean[c], 2) * shade.weight;
        }
    }

    double error() const { return shades.size() > 1 ? spread[0] + spread[1] + spread[2] : 0; }
};

std::vector<Shade> shadesOf(std::span<const Shared<Image>> frames, Rgb except) {
    std::unordered_map<std::uint32_t, std::uint32_t> counts;
    for (const Shared<Image>& frame : frames) {
        for (std::size_t i = 0; i < frame->rgba.size(); i += 4) {
            const Rgb color{frame->rgba[i], frame->rgba[i + 1], frame->rgba[i + 2]};
            if (color != except) ++counts[static_cast<std::uint32_t>(color[0] << 16 | color[1] << 8 | color[2])];
        }
    }
    std::vector<Shade> shades;
    shades.reserve(counts.size());
    // The root keeps a wide dim glow from taking the colours that a few bright sparks need.
    for (const auto& [key, count] : counts) {
        const auto byte = [bits = key](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
        shades.push_back({{byte(16), byte(8), byte(0)}, std::sqrt(count)});
    }
    std::ranges::sort(shades, {}, &Shade::color);
    return shades;
}

int distanceSquared(Rgb a, Rgb b) {
    int sum = 0;
    for (std::size_t c = 0; c < 3; ++c) sum += (a[c] - b[c]) * (a[c] - b[c]);
    return sum;
}

}  // namespace

// The box with the most error is cut at its mean, across its longest side, until there are enough.
ColorTable::ColorTable(std::span<const Shared<Image>> frames, Rgb kept, std::size_t size)
    : colors_{kept}, nearest_(std::size_t{1} << 21, -1) {
    std::vector<Shade> shades = shadesOf(frames, kept);
    std::vector<Box> boxes;
    if (!shades.empty()) boxes.emplace_back(shades);
    while (!boxes.empty() && boxes.size() + 1 < size) {
        Box& worst = *std::ranges::max_element(boxes, {}, &Box::error);
        if (worst.error() == 0) break;
        const auto side = static_cast<std::size_t>(std::ranges::max_element(worst.spread) - worst.spread.begin());
        const auto upper = std::ranges::stable_partition(
            worst.shades, [&](const Shade& shade) { return shade.color[side] < worst.mean[side]; });
        const Box second(upper);
        worst = Box(worst.shades.first(worst.shades.size() - upper.size()));
        boxes.push_back(second);
    }
    for (const Box& box : boxes) {
        Rgb& color = colors_.emplace_back();
        std::ranges::transform(box.mean, color.begin(),
                               [](double mean) { return static_cast<std::uint8_t>(std::lround(mean)); });
    }
}

std::uint8_t ColorTable::nearest(Rgb color) {
    std::int16_t& known = nearest_[static_cast<std::size_t>(color[0] / 2 << 14 | color[1] / 2 << 7 | color[2] / 2)];
    if (known < 0) {
        const auto best =
            std::ranges::min_element(colors_, {}, [&](Rgb other) { return distanceSquared(color, other); });
        known = static_cast<std::int16_t>(best - colors_.begin());
    }
    return static_cast<std::uint8_t>(known);
}

std::vector<std::uint8_t> ColorTable::indicesOf(const Image& frame) {
    constexpr std::array kBayer{0, 2, 3, 1};
    const auto width = static_cast<std::size_t>(frame.size.width);
    std::vector<std::uint8_t> indices(frame.rgba.size() / 4);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Rgb color{frame.rgba[i * 4], frame.rgba[i * 4 + 1], frame.rgba[i * 4 + 2]};
        if (color == colors_[0]) continue;
        // Overshooting by up to the error reaches the colour on the other side, as often as that is near.
        const Rgb near = colors_[nearest(color)];
        const int overshoot = kBayer[i / width % 2 * 2 + i % width % 2];
        Rgb aim{};
        for (std::size_t c = 0; c < 3; ++c)
            aim[c] = static_cast<std::uint8_t>(
                std::clamp(color[c] + (color[c] - near[c]) * overshoot * overshoot / 4, 0, 255));
        indices[i] = nearest(aim);
    }
    return indices;
}

}  // namespace mote
