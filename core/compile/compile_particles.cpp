#include "core/base/limits.h"
#include "core/compile/compile.h"
#include "core/compile/formula.h"
#include "core/compile/spawn_mask.h"
#include "core/model/perspective.h"

namespace mote {
namespace {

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
        if (emission.path.exists()) {
            program_.emission.shape = SpawnShape::Path;
            program_.path = Shared(sample(emission.path));
            program_.runsAlongPath = emission.runSpeed != Varied{};
        } else if (emission.shape == SpawnShape::Image) {
            const int burst = emission.bursts.empty() ? limits::kParticles
                                                      : std::ranges::max(emission.bursts, {}, &Burst::count).count;
            program_.mask = maskOf(spawnImage, emission,
                                   std::min(program_.maxParticles, static_cast<std::size_t>(std::max(1, burst))));
        }
        if (program_.runsAlongPath) need({column::Along});
        if (emission.sweep != Sweep::Release) return;
        need({column::Wait});
        program_.diesOnlyOfAge = false;
    }

    // After the emission. A particle's turn to leave gives it its lifespan.
    void addFlight(const FlightExtensions& flight) {
        program_.flight = flight;
        if (!flight.flies) return;
        program_.lifespan = {1, 0};
        std::erase_if(program_.emission.ranges,
                      [](const WeightedRange& range) { return range.quantity == Quantity::Lifespan; });
        program_.diesOnlyOfAge = false;
    }

    void addLife(const LifeExtensions& life) {
        program_.life = {.size = curve(life.size),
                         .width = curve(life.width),
                         .spin = curve(life.spin),
                         .speed = curve(life.speed),
                         .glow = curve(life.glow),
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

    void addForces(const ForceExtensions& forces, bool gameSetsThem) {
        program_.forces = forces;
        if (gameSetsThem || forces.forceX != Varied{} || forces.forceY != Varied{} || forces.forceByVelocity != 0)
            need({column::ForceX, column::ForceY});
    }

    // Whatever the formulas name, so that typing one keeps the living particles.
    void addFormulas(const Formulas& formulas) {
        if (formulas == Formulas()) return;
        program_.formulas = {compileFormula(formulas.x).code, compileFormula(formulas.y).code};
        need({column::Index, column::Place});
    }

    void addCollisions(const CollisionExtensions& collisions) {
        program_.collisions = collisions;
        if (collisions.hitLimit.base > 0) need({column::Hits});
        if (program_.reportsEvents && !collisions.edges.empty()) need({column::Impact});
    }

    // After the collisions, which can trigger them.
    void addSubEmitters(const std::vector<SubEmitter>& subEmitters) {
        program_.subEmitters = listOf(subEmitters);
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
    program.hasOwnAccel = p.gravityMotion.radialAccel != Varied{} || p.gravityMotion.tangentialAccel != Varied{} ||
                          extensions.binds(Setting::RadialAccel) || extensions.binds(Setting::TangentialAccel);
    program.reportsEvents = options.reportsEvents && (!extensions.collisions.edges.empty() || extensions.flight.flies);
    FeatureCompiler features(program);
    features.addEmission(extensions.emission, *layer.spawnImage);
    features.addFlight(extensions.flight);
    features.addLife(extensions.life);
    features.addForces(extensions.forces, extensions.binds(Setting::ForceX) || extensions.binds(Setting::ForceY));
    features.addFormulas(extensions.formulas);
    features.addCollisions(extensions.collisions);
    features.addSubEmitters(extensions.subEmitters);
    features.addLooks(extensions.looks);
    if (extensions.binds(Setting::Streak)) program.isSquare = false;
    features.addSpace(extensions.space);
    return program;
}

}  // namespace mote
