#include "core/model/perspective.h"
#include "core/model/property_field.h"

// The rows that came with version 2 of .mote.json.
namespace mote {
namespace {

using E = EmissionExtensions;

bool isFlat(const Layer& layer) { return !inPerspective(layer); }
bool isFlatInGravityMode(const Layer& layer) { return inGravityMode(layer) && isFlat(layer); }
bool spawnsInImage(const Layer& layer) {
    return spawnsInArea(layer) && extensionsIn(layer).emission.shape == SpawnShape::Image;
}
bool canSweep(const Layer& layer) { return spawnsOnPath(layer) || spawnsInImage(layer); }
bool sweeps(const Layer& layer) { return canSweep(layer) && extensionsIn(layer).emission.sweep != Sweep::None; }
bool sweepsImage(const Layer& layer) { return sweeps(layer) && spawnsInImage(layer); }
bool releases(const Layer& layer) { return sweeps(layer) && extensionsIn(layer).emission.sweep == Sweep::Release; }
bool flies(const Layer& layer) { return extensionsIn(layer).flight.flies; }
bool travels(const Layer& layer) { return extensionsIn(layer).travel.path.exists(); }
bool travelsEvenly(const Layer& layer) { return travels(layer) && extensionsIn(layer).travel.pace != Pace::Keyed; }
bool travelsByKeys(const Layer& layer) { return travels(layer) && !travelsEvenly(layer); }

// What fades or shrinks away would never be seen to arrive.
void keepVisibleToTheEnd(Layer& layer) {
    ParticleDescription& p = layer.particles;
    if (p.endColor.base[3] < p.startColor.base[3] / 2) p.endColor = p.startColor;
    if (p.endSize.base < p.startSize.base / 2) p.endSize.base = kSameAsStart;
}

// To be released in turn, they must all be there.
Layer withSweep(Layer layer, const Value& value) {
    EmissionExtensions& emission = layer.particles.extensions.emission;
    fromValue(value, emission.sweep);
    if (emission.sweep != Sweep::Release || !emission.bursts.empty()) return layer;
    emission.bursts = {{.count = layer.particles.maxParticles}};
    emission.onGrid = spawnsInImage(layer);
    return layer;
}

template <auto... ToPath>
struct PathAt {
    template <auto Member>
    static constexpr Field kPart = kExtension<ToPath..., Member>;

    static const PathGeometry& in(const Layer& layer) { return (extensionsIn(layer).*....*ToPath); }

    template <bool (*Exists)(const Layer&), PathKind... Kinds>
    static bool is(const Layer& layer) {
        return Exists(layer) && ((in(layer).kind == Kinds) || ...);
    }
};

// clang-format off: a few lines a row read better than one line a field

// `first` says which kind of path there is, if any. The ids are of the rows that follow it.
template <class At, bool (*Exists)(const Layer&)>
std::vector<Property> pathRows(Property first, const std::array<std::string_view, 7>& ids, Keying size) {
    using enum PathKind;
    using G = PathGeometry;
    constexpr auto kIsShape = At::template is<Exists, Rectangle, Ellipse, Polygon, Star>;
    const auto length = [](std::string_view id, std::string_view label) {
        return Column{id, label, Column::Kind::Number, unit::kPoints, {-400, 400}};
    };
    first.field = At::template kPart<&G::kind>;
    first.options = {{"none", "None"}, {"drawn", "Drawn"}, {"rectangle", "Rectangle"}, {"ellipse", "Ellipse"},
                     {"polygon", "Polygon"}, {"star", "Star"}};
    first.companion = Companion::PathTool;
    std::vector<Property> rows{
        std::move(first),
        {.id = ids[0], .label = "Path points", .field = At::template kPart<&G::points>, .shownWhen = At::template is<Exists, Drawn>,
         .help = "Of a Bézier path, from the layer's place. A point's two handles are measured from the point.",
         .columns = {length("x", "At x"), length("y", "At y"), length("inX", "Handle in, x"), length("inY", "Handle in, y"),
                     length("outX", "Handle out, x"), length("outY", "Handle out, y")},
         .companion = Companion::EditedOnStage},
        {.id = ids[1], .label = "Closed", .field = At::template kPart<&G::closed>, .shownWhen = At::template is<Exists, Drawn>,
         .help = "Joins the last point to the first."},
        {.id = ids[2], .label = "Path size", .field = At::template kPart<&G::size>, .unit = unit::kPoints, .usual = {0, 600},
         .allowed = kNotNegative, .shownWhen = kIsShape, .help = "The shape's whole width and height.", .keying = size},
        {.id = ids[3], .label = "Path centre", .field = At::template kPart<&G::center>, .unit = unit::kPoints,
         .usual = {-400, 400}, .shownWhen = kIsShape, .help = "The shape's middle, from the layer's place."},
        {.id = ids[4], .label = "Corners", .field = At::template kPart<&G::corner>, .unit = unit::kPoints, .usual = {0, 100},
         .allowed = kNotNegative, .shownWhen = At::template is<Exists, Rectangle>, .help = "The radius of the corners."},
        {.id = ids[5], .label = "Sides", .field = At::template kPart<&G::sides>, .usual = {3, 12}, .allowed = {3, 32},
         .shownWhen = At::template is<Exists, Polygon, Star>, .help = "The sides of a polygon, or the points of a star."},
        {.id = ids[6], .label = "Inner radius", .field = At::template kPart<&G::inner>, .usual = {0, 1}, .allowed = {0, 1},
         .shownWhen = At::template is<Exists, Star>, .help = "Of a star, as a share of the outer one."},
    };
    for (Property& row : rows) row.group = rows[0].group;
    return rows;
}

std::vector<Property> spawnPathRows() {
    return pathRows<PathAt<&Extensions::emission, &E::path>, spawnsOnPath>(
        {.id = "spawnPath", .label = "Born along a path", .group = Group::Emission, .shownWhen = isFlatInGravityMode,
         .help = "Particles are born on a line or a border that you draw on the stage, and can run along it. A shape "
                 "starts at its top and runs clockwise.",
         .starter = Choice{static_cast<int>(PathKind::Rectangle)}, .inPlist = "becomes a rectangle"},
        {"spawnPathPoints", "spawnPathClosed", "spawnPathSize", "spawnPathCenter", "spawnPathCorner", "spawnPathSides",
         "spawnPathInner"}, ofNew(Setting::SpawnPathSize));
}

std::vector<Property> sweepRows() {
    
    return {
        {.id = "runSpeed", .label = "Run along it", .group = Group::Emission, .field = kEmission<&E::runSpeed>,
         .unit = unit::kSpeed, .usual = {-400, 400}, .shownWhen = spawnsOnPath,
         .help = "Carries particles along the path at this speed, on top of their own movement. Negative goes backwards."},
        {.id = "keepProportions", .label = "Keep proportions", .group = Group::Emission,
         .field = kEmission<&E::keepsProportions>, .shownWhen = spawnsInImage,
         .help = "Fits the image into the spawn area, in place of stretching it."},
        {.id = "imageColors", .label = "Take its colours", .group = Group::Emission, .field = kEmission<&E::takesColors>,
         .shownWhen = spawnsInImage, .help = "Multiplies a particle's colours by that of the pixel where it is born."},
        {.id = "onGrid", .label = "On a grid", .group = Group::Emission, .field = kEmission<&E::onGrid>,
         .shownWhen = spawnsInImage,
         .help = "Lays particles out in rows, as finely as their number allows, so that a burst shows the whole image."},
        {.id = "sweep", .label = "Sweep", .group = Group::Emission, .field = kEmission<&E::sweep>,
         .options = {{"none", "None", "Particles are born anywhere on it."},
                     {"births", "Births", "A steady stream is born in order, where the sweep has got to."},
                     {"release", "Release", "Particles stand still, and do not age, until the sweep gets to them."}},
         .shownWhen = canSweep, .help = "Goes along the path or across the image in order.", .edit = withSweep},
        {.id = "sweepTime", .label = "Sweep time", .group = Group::Emission, .field = kEmission<&E::sweepTime>,
         .unit = unit::kSeconds, .usual = {0, 4}, .allowed = kNotNegative, .shownWhen = sweeps,
         .help = "How long the sweep takes from end to end. One of births then starts again."},
        {.id = "sweepWait", .label = "Sweep after", .group = Group::Emission, .field = kEmission<&E::sweepWait>,
         .unit = unit::kSeconds, .usual = {0, 3}, .allowed = kNotNegative, .shownWhen = releases,
         .help = "How long all the particles stand still before the first is released."},
        {.id = "sweepAngle", .label = "Sweep toward", .group = Group::Emission, .field = kEmission<&E::sweepAngleDeg>,
         .unit = unit::kDegrees, .usual = {-180, 180}, .shownWhen = sweepsImage,
         .help = "The way it crosses the image: 0 is to the right and 90 is up."},
    };
}

std::vector<Property> flightRows() {
    using F = FlightExtensions;
    const auto seconds = [](std::string_view id, std::string_view label, Field field, float most, std::string_view help) {
        return Property{.id = id, .label = label, .group = Group::Flight, .field = field, .unit = unit::kSeconds,
                        .usual = {0, most}, .allowed = kNotNegative, .shownWhen = flies, .help = help};
    };
    return {
        {.id = "fly", .label = "Fly to target", .group = Group::Flight, .field = kExtension<&Extensions::flight, &F::flies>,
         .help = "After a wait, particles fly one by one to a point, such as coins to a counter. Each lives until it "
                 "arrives, and the game is told when it does.",
         .starter = true, .inPlist = "is dropped, and particles live about as long", .onAdd = keepVisibleToTheEnd,
         .addedAt = F().target},
        {.id = "flyTarget", .label = "Target", .group = Group::Flight, .field = kExtension<&Extensions::flight, &F::target>,
         .unit = unit::kScreenPoints, .usual = {-600, 600}, .shownWhen = flies,
         .help = "The point in the effect where particles end, unless the game gives another.",
         .keying = ofAll(Setting::Target)},
        seconds("flyWait", "Wait", kExtension<&Extensions::flight, &F::wait>, 2,
                "How long a particle moves freely before it may leave."),
        seconds("flyStagger", "Stagger", kExtension<&Extensions::flight, &F::stagger>, 0.3f,
                "Particles leave in birth order, at least this long after each other."),
        seconds("flyTime", "Flight time", kExtension<&Extensions::flight, &F::time>, 2,
                "How long the flight takes, however far the target is."),
        {.id = "flyArc", .label = "Arc", .group = Group::Flight, .field = kExtension<&Extensions::flight, &F::arc>,
         .usual = {-1, 1}, .allowed = {-10, 10}, .shownWhen = flies,
         .help = "Bends the flight to its left. At 1 it swings out by half the distance; negative bends it to the right."},
        {.id = "flyEasing", .label = "Easing", .group = Group::Flight, .field = kExtension<&Extensions::flight, &F::ease>,
         .options = {easeOptions().begin(), easeOptions().end() - 1}, .shownWhen = flies,
         .help = "How the speed changes along the way."},
    };
}

std::vector<Property> glowRows() {
    constexpr std::string_view kNearestBlend = "becomes Normal or Additive, whichever is nearer";
    return {
        {.id = "glow", .label = "Glow", .group = Group::Color, .field = kExtension<&Extensions::looks, &LookExtensions::glow>,
         .usual = {0, 1}, .allowed = {0, 1},
         .help = "Takes the place of the blend: 0 covers, 1 adds, and between them particles shine on a dark scene "
                 "without washing out on a bright one.",
         .starter = 0.5f, .inPlist = kNearestBlend, .keying = ofAll(Setting::Glow)},
        {.id = "glowCurve", .label = "Glow curve", .group = Group::Color,
         .field = kExtension<&Extensions::life, &LifeExtensions::glow>, .usual = {0, 1}, .allowed = {0, 1},
         .help = "The glow over a particle's life, so that a flame can cool into smoke. It multiplies any Glow.",
         .starter = Curve{.points = {{0, 1}, {1, 0}}, .easing = Easing::Smooth},
         .inPlist = kNearestBlend},
    };
}

std::vector<Property> poseRows() {
    return {
        {.id = "turn", .label = "Turn", .group = Group::Placement, .field = kExtension<&Extensions::pose, &Pose::turnDeg>,
         .unit = unit::kDegrees, .usual = {-180, 180},
         .help = "Turns the layer or the group, clockwise. Living particles turn with it only if they are Grouped.",
         .starter = 45.f, .inPlist = "becomes part of the angle and the spins", .keying = ofNew(Setting::Turn)},
        {.id = "scale", .label = "Scale", .group = Group::Placement, .field = kExtension<&Extensions::pose, &Pose::scale>,
         .unit = unit::kFactor, .usual = {0, 3}, .allowed = kNotNegative,
         .help = "Makes the whole layer or group larger or smaller.",
         .starter = 1.5f, .inPlist = "becomes part of the sizes and the motion", .keying = ofAll(Setting::Scale)},
        {.id = "opacity", .label = "Opacity", .group = Group::Placement, .field = kExtension<&Extensions::pose, &Pose::opacity>,
         .usual = {0, 1}, .allowed = {0, 1}, .help = "Fades the whole layer or group.",
         .starter = 0.5f, .inPlist = "becomes part of the colours", .keying = ofAll(Setting::Opacity)},
    };
}

std::vector<Property> travelRows() {
    using T = Travel;
    std::vector<Property> rows = pathRows<PathAt<&Extensions::travel, &T::path>, travels>(
        {.id = "travel", .label = "Travel along a path", .group = Group::Travel,
         .help = "Moves the layer or the group along a line or a shape that you draw on the stage.",
         .starter = Choice{static_cast<int>(PathKind::Drawn)}},
        {"travelPoints", "travelClosed", "travelSize", "travelCenter", "travelCorner", "travelSides", "travelInner"},
        ofAll(Setting::TravelSize));
    rows.insert(rows.end(), {
        {.id = "travelPace", .label = "Pace", .group = Group::Travel, .field = kExtension<&Extensions::travel, &T::pace>,
         .options = {{"once", "Once", "At an even speed, and then it stays at the end."}, {"repeat", "Repeat"},
                     {"toAndFro", "To and fro"}, {"keyed", "By keys", "It stands wherever Progress says."}},
         .shownWhen = travels, .help = "How it goes along the path. An even pace carries on while a phase loops."},
        {.id = "travelTime", .label = "Travel time", .group = Group::Travel, .field = kExtension<&Extensions::travel, &T::time>,
         .unit = unit::kSeconds, .usual = {0, 5}, .allowed = {0.01f, limits::kMagnitude}, .shownWhen = travelsEvenly,
         .help = "How long it takes from end to end."},
        {.id = "travelProgress", .label = "Progress", .group = Group::Travel,
         .field = kExtension<&Extensions::travel, &T::progress>, .unit = unit::kPercent, .usual = {0, 100},
         .shownWhen = travelsByKeys, .help = "How far along the path it is. A closed one goes round again past 100.",
         .keying = ofAll(Setting::Progress)},
        {.id = "travelTurns", .label = "Turn with it", .group = Group::Travel, .field = kExtension<&Extensions::travel, &T::turns>,
         .shownWhen = travels, .help = "Turns its right side to the way that the path runs."},
    });
    return rows;
}
// clang-format on

}  // namespace

bool spawnsOnPath(const Layer& layer) {
    return isFlatInGravityMode(layer) && extensionsIn(layer).emission.path.exists();
}

std::span<const Option> easeOptions() {
    static constexpr auto kOptions = std::to_array<Option>({
        {"linear", "Linear"},
        {"smooth", "Smooth", "Slow at both ends."},
        {"in", "Speed up"},
        {"out", "Slow down"},
        {"anticipate", "Anticipate", "Draws back a little first."},
        {"overshoot", "Overshoot", "Goes a little too far, and comes back."},
        {"hold", "Hold", "Keeps the value until the next key."},
    });
    return kOptions;
}

std::vector<Property> directionProperties() {
    std::vector<Property> table;
    for (const auto rows : {spawnPathRows, sweepRows, flightRows, glowRows, poseRows, travelRows})
        std::ranges::move(rows(), std::back_inserter(table));
    for (Property& property : table) {
        property.version = 2;
        property.ofGroups = property.group == Group::Placement || property.group == Group::Travel;
    }
    return table;
}

}  // namespace mote
