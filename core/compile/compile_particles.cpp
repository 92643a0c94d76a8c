#include "core/compile/compile.h"
#include "core/compile/formula.h"
#include "core/model/perspective.h"

namespace mote {
namespace {

constexpr int kMaskSide = 256;  // a larger image is sampled

SpawnMask maskOf(const Image& image) {
    const int columns = std::min(image.size.width, kMaskSide);
    const int rows = std::min(image.size.height, kMaskSide);
    SpawnMask mask{{}, {}, {1 / static_cast<float>(columns), 1 / static_cast<float>(rows)}};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int pixel = row * image.size.height / rows * image.size.width + column * image.size.width / columns;
            if (image.rgba[static_cast<std::size_t>(pixel) * 4 + 3] < 128) continue;
            mask.xs.push_back(static_cast<float>(2 * column + 1) * mask.halfPixel.x - 1);
            mask.ys.push_back(1 - static_cast<float>(2 * row + 1) * mask.halfPixel.y);
        }
    }
    return mask.xs.empty() ? SpawnMask() : mask;
}

DoubleTiming doubleTimingOf(const ParticleDescription& p) {
    const double lifespan = asWritten(p.lifespan.base);
    const float rate = p.extensions.emission.rate;
    return {.lifespan = lifespan,
            .interval = 1 / (rate == kAutomaticRate ? p.maxParticles / lifespan : asWritten(rate)),
            .duration = asWritten(p.duration)};
}

// Adds features to a program. Each notes the columns that it needs as it is added.
class FeatureCompiler {
public:
    explicit FeatureCompiler(ParticleProgram& program) : program_(program) {
        program_.carried = columnsBelow(column::Count).set(column::Steps).reset(column::RandomJump);
    }

    void addEmission(const EmissionExtensions& emission, const Image& spawnImage) {
        program_.emission = emission;
        if (emission.shape == SpawnShape::Image) program_.mask = maskOf(spawnImage);
    }

    void addLife(const LifeExtensions& life) {
        program_.life = {.size = curve(life.size),
                         .width = curve(life.width),
                         .spin = curve(life.spin),
                         .speed = curve(life.speed),
                         .channels = {curve(life.red), curve(life.green), curve(life.blue), curve(life.opacity)},
                         .growth = life.growth,
                         .leastSize = life.leastSize,
                         .fadeIn = life.fadeIn,
                         .fadeOut = life.fadeOut};
        for (const Gradient& gradient : life.gradients.picks) {
            const auto channel = [&](std::size_t i) { return rampOf(gradient, i, life.gradients.easing); };
            program_.life.gradients.push_back({channel(0), channel(1), channel(2), channel(3)});
            program_.life.gradientInput = input(life.gradients.input);
        }
        if (program_.life.width) program_.isSquare = false;
    }

    void addForces(const ForceExtensions& forces) {
        program_.forces = forces;
        if (forces.forceX != Varied{} || forces.forceY != Varied{} || forces.forceByVelocity != 0)
            need({column::ForceX, column::ForceY});
    }

    // Whatever the formulas name, so that typing one keeps the living particles.
    void addFormulas(const Formulas& formulas) {
        if (formulas == Formulas()) return;
        program_.formulas = {compileFormula(formulas.x).code, compileFormula(formulas.y).code};
        need({column::Index, column::Place});
    }

    void addCollisions(const CollisionExtensions& collisions, bool reportsHits) {
        program_.collisions = collisions;
        program_.reportsHits = reportsHits && !collisions.edges.empty();
        if (collisions.hitLimit.base > 0) need({column::Hits});
        if (program_.reportsHits) need({column::Impact});
    }

    // After the collisions, which can trigger them.
    void addSubEmitters(const std::vector<SubEmitter>& subEmitters) {
        program_.subEmitters = subEmitters;
        if (!subEmitters.empty() && !program_.collisions.edges.empty()) need({column::Impact});
    }

    void addLooks(const LookExtensions& looks) {
        program_.looks = looks;
        if (looks.ribbon) need({column::Strand});
        if (looks.streak != 0 || looks.pixelArt || looks.ribbon || looks.flatTint ||
            looks.sheetColumns() * looks.sheetRows() > 1)
            program_.isSquare = false;
    }

    void addSpace(const SpaceExtensions& space) {
        program_.space = space;
        program_.focalLength = focalLength(space);
        if (space.perspective) need({column::Z, column::VelocityZ, column::ForceZ});
    }

private:
    void need(std::initializer_list<std::size_t> columns) {
        for (const std::size_t column : columns) program_.carried.set(column);
    }

    CurveInput input(const CurveInput& input) {
        if (input.driver == Driver::Place) need({column::Place});
        return input;
    }

    std::optional<CompiledCurve> curve(const Curve& curve) {
        if (curve.points.empty()) return std::nullopt;
        CompiledCurve compiled{.ramp = rampOf(curve.points, curve.easing), .input = input(curve.input)};
        if (!curve.largePoints.empty() && !curve.input.isMeasured())
            compiled.large = rampOf(curve.largePoints, curve.easing);
        return compiled;
    }

    ParticleProgram& program_;
};

}  // namespace

ParticleProgram compileParticles(const ResolvedLayer& layer, const CompileOptions& options) {
    const ParticleDescription& p = layer.particles;
    ParticleProgram program{.maxParticles = static_cast<std::size_t>(p.maxParticles),
                            .duration = p.duration,
                            .lifespan = p.lifespan,
                            .spawnArea = p.spawnArea,
                            .mode = p.mode,
                            .angle = p.angle,
                            .gravityMotion = p.gravityMotion,
                            .radiusMotion = p.radiusMotion,
                            .yFlip = static_cast<float>(p.yFlip),
                            .startSize = p.startSize,
                            .endSize = p.endSize,
                            .startSpin = p.startSpin,
                            .endSpin = p.endSpin,
                            .startColor = p.startColor,
                            .endColor = p.endColor,
                            .emissionRate = p.emissionRate(),
                            .emissionTime = p.emissionTime(),
                            .longestLife = p.longestLife(),
                            .generator = layer.engine->generator,
                            .removal = layer.engine->removal,
                            .premultiplyColor = layer.premultiplyColor,
                            .colorSteps = layer.engine->colorSteps,
                            .pushesAtUnitDistance = layer.engine->has(Quirk::PushesAtUnitDistance),
                            .sharesColorVariance = layer.engine->has(Quirk::SharesColorVariance),
                            .extended = layer.extended,
                            .diesOnlyOfAge = p.diesOnlyOfAge()};
    if (layer.engine->has(Quirk::CountsInDoubles)) program.doubleTiming = doubleTimingOf(p);
    if (layer.engine->has(Quirk::ClampsMotion)) program.leastMotion = 0;
    if (!layer.extended) return program;

    const Extensions& extensions = p.extensions;
    FeatureCompiler features(program);
    features.addEmission(extensions.emission, *layer.spawnImage);
    features.addLife(extensions.life);
    features.addForces(extensions.forces);
    features.addFormulas(extensions.formulas);
    features.addCollisions(extensions.collisions, options.reportsHits);
    features.addSubEmitters(extensions.subEmitters);
    features.addLooks(extensions.looks);
    features.addSpace(extensions.space);
    return program;
}

}  // namespace mote
