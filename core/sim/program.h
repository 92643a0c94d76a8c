#pragma once

#include <limits>
#include <optional>

#include "core/base/shared.h"
#include "core/model/values/blend_pair.h"
#include "core/model/values/engine_rules.h"
#include "core/model/values/features.h"
#include "core/model/values/motion.h"
#include "core/model/values/phases.h"
#include "core/model/values/ramp.h"
#include "core/sim/directed/sampled_path.h"
#include "core/sim/extended/formula_code.h"
#include "core/sim/particles.h"

namespace mote {

struct Image;  // only handed on, to whatever draws

struct CompiledCurve {
    Ramp ramp{};
    std::optional<Ramp> large{};  // for particles that start large
    CurveInput input{};

    bool operator==(const CompiledCurve&) const = default;
};

// LifeExtensions, ready to evaluate.
struct CompiledLife {
    std::optional<CompiledCurve> size{};
    std::optional<CompiledCurve> width{};
    std::optional<CompiledCurve> spin{};
    std::optional<CompiledCurve> speed{};
    std::optional<CompiledCurve> glow{};
    std::array<std::optional<CompiledCurve>, 4> channels{};
    List<std::array<Ramp, 4>> gradients{};
    CurveInput gradientInput{};
    float growth = 0;
    float leastSize = 0;
    float fadeIn = 0;
    float fadeOut = 0;

    bool operator==(const CompiledLife&) const = default;
};

// The middles of a spawn image's opaque pixels, from -1 to 1; in the order of a sweep, if there is one. Never empty.
struct SpawnMask {
    List<float> xs{0};
    List<float> ys{0};
    Vec2 halfPixel{};
    Vec2 proportions{1, 1};               // of the image
    std::array<List<float>, 3> colors{};  // empty unless particles take them

    bool operator==(const SpawnMask&) const = default;
};

// For an engine that counts time in doubles: the seconds as it reads them.
struct DoubleTiming {
    double lifespan = 0;
    double interval = 0;  // between births
    double duration = 0;

    bool operator==(const DoubleTiming&) const = default;
};

// All that the passes read. Fields that ParticleDescription has too mean the same there.
struct ParticleProgram {
    std::size_t maxParticles = 0;
    float duration = kEndless;
    Varied lifespan{};
    Vec2 spawnArea{};
    EmitterMode mode = EmitterMode::Gravity;
    Varied angle{};
    GravityMotion gravityMotion{};
    RadiusMotion radiusMotion{};
    float yFlip = 1;
    Varied startSize{};
    Varied endSize{};
    Varied startSpin{};
    Varied endSpin{};
    VariedColor startColor{};
    VariedColor endColor{};
    float emissionRate = 0;
    float emissionTime = 0;
    float longestLife = 0;

    Generator generator = Generator::Hashed;
    Removal removal = Removal::KeepOrder;
    std::optional<DoubleTiming> doubleTiming{};
    bool premultiplyColor = false;
    ColorSteps colorSteps = ColorSteps::Exact;
    bool pushesAtUnitDistance = false;
    bool sharesColorVariance = false;                             // one random number for all four channels
    float leastMotion = -std::numeric_limits<float>::infinity();  // of a speed or a radius at birth

    bool extended = false;  // if not, all below is off
    EmissionExtensions emission{};
    ForceExtensions forces{};
    CollisionExtensions collisions{};
    FlightExtensions flight{};
    List<SubEmitter> subEmitters{};
    LookExtensions looks{};
    SpaceExtensions space{};
    CompiledLife life{};
    std::optional<std::array<FormulaCode, 2>> formulas{};  // for x and y
    std::optional<SpawnMask> mask{};
    Shared<SampledPath> path{};  // on which they are born
    bool runsAlongPath = false;
    bool hasOwnAccel = false;  // radial or tangential, at any time
    float focalLength = 1;
    bool isSquare = true;       // a particle needs no height or frame of its own
    bool diesOnlyOfAge = true;  // and its lifespan follows from its birth index alone
    bool reportsEvents = false;
    // The columns that must follow a particle from slot to slot. The others are unused, or alike for all.
    ColumnSet carried{};

    // Only a LiveLayer sets these.
    float opacity = 1;
    float birthTurnDeg = 0;  // clockwise
    Vec2 target{};           // in the world

    bool operator==(const ParticleProgram&) const = default;
};

// What a layer's batches are drawn with.
struct Material {
    Shared<Image> image{};
    bool premultiplyTexture = true;
    bool wrapsImage = false;
    BlendPair blend{};
    BlendPair askedBlend{};  // what the engine asks of OpenGL, which may be invalid
    Vec2 proportions{1, 1};  // of a quad, as shares of its size
};

struct CompiledBinding {
    Setting setting;
    std::size_t parameter;
    float factor;
    float opacity;  // of a colour
};

// How a layer or a group stands in the group that holds it, and what changes its values.
struct NodeProgram {
    float start = 0;  // s on the timeline
    Vec2 offset{};
    Pose pose{};
    Travel travel{};
    Shared<SampledPath> path{};  // of the travel
    List<Track> tracks{};
    List<CompiledBinding> bindings{};
};

struct LayerProgram {
    int id = 0;
    bool visible = true;     // a hidden layer plays only to trigger others
    bool triggered = false;  // it emits only when another layer asks
    bool onGpu = false;      // if the player allows
    int seed = 0;
    float delay = 0;  // with those of its groups
    Vec2 offset{};
    Vec2 sourcePosition{};
    PositionType positionType = PositionType::Free;
    EmitterPath path{};
    bool capsLongFrames = false;  // at two steps' length
    bool aimsAtBirth = false;     // the node's rotation turns only the launch
    bool hidesFirstStepBurst = false;
    ParticleProgram particles{};
    Material material{};
    // Its groups from the outermost, and then itself. Empty if it just stands at its offset, and nothing changes.
    List<NodeProgram> nodes{};
    // For each sub-emitter, the index of its layer; nothing if that does not play.
    List<std::optional<std::size_t>> children{};
};

// An effect as the simulator takes it: numbers, with nothing left to look up. It never changes, so all copies of an
// effect share one.
struct Program {
    // Indices of layers that trigger each other and no others, parents first.
    using Group = List<std::size_t>;

    List<LayerProgram> layers{};  // those that play, back to front
    List<Group> groups{};
    Vec2 anchor{};      // the point by which a game places it
    double warmUp = 0;  // whole seconds before 0 at which the first layer starts
    List<Phase> phases{};
    List<Marker> markers{};
    List<Numbers> parameters{};  // until the game sets them
    bool reportsEvents = false;
};

}  // namespace mote
