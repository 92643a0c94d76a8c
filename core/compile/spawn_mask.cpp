#include "core/compile/spawn_mask.h"

#include "core/base/hash.h"
#include "core/sim/passes.h"

namespace mote {
namespace {

constexpr int kMaskSide = 256;  // a larger image is sampled

struct Cell {
    Vec2 at;
    const std::uint8_t* pixel;
    float order = 0;
};

// `inset` is where in a cell its pixel is taken, in halves of it.
std::vector<Cell> opaqueCells(const Image& image, PixelSize grid, int inset) {
    const Vec2 half{1 / static_cast<float>(grid.width), 1 / static_cast<float>(grid.height)};
    std::vector<Cell> cells;
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            const int x = (2 * column + inset) * image.size.width / (2 * grid.width);
            const int y = (2 * row + inset) * image.size.height / (2 * grid.height);
            const std::uint8_t* pixel = &image.rgba[static_cast<std::size_t>(y * image.size.width + x) * 4];
            if (pixel[3] >= 128)
                cells.push_back(
                    {{static_cast<float>(2 * column + 1) * half.x - 1, 1 - static_cast<float>(2 * row + 1) * half.y},
                     pixel});
        }
    }
    return cells;
}

// The finest with square cells of which no more than `particles` are opaque.
PixelSize gridFor(const Image& image, std::size_t particles) {
    const int longest = std::max(image.size.width, image.size.height);
    const auto grid = [&](int side) {
        return PixelSize{std::max(1, (image.size.width * side + longest / 2) / longest),
                         std::max(1, (image.size.height * side + longest / 2) / longest)};
    };
    int fits = 1;
    for (int tooFine = std::min(longest, 2 * kMaskSide) + 1; tooFine - fits > 1;) {
        const int side = (fits + tooFine) / 2;
        (opaqueCells(image, grid(side), 1).size() <= particles ? fits : tooFine) = side;
    }
    return grid(fits);
}

// The front is a little ragged, or it would look like a wipe.
void sortForSweep(std::vector<Cell>& cells, Vec2 proportions, float angleDeg) {
    constexpr float kRaggedness = 0.06f;
    const Vec2 unit = direction(angleDeg * kRadPerDeg);
    const Vec2 toward{unit.x * proportions.x, unit.y * proportions.y};
    const float ragged = kRaggedness * (std::abs(toward.x) + std::abs(toward.y));
    for (std::uint32_t i = 0; Cell & cell : cells)
        cell.order = cell.at.x * toward.x + cell.at.y * toward.y + ragged * shareFrom(hashPair(i++, 0));
    std::ranges::stable_sort(cells, {}, &Cell::order);
}

}  // namespace

SpawnMask maskOf(const Image& image, const EmissionExtensions& emission, std::size_t particles) {
    const PixelSize grid =
        emission.onGrid ? gridFor(image, particles)
                        : PixelSize{std::min(image.size.width, kMaskSide), std::min(image.size.height, kMaskSide)};
    std::vector<Cell> cells = opaqueCells(image, grid, emission.onGrid ? 1 : 0);
    if (cells.empty()) return {.colors = {{{1}, {1}, {1}}}};
    SpawnMask mask{
        {}, {}, {1 / static_cast<float>(grid.width), 1 / static_cast<float>(grid.height)}, toVec2(image.size)};
    if (emission.sweep != Sweep::None) sortForSweep(cells, mask.proportions, emission.sweepAngleDeg);
    for (const Cell& cell : cells) {
        mask.xs.push_back(cell.at.x);
        mask.ys.push_back(cell.at.y);
        for (std::size_t channel = 0; emission.takesColors && channel < 3; ++channel)
            mask.colors[channel].push_back(static_cast<float>(cell.pixel[channel]) / 255);
    }
    return mask;
}

}  // namespace mote
