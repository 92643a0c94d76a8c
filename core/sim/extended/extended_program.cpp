#include "core/sim/extended/extended_program.h"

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

ColumnSet carriedBy(const ResolvedLayer& layer, bool hasFormula) {
    const Extensions& extensions = layer.particles.extensions;
    const LifeExtensions& life = extensions.life;
    const ForceExtensions& forces = extensions.forces;

    bool byPlace = life.gradients.input.driver == Driver::Place;
    for (const Curve* curve :
         {&life.size, &life.width, &life.spin, &life.speed, &life.red, &life.green, &life.blue, &life.opacity})
        byPlace = byPlace || curve->input.driver == Driver::Place;

    ColumnSet carried = columnsBelow(column::ExtendedCount);
    const auto only = [&](bool used, std::initializer_list<std::size_t> columns) {
        for (const std::size_t c : columns) carried[c] = used;
    };
    only(false, {column::RandomJump, column::OffsetX, column::OffsetY});
    only(forces.forceX != Varied{} || forces.forceY != Varied{} || forces.forceByVelocity != 0,
         {column::ForceX, column::ForceY});
    only(extensions.space.perspective, {column::Z, column::VelocityZ, column::ForceZ});
    only(hasFormula, {column::Index});
    only(extensions.collisions.hitLimit.base > 0, {column::Hits});
    only(!extensions.collisions.edges.empty() && (layer.reportsHits || !extensions.subEmitters.empty()),
         {column::Impact});
    only(hasFormula || byPlace, {column::Place});
    only(extensions.looks.ribbon, {column::Strand});
    return carried;
}

}  // namespace

bool diesOnlyOfAge(const Extensions& extensions) {
    const CollisionExtensions& collisions = extensions.collisions;
    return extensions.life.leastSize <= 0 && collisions.hitLimit.base <= 0 &&
           std::ranges::count(collisions.edges, Contact::Kill, &Edge::contact) == 0 &&
           std::ranges::none_of(extensions.forces.attractors,
                                [](const Attractor& attractor) { return attractor.swallow > 0; });
}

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
    const ForceExtensions& forces = extensions().forces;
    hasFormula = !forces.formulaX.empty() || !forces.formulaY.empty();
    const LookExtensions& looks = extensions().looks;
    isSquare = !width && looks.streak == 0 && !looks.pixelArt && !looks.ribbon && !looks.flatTint &&
               looks.sheetColumns() * looks.sheetRows() == 1;
    diesOnlyOfAge = mote::diesOnlyOfAge(extensions());
    carried = carriedBy(layer, hasFormula);
}

}  // namespace mote
