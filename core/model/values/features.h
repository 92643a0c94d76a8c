#pragma once

#include <algorithm>
#include <tuple>

#include "core/base/geometry.h"
#include "core/base/heap.h"
#include "core/model/values/keys.h"
#include "core/model/values/paths.h"
#include "core/model/values/varied.h"

// The features beyond a plist that are played just as they are stored. By default, all are off.
// A struct that is a row of a list names its members in kColumns, in the order of the property table's columns.
namespace mote {

constexpr float kAutomaticRate = -1;

struct Burst {
    float time = 0;  // s
    int count = 30;
    float every = 0;  // s between repeats, for as long as the emitter runs; 0 for none

    bool operator==(const Burst&) const = default;
    static constexpr std::tuple kColumns{&Burst::time, &Burst::count, &Burst::every};
};

// The spawn area gives its half-width and half-height. A line runs from minus that to plus that.
// Path is never stored: it takes the place of any other when there is a path.
enum class SpawnShape { Rectangle, Point, Line, Disc, Ring, Image, Path };

// What happens to particles where a sweep has got to.
enum class Sweep { None, Births, Release };

enum class Launch { Angle, Axes, Outward };

enum class Quantity { Lifespan, Speed, Angle, StartSize, EndSize, StartSpin, EndSpin, VelocityX, VelocityY };
enum class Spread { Even, Bell };

// The rows for one quantity replace its value and variance. Each particle takes one row, by weight.
struct WeightedRange {
    Quantity quantity = Quantity::StartSize;
    float from = 16;
    float to = 48;
    Spread spread = Spread::Even;
    float weight = 1;

    bool operator==(const WeightedRange&) const = default;
    static constexpr std::tuple kColumns{&WeightedRange::quantity, &WeightedRange::from, &WeightedRange::to,
                                         &WeightedRange::spread, &WeightedRange::weight};
};

struct EmissionExtensions {
    float rate = kAutomaticRate;  // a second
    List<Burst> bursts{};
    float spacing = 0;  // pt that the emitter travels between births
    float warmUp = 0;   // s already played at the start
    SpawnShape shape = SpawnShape::Rectangle;
    float ringWidth = 0;  // as a share of its radius
    Vec2 center{};        // of the shape, from the emitter
    bool evenSpacing = false;
    Launch launch = Launch::Angle;
    Varied velocityX{0, 50};
    Varied velocityY{100, 50};
    List<WeightedRange> ranges{};
    PathGeometry path{};
    Varied runSpeed{};              // pt/s along that path
    bool keepsProportions = false;  // these three are of an image
    bool takesColors = false;
    bool onGrid = false;
    Sweep sweep = Sweep::None;
    float sweepTime = 1;      // s
    float sweepWait = 0;      // s before a release begins
    float sweepAngleDeg = 0;  // in which it crosses an image

    bool operator==(const EmissionExtensions&) const = default;
};

enum class DragLaw { Linear, Quadratic };
enum class DragScaling { None, Size, Area };

// Drag is as given at this size and, if quadratic, at this speed.
constexpr float kDragSize = 10;
constexpr float kDragSpeed = 100;

// Places are in the effect's coordinates, here and in Edge.
struct Attractor {
    float x = 0;
    float y = 150;
    float strength = 400;  // pt/s²
    float reach = 0;       // pt at which the pull has halved; 0 for a steady pull
    float swallow = 0;     // particles within this many pt die

    bool operator==(const Attractor&) const = default;
    static constexpr std::tuple kColumns{&Attractor::x, &Attractor::y, &Attractor::strength, &Attractor::reach,
                                         &Attractor::swallow};
};

struct ForceExtensions {
    Vec2 drag{};  // each step takes drag * dt of the velocity
    DragLaw dragLaw = DragLaw::Linear;
    DragScaling dragScaling = DragScaling::None;
    Varied forceX{};  // pt/s², fixed at birth
    Varied forceY{};
    float forceByVelocity = 0;  // adds this multiple of the start velocity to that force
    Varied along{};             // pt/s² along the heading
    Varied across{};            // and 90° counter-clockwise from it
    List<Attractor> attractors{};
    float turbulence = 0;           // pt/s
    float turbulenceSize = 120;     // pt
    float turbulenceChange = 0.5f;  // sizes a second
    Varied jitterX{};               // pt/s, rolled anew in each step
    Varied jitterY{};

    bool operator==(const ForceExtensions&) const = default;
};

enum class Side { Floor, Ceiling, Left, Right };
enum class Contact { Bounce, Kill };

struct Edge {
    Side side = Side::Floor;
    float at = -100;
    Contact contact = Contact::Bounce;

    bool operator==(const Edge&) const = default;
    static constexpr std::tuple kColumns{&Edge::side, &Edge::at, &Edge::contact};
};

struct CollisionExtensions {
    List<Edge> edges{};
    float bounce = 0.6f;  // the share of speed into an edge that comes back
    float friction = 0;   // the share of speed along it that a hit takes
    Varied hitLimit{};    // a particle dies on this hit, rounded; 0 for never

    bool operator==(const CollisionExtensions&) const = default;
};

struct FlightExtensions {
    bool flies = false;
    Vec2 target{200, 250};  // in the effect's coordinates
    float wait = 0.5f;      // s from birth
    float stagger = 0.06f;  // s at least from one departure to the next
    float time = 0.6f;      // s
    Varied arc{0.2f, 0};    // at 1 it swings to its left by half the distance
    Ease ease = Ease::In;

    bool operator==(const FlightExtensions&) const = default;
};

// Of a layer or a group as a whole.
struct Pose {
    float turnDeg = 0;  // clockwise
    float scale = 1;
    float opacity = 1;

    bool operator==(const Pose&) const = default;
};

enum class Trigger { Birth, Path, Collision, Death, Arrival };

struct SubEmitter {
    int layer = 0;  // the id of the layer that emits
    Trigger trigger = Trigger::Death;
    float count = 8;         // each time; a second, along the path
    float countBySpeed = 0;  // up to this many more for each 100 pt/s (of impact, in a collision)
    float inheritX = 0;      // the share of the parent's velocity
    float inheritY = 0;
    float inheritSpread = 0;  // each child loses up to this share of what it inherits
    bool inheritColor = false;

    bool operator==(const SubEmitter&) const = default;
    static constexpr std::tuple kColumns{&SubEmitter::layer,         &SubEmitter::trigger,     &SubEmitter::count,
                                         &SubEmitter::countBySpeed,  &SubEmitter::inheritX,    &SubEmitter::inheritY,
                                         &SubEmitter::inheritSpread, &SubEmitter::inheritColor};
};

enum class FrameOrder { Random, OverLife, Loop };

constexpr float kNoGlow = -1;

// Of a layer with that LookExtensions::stepRate, in a game that takes `gameRate` steps a second.
inline float stepsASecond(float stepRate, float gameRate) { return stepRate > 0 ? std::max(1.f, stepRate) : gameRate; }

struct LookExtensions {
    Vec2 sheet{1, 1};  // columns and rows of frames in the texture
    FrameOrder frameOrder = FrameOrder::Random;
    float frameRate = 12;
    bool flatTint = false;
    float streak = 0;  // s of movement that a particle is stretched back over; negative reaches ahead
    bool ribbon = false;
    bool pixelArt = false;
    float stepRate = 0;    // steps a second; 0 for the game's
    float glow = kNoGlow;  // from 0, which covers, to 1, which adds

    bool operator==(const LookExtensions&) const = default;
    int sheetColumns() const { return static_cast<int>(std::clamp(sheet.x, 1.f, 64.f)); }
    int sheetRows() const { return static_cast<int>(std::clamp(sheet.y, 1.f, 64.f)); }
};

// In perspective, lengths are scene units and sizes are points at a distance of 1. The camera looks down -z.
struct SpaceExtensions {
    bool perspective = false;
    Varied depth{};  // z at birth
    Varied velocityZ{};
    Varied forceZ{};
    float cameraZ = 1;
    float fieldOfViewDeg = 85;  // vertical
    float nearPlane = 0.1f;
    float farPlane = 20;
    float viewHeight = 600;  // pt that the field of view spans
    bool onGpu = false;

    bool operator==(const SpaceExtensions&) const = default;
};

}  // namespace mote
