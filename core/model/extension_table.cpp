#include "core/model/perspective.h"
#include "core/model/property_field.h"

namespace mote {
namespace {

using Kind = Column::Kind;

template <auto Member>
constexpr Field kLife = kExtension<&Extensions::life, Member>;
template <auto Member>
constexpr Field kForce = kExtension<&Extensions::forces, Member>;
template <auto Member>
constexpr Field kCollision = kExtension<&Extensions::collisions, Member>;
template <auto Member>
constexpr Field kLook = kExtension<&Extensions::looks, Member>;
template <auto Member>
constexpr Field kSpace = kExtension<&Extensions::space, Member>;

bool isRing(const Layer& layer) {
    return spawnsInArea(layer) && extensionsIn(layer).emission.shape == SpawnShape::Ring;
}
bool launchesByAxes(const Layer& layer) {
    return inGravityMode(layer) && extensionsIn(layer).emission.launch == Launch::Axes;
}
bool hasDrag(const Layer& layer) { return inGravityMode(layer) && extensionsIn(layer).forces.drag != Vec2{}; }
bool hasTurbulence(const Layer& layer) { return inGravityMode(layer) && extensionsIn(layer).forces.turbulence != 0; }
bool hasFrames(const Layer& layer) {
    return !extensionsIn(layer).looks.ribbon && extensionsIn(layer).looks.sheet != Vec2{1, 1};
}
bool loopsFrames(const Layer& layer) {
    return hasFrames(layer) && extensionsIn(layer).looks.frameOrder == FrameOrder::Loop;
}
bool drawsQuads(const Layer& layer) { return !extensionsIn(layer).looks.ribbon; }
bool bounces(const Layer& layer) {
    const List<Edge>& edges = extensionsIn(layer).collisions.edges;
    return inGravityMode(layer) && std::ranges::find(edges, Contact::Bounce, &Edge::contact) != edges.end();
}

template <class Item>
Value oneRowOf() {
    return toValue(std::vector<Item>(1));
}

Value curveThrough(std::vector<Vec2> points) { return Curve{.points = std::move(points), .easing = Easing::Smooth}; }

void keepRate(Layer& layer) {
    float& rate = layer.particles.extensions.emission.rate;
    const float starter = std::exchange(rate, kAutomaticRate);
    const float automatic = std::round(10 * layer.particles.emissionRate()) / 10;
    rate = automatic > 0 ? automatic : starter;
}

void giveSpawnArea(Layer& layer) {
    Vec2& area = layer.particles.spawnArea;
    if (area == Vec2{}) area = extensionsIn(layer).space.perspective ? Vec2{0.3f, 0.3f} : Vec2{80, 80};
}

// A file that does not say stretches its image, but that is seldom what is wanted.
Layer withShape(Layer layer, const Value& value) {
    EmissionExtensions& emission = layer.particles.extensions.emission;
    fromValue(value, emission.shape);
    emission.keepsProportions = emission.shape == SpawnShape::Image;
    return layer;
}

// The gradient multiplies the two colours, so it takes them over.
void moveColorsIntoGradient(Layer& layer) {
    ParticleDescription& p = layer.particles;
    p.extensions.life.gradients.picks = {{{0, p.startColor.base}, {1, p.endColor.base}}};
    p.startColor.base = p.endColor.base = {1, 1, 1, 1};
}

constexpr std::string_view kBestLine = "becomes its best straight line";
constexpr std::string_view kIntoGravity = "becomes part of gravity";
constexpr Range kForces{-600, 600};

// clang-format off: a few lines a row read better than one line a field
std::vector<Property> emissionRows() {
    using E = EmissionExtensions;
    return {
        {.id = "rate", .label = "Rate", .group = Group::Emission, .field = kEmission<&E::rate>,
         .unit = unit::kRate, .usual = {0, 300}, .allowed = kNotNegative,
         .help = "Emits this many a second, whatever the lifespan. Particles is then only the most alive at once.",
         .starter = 40.f, .inPlist = "becomes the particle count that gives this rate", .closedForm = true,
         .onAdd = keepRate, .keying = ofNew(Setting::Rate)},
        {.id = "bursts", .label = "Bursts", .group = Group::Emission, .field = kEmission<&E::bursts>,
         .help = "Emits exact numbers at exact times, up to Particles. The steady stream stops unless there is a Rate.",
         .starter = oneRowOf<Burst>(),
         .inPlist = "become a short duration with the same count, or a steady stream if they repeat",
         .closedForm = true,
         .columns = {{"time", "Time", Kind::Number, unit::kSeconds, {0, 3}, kNotNegative},
                     {"count", "Count", Kind::Whole, {}, {0, 200}, {0, limits::kParticles}},
                     {"every", "Repeat every", Kind::Number, unit::kSeconds, {0, 3}, kNotNegative, {},
                      "For as long as Duration lasts. 0 does not repeat."}}},
        {.id = "spacing", .label = "By distance", .group = Group::Emission, .field = kEmission<&E::spacing>,
         .unit = unit::kScreenPoints, .usual = {0, 50}, .allowed = kNotNegative,
         .help = "Emits one particle each time the emitter has travelled this far. Drag it, or give it a path, to see "
                 "them.",
         .starter = 6.f, .inPlist = "becomes a steady rate", .closedForm = true},
        {.id = "warmUp", .label = "Warm-up", .group = Group::Emission, .field = kEmission<&E::warmUp>,
         .unit = unit::kSeconds, .usual = {0, 10}, .allowed = {0, limits::kWarmUp},
         .help = "Starts as if it had been playing for this long.", .starter = 3.f, .closedForm = true},
        {.id = "shape", .label = "Shape", .group = Group::Emission, .field = kEmission<&E::shape>,
         .options = {{"rectangle", "Rectangle"}, {"point", "Point"},
                     {"line", "Line", "From minus the spawn area to plus it."},
                     {"disc", "Disc"}, {"ring", "Ring"}, {"image", "Image", "The opaque pixels of a picture."}},
         .shownWhen = spawnsInArea, .help = "Where within the spawn area particles are born.",
         .starter = Choice{static_cast<int>(SpawnShape::Disc)}, .inPlist = "becomes a rectangle", .closedForm = true,
         .companion = Companion::SpawnImage, .edit = withShape, .onAdd = giveSpawnArea},
        {.id = "ringWidth", .label = "Ring width", .group = Group::Emission, .field = kEmission<&E::ringWidth>,
         .usual = {0, 1}, .allowed = {0, 1}, .shownWhen = isRing,
         .help = "How far inward the ring reaches, as a share of its radius."},
        {.id = "spawnCenter", .label = "Spawn centre", .group = Group::Emission, .field = kEmission<&E::center>,
         .unit = unit::kPoints, .usual = {-300, 300}, .shownWhen = inGravityMode,
         .help = "Moves the spawn area off the emitter, which Outward push and Swirl still work from.",
         .starter = Vec2{60, 0}, .inPlist = "moves the emitter instead", .closedForm = true},
        {.id = "evenSpacing", .label = "Even spacing", .group = Group::Emission, .field = kEmission<&E::evenSpacing>,
         .help = "Spreads particles evenly over a line, a disc, a ring or a path; with any other shape, over the "
                 "range of angles.",
         .starter = true, .inPlist = "becomes random spacing", .closedForm = true},
        {.id = "ranges", .label = "Ranges and picks", .group = Group::Emission, .field = kEmission<&E::ranges>,
         .help = "Replaces a value and its variance. Each particle takes one of its rows, by weight; a row from 3 to 3 "
                 "picks exactly 3.",
         .starter = oneRowOf<WeightedRange>(), .inPlist = "become one even range each", .closedForm = true,
         .columns = {{.id = "of", .label = "Of", .kind = Kind::Choice,
                      .options = {{"lifespan", "Lifespan"}, {"speed", "Speed"}, {"angle", "Angle"},
                                  {"startSize", "Start size"},
                                  {"endSize", "End size"}, {"startSpin", "Start spin"}, {"endSpin", "End spin"},
                                  {"velocityX", "Velocity x"}, {"velocityY", "Velocity y"}}},
                     {"from", "From", Kind::Number, {}, {0, 100}}, {"to", "To", Kind::Number, {}, {0, 100}},
                     {.id = "spread", .label = "Distribution", .kind = Kind::Choice,
                      .options = {{"even", "Even"}, {"bell", "Bell", "Most fall near the middle."}}},
                     {"weight", "Weight", Kind::Number, {}, {0, 10}, kNotNegative}}},

        {.id = "launch", .label = "Launch by", .group = Group::Motion, .field = kEmission<&E::launch>,
         .options = {{"angle", "Angle"}, {"axes", "Axes", "A range of velocity on each axis."},
                     {"outward", "Outward", "Away from the middle of the shape, give or take the angle's variance."}},
         .shownWhen = inGravityMode, .help = "How the start velocity is given.",
         .starter = Choice{static_cast<int>(Launch::Axes)}, .inPlist = "becomes the nearest angle and speed",
         .closedForm = true},
        {.id = "velocityX", .label = "Velocity x", .group = Group::Motion, .field = kEmission<&E::velocityX>,
         .unit = unit::kSpeed, .usual = kForces, .shownWhen = launchesByAxes,
         .help = "The speed to the right at birth.", .keying = ofNew(Setting::VelocityX)},
        {.id = "velocityY", .label = "Velocity y", .group = Group::Motion, .field = kEmission<&E::velocityY>,
         .unit = unit::kSpeed, .usual = kForces, .shownWhen = launchesByAxes, .help = "The speed upward at birth.",
         .keying = ofNew(Setting::VelocityY)},
    };
}

std::vector<Property> lifeRows() {
    using L = LifeExtensions;
    const auto channel = [](std::string_view id, std::string_view label, Field field) {
        return Property{.id = id, .label = label, .group = Group::Color, .field = field, .usual = {0, 1},
                        .allowed = {0, 1},
                        .help = "Multiplies this channel of the colour.", .starter = curveThrough({{0, 1}, {1, 0}}),
                        .inPlist = kBestLine};
    };
    return {
        {.id = "speedCurve", .label = "Speed curve", .group = Group::Motion, .field = kLife<&L::speed>,
         .unit = unit::kFactor, .usual = {0, 1}, .shownWhen = inGravityMode,
         .help = "Multiplies all of a particle's movement.",
         .starter = curveThrough({{0, 1}, {1, 0}}), .inPlist = "becomes a lower, steady speed"},
        {.id = "sizeCurve", .label = "Size curve", .group = Group::Size, .field = kLife<&L::size>,
         .unit = unit::kFactor, .usual = {0, 1}, .allowed = kNotNegative, .help = "Multiplies the size.",
         .starter = curveThrough({{0, 0}, {0.2f, 1}, {1, 1}}), .inPlist = kBestLine},
        {.id = "widthCurve", .label = "Width curve", .group = Group::Size, .field = kLife<&L::width>,
         .unit = unit::kFactor, .usual = {0, 1}, .shownWhen = drawsQuads,
         .help = "Multiplies the width alone, so that a coin or a leaf seems to flip.",
         .starter = curveThrough({{0, 1}, {0.25f, 0}, {0.5f, 1}, {0.75f, 0}, {1, 1}})},
        {.id = "growth", .label = "Growth", .group = Group::Size, .field = kLife<&L::growth>,
         .unit = unit::kGrowth, .usual = {-100, 100}, .help = "Adds to the size at the same rate for large and small.",
         .starter = 20.f, .inPlist = "becomes part of the end size", .closedForm = true},
        {.id = "leastSize", .label = "Die below", .group = Group::Size, .field = kLife<&L::leastSize>,
         .unit = unit::kSize, .usual = {0, 30}, .allowed = kNotNegative,
         .help = "A particle dies once it is smaller than this.", .starter = 2.f},
        {.id = "gradients", .label = "Gradient", .group = Group::Color, .field = kLife<&L::gradients>,
         .help = "Multiplies the start and end colours, so leave those white. With several, each particle picks one at "
                 "birth.",
         .starter = Gradients{{{{0, {1, 1, 1, 1}}, {0.4f, {1, 0.7f, 0.2f, 1}}, {1, {0.8f, 0.1f, 0.2f, 1}}}}},
         .inPlist = kBestLine,
         .onAdd = moveColorsIntoGradient},
        channel("redCurve", "Red curve", kLife<&L::red>),
        channel("greenCurve", "Green curve", kLife<&L::green>),
        channel("blueCurve", "Blue curve", kLife<&L::blue>),
        channel("opacityCurve", "Opacity curve", kLife<&L::opacity>),
        {.id = "fadeIn", .label = "Fade in", .group = Group::Color, .field = kLife<&L::fadeIn>,
         .unit = unit::kSeconds, .usual = {0, 2}, .allowed = kNotNegative,
         .help = "Opacity rises from nothing over this long after birth.",
         .starter = 0.3f, .inPlist = kBestLine, .closedForm = true},
        {.id = "fadeOut", .label = "Fade out", .group = Group::Color, .field = kLife<&L::fadeOut>,
         .unit = unit::kSeconds, .usual = {0, 2}, .allowed = kNotNegative,
         .help = "Multiplies opacity by the time left divided by this, at most 1.",
         .starter = 0.3f, .inPlist = kBestLine, .closedForm = true},
        {.id = "spinCurve", .label = "Spin curve", .group = Group::Spin, .field = kLife<&L::spin>,
         .unit = unit::kDegrees, .usual = {-180, 180}, .help = "Adds to the spin, clockwise.",
         .starter = curveThrough({{0, 0}, {0.3f, 60}, {0.7f, -60}, {1, 0}}), .inPlist = kBestLine},
    };
}

std::vector<Property> forceRows() {
    using F = ForceExtensions;
    using C = CollisionExtensions;
    const auto force = [](std::string_view id, std::string_view label, Field field, std::string_view help,
                          std::string_view inPlist, std::optional<Keying> keying = {}) {
        return Property{.id = id, .label = label, .group = Group::Forces, .field = field, .unit = unit::kAcceleration,
                        .usual = kForces,
                        .shownWhen = inGravityMode, .help = help, .starter = Varied{0, 150}, .inPlist = inPlist,
                        .closedForm = inPlist == kIntoGravity, .keying = keying};
    };
    const auto jitter = [](std::string_view id, std::string_view label, Field field) {
        return Property{.id = id, .label = label, .group = Group::Forces, .field = field, .unit = unit::kSpeed,
                        .usual = kForces,
                        .shownWhen = inGravityMode,
                        .help = "A shake: extra movement that is rolled anew in every step.",
                        .starter = Varied{0, 150}};
    };
    const auto formula = [](std::string_view id, std::string_view label, Field field, std::string example) {
        return Property{.id = id, .label = label, .group = Group::Forces, .field = field, .help = kFormulaHelp,
                        .starter = std::move(example)};
    };
    return {
        {.id = "drag", .label = "Drag", .group = Group::Forces, .field = kForce<&F::drag>,
         .unit = unit::kShareASecond, .usual = {0, 10}, .allowed = kNotNegative, .shownWhen = inGravityMode,
         .help = "Slows particles, on each axis. At 60 steps a second, 3 takes 5% of the velocity in each step.",
         .starter = Vec2{2, 2}, .inPlist = "becomes a lower, steady speed", .keying = ofAll(Setting::Drag)},
        {.id = "dragLaw", .label = "Drag law", .group = Group::Forces, .field = kForce<&F::dragLaw>,
         .options = {{"linear", "Linear"},
                     {"quadratic", "Quadratic", "Drag is as given at 100 pt/s, and twice that at 200."}},
         .shownWhen = hasDrag, .help = "Whether fast particles lose a greater share of their speed."},
        {.id = "dragScaling", .label = "Drag by", .group = Group::Forces, .field = kForce<&F::dragScaling>,
         .options = {{"none", "None"}, {"size", "Size"}, {"area", "Area"}},
         .shownWhen = hasDrag, .help = "Whether large particles slow sooner. Drag is as given at a size of 10."},
        force("forceX", "Own force x", kForce<&F::forceX>, "A steady push to the right, rolled for each particle.",
              kIntoGravity, ofNew(Setting::ForceX)),
        force("forceY", "Own force y", kForce<&F::forceY>, "A steady push upward, rolled for each particle.",
              kIntoGravity, ofNew(Setting::ForceY)),
        {.id = "forceByVelocity", .label = "Launch force", .group = Group::Forces, .field = kForce<&F::forceByVelocity>,
         .unit = unit::kFactor, .usual = {-3, 3}, .shownWhen = inGravityMode,
         .help = "A steady push of this multiple of the start velocity. At -1 a particle turns back after a second.",
         .starter = -1.f, .inPlist = "becomes an outward push", .closedForm = true},
        force("along", "Along heading", kForce<&F::along>, "Pushes a particle the way it is going. Negative brakes it.",
              "becomes an outward push"),
        force("across", "Across heading", kForce<&F::across>,
              "Steers a particle to its left. Negative steers to its right.", "becomes a swirl"),
        {.id = "attractors", .label = "Attractors", .group = Group::Forces, .field = kForce<&F::attractors>,
         .shownWhen = inGravityMode, .help = "Points in the effect that pull particles in, or push them away.",
         .starter = oneRowOf<Attractor>(),
         .columns = {{"x", "At x", Kind::Number, unit::kPoints, {-400, 400}},
                     {"y", "At y", Kind::Number, unit::kPoints, {-400, 400}},
                     {"strength", "Pull", Kind::Number, unit::kAcceleration, {-1500, 1500}},
                     {"reach", "Reach", Kind::Number, unit::kPoints, {0, 400}, kNotNegative, {},
                      "The distance at which the pull has halved. With 0 it never weakens."},
                     {"swallow", "Swallow", Kind::Number, unit::kPoints, {0, 100}, kNotNegative, {},
                      "Particles that come this close die."}},
         .addedAt = Vec2{Attractor().x, Attractor().y}},
        {.id = "turbulence", .label = "Turbulence", .group = Group::Forces, .field = kForce<&F::turbulence>,
         .unit = unit::kSpeed, .usual = {0, 300}, .shownWhen = inGravityMode,
         .help = "Curl noise: carries particles along in eddies, without bunching them.", .starter = 80.f,
         .keying = ofAll(Setting::Turbulence)},
        {.id = "turbulenceSize", .label = "Eddy size", .group = Group::Forces, .field = kForce<&F::turbulenceSize>,
         .unit = unit::kPoints, .usual = {0, 400}, .allowed = {0.001f, limits::kMagnitude}, .shownWhen = hasTurbulence,
         .help = "How wide the eddies are."},
        {.id = "turbulenceChange", .label = "Eddy change", .group = Group::Forces,
         .field = kForce<&F::turbulenceChange>,
         .unit = unit::kShareASecond, .usual = {0, 3}, .shownWhen = hasTurbulence,
         .help = "How fast the eddies drift and change."},
        jitter("jitterX", "Jitter x", kForce<&F::jitterX>),
        jitter("jitterY", "Jitter y", kForce<&F::jitterY>),
        formula("formulaX", "Formula x", kExtension<&Extensions::formulas, &Formulas::x>,
                "30 * life * sin(6 * t + 2 * pi * r1)"),
        formula("formulaY", "Formula y", kExtension<&Extensions::formulas, &Formulas::y>,
                "30 * life * cos(6 * t + 2 * pi * r1)"),

        {.id = "edges", .label = "Floor and walls", .group = Group::Collisions, .field = kCollision<&C::edges>,
         .shownWhen = inGravityMode, .help = "Lines in the effect that particles bounce off, or die at.",
         .starter = oneRowOf<Edge>(),
         .columns = {{.id = "side", .label = "Edge", .kind = Kind::Choice,
                      .options = {{"floor", "Floor"}, {"ceiling", "Ceiling"}, {"left", "Left wall"},
                                  {"right", "Right wall"}}},
                     {"at", "At", Kind::Number, unit::kPoints, {-400, 400}},
                     {.id = "contact", .label = "On contact", .kind = Kind::Choice,
                      .options = {{"bounce", "Bounce"}, {"kill", "Die"}}}},
         .addedAt = Vec2{0, Edge().at}},
        {.id = "bounce", .label = "Bounce", .group = Group::Collisions, .field = kCollision<&C::bounce>,
         .usual = {0, 1}, .allowed = {0, 2}, .shownWhen = bounces,
         .help = "The share of its speed into an edge that a particle gets back."},
        {.id = "friction", .label = "Friction", .group = Group::Collisions, .field = kCollision<&C::friction>,
         .usual = {0, 1}, .allowed = {0, 1}, .shownWhen = bounces,
         .help = "The share of its speed along an edge that each hit takes."},
        {.id = "hitLimit", .label = "Die on hit", .group = Group::Collisions, .field = kCollision<&C::hitLimit>,
         .usual = {0, 10}, .allowed = kNotNegative, .shownWhen = bounces,
         .help = "The bounce limit: 1 is the first hit, 1.5 ± 0.5 the first or the second, and 0 never."},

        {.id = "subEmitters", .label = "Sub-emitters", .group = Group::SubEmitters,
         .field = kExtension<&Extensions::subEmitters>,
         .help = "Makes another layer emit from this one's particles, up to its own Particles. It then emits nothing "
                 "by itself.",
         .starter = oneRowOf<SubEmitter>(),
         .columns = {{"layer", "Layer", Kind::Layer},
                     {.id = "trigger", .label = "When", .kind = Kind::Choice,
                      .options = {{"birth", "At birth"}, {"path", "Along the path"}, {"collision", "On collision"},
                                  {"death", "At death"},
                                  {"arrival", "On arrival", "When it reaches the target that it flies to."}}},
                     {"count", "Count", Kind::Number, {}, {0, 100}, kNotNegative, {},
                      "Each time; along the path, each second."},
                     {"countBySpeed", "More by speed", Kind::Number, {}, {0, 20}, kNotNegative, {},
                      "Up to this many more for each 100 pt/s of speed, or of impact."},
                     {"inheritX", "Inherit x", Kind::Number, unit::kFactor, {-1, 1}, {-10, 10}, {},
                      "The share of the parent's velocity to the right."},
                     {"inheritY", "Inherit y", Kind::Number, unit::kFactor, {-1, 1}, {-10, 10}, {},
                      "The share of the parent's velocity upward; in a collision, after the bounce."},
                     {"inheritSpread", "Inherit spread", Kind::Number, {}, {0, 1}, {0, 1}, {},
                      "Each child loses up to this share of the velocity that it inherits."},
                     {"inheritColor", "Inherit colour", Kind::Flag}},
         .withOthers = WithOthers::Alone},
    };
}

std::vector<Property> lookRows() {
    using K = LookExtensions;
    using S = SpaceExtensions;
    const auto camera = [](std::string_view id, std::string_view label, Field field, Unit unit, Range usual,
                           Range allowed, std::string_view help) {
        return Property{.id = id, .label = label, .group = Group::Space, .field = field, .unit = unit, .usual = usual,
                        .allowed = allowed,
                        .shownWhen = inPerspective, .help = help};
    };
    constexpr Range kAny{-limits::kMagnitude, limits::kMagnitude};
    return {
        {.id = "sheet", .label = "Sprite sheet", .group = Group::Looks, .field = kLook<&K::sheet>,
         .usual = {1, 16}, .allowed = {1, 64}, .shownWhen = drawsQuads,
         .help = "The columns and rows of frames in the texture, read across and then down.",
         .starter = Vec2{2, 2}, .inPlist = "becomes one of its frames", .whole = true},
        {.id = "frameOrder", .label = "Frames", .group = Group::Looks, .field = kLook<&K::frameOrder>,
         .options = {{"random", "Random", "One frame for life."},
                     {"life", "Once", "From the first at birth to the last at death."},
                     {"loop", "Loop", "Round and round, from a random frame."}},
         .shownWhen = hasFrames, .help = "Which frame a particle shows."},
        {.id = "frameRate", .label = "Frame rate", .group = Group::Looks, .field = kLook<&K::frameRate>,
         .unit = unit::kRate, .usual = {0, 60}, .allowed = {0, 1000}, .shownWhen = loopsFrames,
         .help = "How fast the frames loop."},
        {.id = "flatTint", .label = "Flat tint", .group = Group::Looks, .field = kLook<&K::flatTint>,
         .help = "Fills the texture's shape with the particle's colour alone.",
         .starter = true, .inPlist = "becomes a white texture, which looks the same", .closedForm = true},
        {.id = "streak", .label = "Streak", .group = Group::Looks, .field = kLook<&K::streak>,
         .unit = unit::kSeconds, .usual = {-0.2f, 0.2f}, .shownWhen = drawsQuads,
         .help = "Stretches a particle back along its velocity, over this much time. Negative reaches ahead.",
         .starter = 0.1f, .inPlist = "becomes Face direction, with no stretch", .keying = ofAll(Setting::Streak)},
        {.id = "ribbon", .label = "Ribbon", .group = Group::Looks, .field = kLook<&K::ribbon>,
         .help = "Joins particles, in birth order, into a band as wide as their size. Each burst is one ribbon, and so "
                 "is each parent's trail.",
         .starter = true, .inPlist = "becomes separate particles"},
        {.id = "pixelArt", .label = "Pixel art", .group = Group::Looks, .field = kLook<&K::pixelArt>,
         .help = "Draws on a grid of one point, with hard edges and no filtering.", .starter = true},
        {.id = "stepRate", .label = "Step rate", .group = Group::Looks, .field = kLook<&K::stepRate>,
         .unit = unit::kRate, .usual = {0, 60}, .allowed = {0, limits::kStepRate},
         .help = "Moves the layer this many times a second, whatever the game's frame rate.", .starter = 30.f,
         .closedForm = true},

        {.id = "onGpu", .label = "Compute on GPU", .group = Group::Space, .field = kSpace<&S::onGpu>,
         .help = "Writes each particle once, at birth, and lets the graphics card work out the rest. The picture is "
                 "the same.",
         .starter = true, .inPlist = "makes no difference", .closedForm = true,
         .companion = Companion::GpuObstacles},
        {.id = "perspective", .label = "Perspective", .group = Group::Space, .field = kSpace<&S::perspective>,
         .shownWhen = inGravityMode,
         .help = "Plays the layer in 3D. Its lengths are then scene units, and its sizes are points at a distance of "
                 "1.",
         .starter = true, .inPlist = "becomes flat, at the scale of the particles' middle depth", .closedForm = true,
         .edit = [](Layer layer, const Value& on) { return withPerspective(std::move(layer), std::get<bool>(on)); }},
        camera("depth", "Start z", kSpace<&S::depth>, unit::kDepth, {-2, 2}, kAny,
               "How far toward the camera particles are born."),
        camera("velocityZ", "Velocity z", kSpace<&S::velocityZ>, unit::kDepthSpeed, {-2, 2}, kAny,
               "The speed toward the camera at birth."),
        camera("forceZ", "Own force z", kSpace<&S::forceZ>, unit::kDepthAcceleration, {-2, 2}, kAny,
               "A steady push toward the camera, rolled for each particle."),
        camera("cameraZ", "Camera z", kSpace<&S::cameraZ>, unit::kDepth, {0, 5}, kAny,
               "Where the camera stands. It looks toward lower z."),
        camera("fieldOfView", "Field of view", kSpace<&S::fieldOfViewDeg>, unit::kDegrees, {0, 179}, {1, 179},
               "The camera's vertical angle."),
        camera("nearPlane", "Near plane", kSpace<&S::nearPlane>, unit::kDepth, {0, 1}, {0.001f, limits::kMagnitude},
               "Nearer particles are not drawn."),
        camera("farPlane", "Far plane", kSpace<&S::farPlane>, unit::kDepth, {0, 50}, kNotNegative,
               "Further particles are not drawn."),
        camera("viewHeight", "View height", kSpace<&S::viewHeight>, unit::kScreenPoints, {0, 1200}, kNotNegative,
               "The height on the screen that the field of view spans."),
    };
}
// clang-format on

}  // namespace

std::vector<Property> extensionProperties() {
    std::vector<Property> table;
    for (const auto rows : {emissionRows, lifeRows, forceRows, lookRows})
        std::ranges::move(rows(), std::back_inserter(table));
    return table;
}

}  // namespace mote
