#include "core/sim/extended_program.h"

#include "core/model/perspective.h"

namespace mote {
namespace {

constexpr int kMaskSide = 256;  // a larger image is sampled

std::optional<CompiledCurve> compile(const Curve& curve) {
    if (curve.points.empty()) return std::nullopt;
    CompiledCurve compiled{Ramp(curve.points, curve.easing), std::nullopt, curve.input};
    if (!curve.largePoints.empty() && !curve.input.isMeasured()) compiled.large = Ramp(curve.largePoints, curve.easing);
    return compiled;
}

void traceMask(const Image& image, ExtendedProgram& program) {
    const int columns = std::min(image.size.width, kMaskSide);
    const int rows = std::min(image.size.height, kMaskSide);
    const Vec2 cell{1 / static_cast<float>(columns), 1 / static_cast<float>(rows)};
    std::vector<float> xs;
    std::vector<float> ys;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int pixel = row * image.size.height / rows * image.size.width + column * image.size.width / columns;
            if (image.rgba[static_cast<std::size_t>(pixel) * 4 + 3] < 128) continue;
            xs.push_back(static_cast<float>(2 * column + 1) * cell.x - 1);
            ys.push_back(1 - static_cast<float>(2 * row + 1) * cell.y);
        }
    }
    if (xs.empty()) return;
    program.maskX = std::move(xs);
    program.maskY = std::move(ys);
    program.maskCell = cell;
}

}  // namespace

ExtendedProgram::ExtendedProgram(ResolvedLayer resolved) : layer(std::move(resolved)) {
    const LifeExtensions& life = extensions().life;
    size = compile(life.size);
    width = compile(life.width);
    spin = compile(life.spin);
    speed = compile(life.speed);
    channels = {compile(life.red), compile(life.green), compile(life.blue), compile(life.opacity)};
    for (const Gradient& gradient : life.gradients.picks) {
        std::array<Ramp, 4>& ramps = gradients.emplace_back();
        for (std::size_t channel = 0; channel < ramps.size(); ++channel)
            ramps[channel] = Ramp(gradient, channel, life.gradients.easing);
    }
    if (extensions().emission.shape == SpawnShape::Image) traceMask(*layer.spawnImage, *this);
    focalLength = mote::focalLength(extensions().space);
}

}  // namespace mote
