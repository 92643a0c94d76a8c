#include "core/model/property_field.h"

namespace mote {
namespace {

using P = ParticleDescription;

constexpr Range kNotNegative{0, limits::kMagnitude};

bool inGravityMode(const Layer& layer) { return layer.particles.mode == EmitterMode::Gravity; }
bool inRadiusMode(const Layer& layer) { return layer.particles.mode == EmitterMode::Radius; }
bool onPath(const Layer& layer) { return layer.path.shape != PathShape::Still; }

std::vector<Property> makeTable() {
    // clang-format off: a few lines a row read better than one line a field
    return {
        {.id = "maxParticles", .label = "Particles", .group = Group::Emission,
         .field = kField<&P::maxParticles>, .plistKeys = {"maxParticles"},
         .usual = {1, 1000}, .allowed = {0, limits::kParticles},
         .help = "The most that are alive at once. They are emitted at Particles ÷ Lifespan a second."},
        {.id = "lifespan", .label = "Lifespan", .group = Group::Emission,
         .field = kField<&P::lifespan>, .plistKeys = {"particleLifespan", "particleLifespanVariance"},
         .unit = "s", .usual = {0, 5}, .allowed = kNotNegative,
         .help = "How long each particle lives. A shorter life also emits them faster."},
        {.id = "duration", .label = "Duration", .group = Group::Emission,
         .field = kField<&P::duration>, .plistKeys = {"duration"},
         .unit = "s", .usual = {0, 5}, .allowed = kNotNegative, .sentinel = "Endless", .sentinelSource = "lifespan",
         .help = "How long the emitter runs. The last particles live on after it stops."},
        {.id = "spawnArea", .label = "Spawn area", .group = Group::Emission,
         .field = kField<&P::spawnArea>, .plistKeys = {"sourcePositionVariancex", "sourcePositionVariancey"},
         .unit = "pt", .usual = {0, 500}, .allowed = kNotNegative, .shownWhen = inGravityMode,
         .help = "Particles are born up to this far from the emitter, to either side and above or below."},

        {.id = "mode", .label = "Mode", .group = Group::Motion,
         .field = kField<&P::mode>, .plistKeys = {"emitterType"},
         .options = {{"gravity", "Gravity", "Particles are launched, then pushed by forces."},
                     {"radius", "Radius", "Particles circle the emitter."}},
         .help = "Whether particles are launched and pushed by forces, or circle the emitter."},
        {.id = "angle", .label = "Angle", .group = Group::Motion,
         .field = kField<&P::angle>, .plistKeys = {"angle", "angleVariance"},
         .unit = "°", .usual = {-180, 180},
         .help = "The launch direction: 0 is right and 90 is up. In radius mode, where on the circle particles "
                 "start: 0 is left and 90 is below."},
        {.id = "speed", .label = "Speed", .group = Group::Motion,
         .field = kField<&P::gravityMotion, &GravityMotion::speed>, .plistKeys = {"speed", "speedVariance"},
         .unit = "pt/s", .usual = {0, 600}, .shownWhen = inGravityMode,
         .help = "How fast particles leave the emitter. Negative launches them backwards."},
        {.id = "gravity", .label = "Gravity", .group = Group::Motion,
         .field = kField<&P::gravityMotion, &GravityMotion::gravity>, .plistKeys = {"gravityx", "gravityy"},
         .unit = "pt/s²", .usual = {-600, 600}, .shownWhen = inGravityMode,
         .help = "A steady pull on every particle. Negative y is down; x makes a wind."},
        {.id = "radialAccel", .label = "Outward push", .group = Group::Motion,
         .field = kField<&P::gravityMotion, &GravityMotion::radialAccel>,
         .plistKeys = {"radialAcceleration", "radialAccelVariance"},
         .unit = "pt/s²", .usual = {-600, 600}, .shownWhen = inGravityMode,
         .help = "Radial acceleration: pushes particles away from the emitter. Negative pulls them back."},
        {.id = "tangentialAccel", .label = "Swirl", .group = Group::Motion,
         .field = kField<&P::gravityMotion, &GravityMotion::tangentialAccel>,
         .plistKeys = {"tangentialAcceleration", "tangentialAccelVariance"},
         .unit = "pt/s²", .usual = {-600, 600}, .shownWhen = inGravityMode,
         .help = "Tangential acceleration: swings particles around the emitter. Positive is counter-clockwise."},
        {.id = "startRadius", .label = "Start radius", .group = Group::Motion,
         .field = kField<&P::radiusMotion, &RadiusMotion::startRadius>, .plistKeys = {"maxRadius", "maxRadiusVariance"},
         .unit = "pt", .usual = {0, 400}, .allowed = kNotNegative, .shownWhen = inRadiusMode,
         .help = "How far from the emitter particles are born."},
        {.id = "endRadius", .label = "End radius", .group = Group::Motion,
         .field = kField<&P::radiusMotion, &RadiusMotion::endRadius>, .plistKeys = {"minRadius", "minRadiusVariance"},
         .unit = "pt", .usual = {0, 400}, .allowed = kNotNegative, .sentinel = "Same as start",
         .sentinelSource = "startRadius", .shownWhen = inRadiusMode,
         .help = "How far from the emitter particles die. Less than the start winds inward, more winds outward."},
        {.id = "orbitSpeed", .label = "Orbit speed", .group = Group::Motion,
         .field = kField<&P::radiusMotion, &RadiusMotion::orbitSpeed>,
         .plistKeys = {"rotatePerSecond", "rotatePerSecondVariance"},
         .unit = "°/s", .usual = {-360, 360}, .shownWhen = inRadiusMode,
         .help = "How fast particles circle the emitter. Positive is counter-clockwise."},

        {.id = "startSize", .label = "Start size", .group = Group::Size,
         .field = kField<&P::startSize>, .plistKeys = {"startParticleSize", "startParticleSizeVariance"},
         .unit = "pt", .usual = {0, 200}, .allowed = kNotNegative,
         .help = "The width of a particle at birth."},
        {.id = "endSize", .label = "End size", .group = Group::Size,
         .field = kField<&P::endSize>, .plistKeys = {"finishParticleSize", "finishParticleSizeVariance"},
         .unit = "pt", .usual = {0, 200}, .allowed = kNotNegative, .sentinel = "Same as start",
         .sentinelSource = "startSize",
         .help = "The width of a particle when it dies."},

        {.id = "startColor", .label = "Start colour", .group = Group::Colour,
         .field = kField<&P::startColor>,
         .plistKeys = {"startColorRed", "startColorGreen", "startColorBlue", "startColorAlpha",
                       "startColorVarianceRed", "startColorVarianceGreen", "startColorVarianceBlue",
                       "startColorVarianceAlpha"},
         .usual = {0, 1}, .allowed = {0, 1},
         .help = "The tint and opacity of a particle at birth. Each channel varies on its own."},
        {.id = "endColor", .label = "End colour", .group = Group::Colour,
         .field = kField<&P::endColor>,
         .plistKeys = {"finishColorRed", "finishColorGreen", "finishColorBlue", "finishColorAlpha",
                       "finishColorVarianceRed", "finishColorVarianceGreen", "finishColorVarianceBlue",
                       "finishColorVarianceAlpha"},
         .usual = {0, 1}, .allowed = {0, 1},
         .help = "The tint and opacity of a particle when it dies. An opacity of 0 fades it out."},
        {.id = "blend", .label = "Blend", .group = Group::Colour,
         .field = kField<&P::blend>, .plistKeys = {"blendFuncSource", "blendFuncDestination"},
         .help = "How particles mix with what is behind them."},

        {.id = "startSpin", .label = "Start spin", .group = Group::Spin,
         .field = kField<&P::startSpin>, .plistKeys = {"rotationStart", "rotationStartVariance"},
         .unit = "°", .usual = {-360, 360},
         .help = "How far the texture is turned at birth, clockwise."},
        {.id = "endSpin", .label = "End spin", .group = Group::Spin,
         .field = kField<&P::endSpin>, .plistKeys = {"rotationEnd", "rotationEndVariance"},
         .unit = "°", .usual = {-360, 360},
         .help = "How far the texture is turned when the particle dies, clockwise. 720 is two turns."},
        {.id = "faceDirection", .label = "Face direction", .group = Group::Spin,
         .field = kField<&P::gravityMotion, &GravityMotion::faceDirection>, .plistKeys = {"rotationIsDir"},
         .shownWhen = inGravityMode,
         .help = "Turns the texture's right side to the launch direction, once, at birth."},

        {.id = "positionType", .label = "Position type", .group = Group::Placement,
         .field = kField<&P::positionType>, .plistKeys = {"positionType"},
         .options = {{"free", "Free", "Particles stay where they were born, and make a trail."},
                     {"relative", "Relative", "Particles follow the emitter's parent node, but not the emitter."},
                     {"grouped", "Grouped", "Particles move with the emitter."}},
         .help = "What living particles do when the emitter moves. For any but Free, cocos2d-x needs a line of code."},
        {.id = "sourcePosition", .label = "Position", .group = Group::Placement,
         .field = kField<&P::sourcePosition>, .plistKeys = {"sourcePositionx", "sourcePositiony"},
         .unit = "pt", .usual = {-500, 500},
         .help = "Where the emitter stands until the game places it. Most games do."},
        {.id = "yFlip", .label = "Flip", .group = Group::Placement,
         .field = kField<&P::yFlip>, .plistKeys = {"yCoordFlipped"},
         .usual = {-1, 1}, .allowed = {-1, 1},
         .help = "cocos2d-x multiplies all movement by this, so -1 is a half-turn and 0 stops it; in radius mode it "
                 "affects y only. Other engines ignore it, so an export folds it into the other values."},
        {.id = "offset", .label = "Layer offset", .group = Group::Placement,
         .field = kLayerField<&Layer::offset>, .reach = Reach::Manifest,
         .unit = "pt", .usual = {-500, 500},
         .help = "Where this layer stands in the effect."},
        {.id = "delay", .label = "Layer delay", .group = Group::Placement,
         .field = kLayerField<&Layer::delay>, .reach = Reach::Manifest,
         .unit = "s", .usual = {0, 3}, .allowed = kNotNegative,
         .help = "How long after the start of the effect this layer starts."},

        {.id = "path", .label = "Emitter path", .group = Group::Path,
         .field = kLayerField<&Layer::path, &EmitterPath::shape>, .reach = Reach::Preview,
         .options = {{"still", "Still"}, {"line", "Line", "To and fro."}, {"circle", "Circle"}},
         .help = "Moves the emitter as a game might, to show its trail."},
        {.id = "pathRadius", .label = "Reach", .group = Group::Path,
         .field = kLayerField<&Layer::path, &EmitterPath::radius>, .reach = Reach::Preview,
         .unit = "pt", .usual = {0, 500}, .allowed = kNotNegative, .shownWhen = onPath,
         .help = "The circle's radius, or half the line's length."},
        {.id = "pathAngle", .label = "Heading", .group = Group::Path,
         .field = kLayerField<&Layer::path, &EmitterPath::angleDeg>, .reach = Reach::Preview,
         .unit = "°", .usual = {-180, 180}, .shownWhen = onPath,
         .help = "The line's direction, or where on the circle the emitter starts."},
        {.id = "pathPeriod", .label = "Round trip", .group = Group::Path,
         .field = kLayerField<&Layer::path, &EmitterPath::period>, .reach = Reach::Preview,
         .unit = "s", .usual = {0, 10}, .shownWhen = onPath,
         .help = "How long the emitter takes to come back to its start. Negative goes the other way."},
        {.id = "seed", .label = "Seed", .group = Group::Path,
         .field = kLayerField<&Layer::seed>, .reach = Reach::Preview,
         .usual = {0, 100}, .allowed = kNotNegative,
         .help = "Picks the random numbers of the preview. A game picks its own each time."},
    };
    // clang-format on
}

}  // namespace

std::span<const Property> properties() {
    static const std::vector<Property> kTable = makeTable();
    return kTable;
}

}  // namespace mote
