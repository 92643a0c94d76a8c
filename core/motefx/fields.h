#pragma once

#include <concepts>

#include "core/motefx/compiled_effect.h"

// The layout of a .motefx: fields(visit, value) gives a value's members to `visit`, in the file's order. Reading and
// writing share these lists. A change to one needs a new kMotefxVersion, and the older must still be read.
namespace mote {

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

// A number that may be huge or infinite, as no other may.
template <class T>
struct Unbounded {
    T& value;
};
template <class T>
Unbounded(T&) -> Unbounded<T>;

constexpr std::tuple kLastEnumerators{Driver::Place,         EmitterMode::Radius,
                                      PositionType::Grouped, Generator::Hashed,
                                      Removal::KeepOrder,    ColorSteps::Truncated,
                                      SpawnShape::Path,      Sweep::Release,
                                      Launch::Outward,       Quantity::VelocityY,
                                      Spread::Bell,          DragLaw::Quadratic,
                                      DragScaling::Area,     Side::Right,
                                      Contact::Kill,         Ease::Hold,
                                      Trigger::Arrival,      FrameOrder::Loop,
                                      Setting::Progress,     PathKind::Star,
                                      Pace::Keyed,           Instruction::Operation::Select};

template <class Row>
    requires requires { Row::kColumns; }
void fields(auto& visit, Row& row) {
    std::apply([&](auto... member) { visit(row.*member...); }, Row::kColumns);
}

void fields(auto& visit, Is<Vec2> auto& v) { visit(v.x, v.y); }
void fields(auto& visit, Is<PixelSize> auto& v) { visit(v.width, v.height); }
void fields(auto& visit, Is<Varied> auto& v) { visit(v.base, v.variance); }
void fields(auto& visit, Is<VariedColor> auto& v) { visit(v.base, v.variance); }
void fields(auto& visit, Is<BlendPair> auto& v) { visit(v.source, v.destination); }
void fields(auto& visit, Is<CurveInput> auto& v) { visit(v.driver, v.from, v.to); }
void fields(auto& visit, Is<Ramp> auto& v) { visit(v.first, v.segments); }
void fields(auto& visit, Is<CompiledCurve> auto& v) { visit(v.ramp, v.large, v.input); }
void fields(auto& visit, Is<SpawnMask> auto& v) { visit(v.xs, v.ys, v.halfPixel, v.proportions, v.colors); }
void fields(auto& visit, Is<Key> auto& v) { visit(v.time, v.value, v.ease); }
void fields(auto& visit, Is<Track> auto& v) { visit(v.setting, v.keys, v.repeats); }
void fields(auto& visit, Is<CompiledBinding> auto& v) { visit(v.setting, v.parameter, v.factor, v.opacity); }
void fields(auto& visit, Is<Pose> auto& v) { visit(v.turnDeg, v.scale, v.opacity); }
void fields(auto& visit, Is<Travel> auto& v) { visit(v.path, v.pace, v.time, v.progress, v.turns); }
void fields(auto& visit, Is<Phase> auto& v) { visit(v.trigger, v.from, v.to, v.finishesLap); }
void fields(auto& visit, Is<Marker> auto& v) { visit(v.time); }
void fields(auto& visit, Is<Material> auto& v) { visit(v.proportions); }
void fields(auto& visit, Is<RadiusMotion> auto& v) { visit(v.startRadius, v.endRadius, v.orbitSpeed); }
void fields(auto& visit, Is<CollisionExtensions> auto& v) { visit(v.edges, v.bounce, v.friction, v.hitLimit); }
void fields(auto& visit, Is<Instruction> auto& v) { visit(v.operation, v.a, v.b, v.c, Unbounded{v.constant}); }
void fields(auto& visit, Is<CompiledVariant> auto& v) { visit(v.name, v.program, v.skins); }

void fields(auto& visit, Is<Ramp::Segment> auto& v) {
    visit(v.start, Unbounded{v.perLength}, v.linear, v.quadratic, v.cubic);
}

void fields(auto& visit, Is<DoubleTiming> auto& v) { visit(v.lifespan, Unbounded{v.interval}, v.duration); }

void fields(auto& visit, Is<GravityMotion> auto& v) {
    visit(v.speed, v.gravity, v.radialAccel, v.tangentialAccel, v.faceDirection);
}

void fields(auto& visit, Is<PathGeometry> auto& v) {
    visit(v.kind, v.points, v.closed, v.center, v.size, v.corner, v.sides, v.inner);
}

void fields(auto& visit, Is<EmissionExtensions> auto& v) {
    visit(v.rate, v.bursts, v.spacing, v.warmUp, v.shape, v.ringWidth, v.center, v.evenSpacing, v.launch, v.velocityX,
          v.velocityY, v.ranges, v.path, v.runSpeed, v.keepsProportions, v.takesColors, v.onGrid, v.sweep, v.sweepTime,
          v.sweepWait, v.sweepAngleDeg);
}

void fields(auto& visit, Is<ForceExtensions> auto& v) {
    visit(v.drag, v.dragLaw, v.dragScaling, v.forceX, v.forceY, v.forceByVelocity, v.along, v.across, v.attractors,
          v.turbulence, v.turbulenceSize, v.turbulenceChange, v.jitterX, v.jitterY);
}

void fields(auto& visit, Is<FlightExtensions> auto& v) {
    visit(v.flies, v.target, v.wait, v.stagger, v.time, v.arc, v.ease);
}

void fields(auto& visit, Is<LookExtensions> auto& v) {
    visit(v.sheet, v.frameOrder, v.frameRate, v.flatTint, v.streak, v.ribbon, v.pixelArt, v.stepRate, v.glow);
}

void fields(auto& visit, Is<SpaceExtensions> auto& v) {
    visit(v.perspective, v.depth, v.velocityZ, v.forceZ, v.cameraZ, v.fieldOfViewDeg, v.nearPlane, v.farPlane,
          v.viewHeight, v.onGpu);
}

void fields(auto& visit, Is<CompiledLife> auto& v) {
    visit(v.size, v.width, v.spin, v.speed, v.glow, v.channels, v.gradients, v.gradientInput, v.growth, v.leastSize,
          v.fadeIn, v.fadeOut);
}

// Sampled paths are left out, here and in a node: a reader samples them again.
void fields(auto& visit, Is<ParticleProgram> auto& v) {
    visit(v.maxParticles, v.duration, v.lifespan, v.spawnArea, v.mode, v.angle, v.gravityMotion, v.radiusMotion,
          v.yFlip, v.startSize, v.endSize, v.startSpin, v.endSpin, v.startColor, v.endColor, Unbounded{v.emissionRate},
          Unbounded{v.emissionTime}, Unbounded{v.longestLife}, v.generator, v.removal, v.doubleTiming,
          v.premultiplyColor, v.colorSteps, v.pushesAtUnitDistance, v.sharesColorVariance, Unbounded{v.leastMotion},
          v.diesOnlyOfAge, v.extended);
    if (!v.extended) return;
    visit(v.emission, v.forces, v.collisions, v.flight, v.subEmitters, v.looks, v.space, v.life, v.formulas, v.mask,
          v.runsAlongPath, v.hasOwnAccel, Unbounded{v.focalLength}, v.isSquare, v.reportsEvents, v.carried);
}

void fields(auto& visit, Is<NodeProgram> auto& v) { visit(v.start, v.offset, v.pose, v.travel, v.tracks, v.bindings); }

void fields(auto& visit, Is<LayerProgram> auto& v) {
    visit(v.id, v.visible, v.triggered, v.seed, v.delay, v.offset, v.sourcePosition, v.positionType, v.capsLongFrames,
          v.particles, v.material, v.nodes, v.children);
}

void fields(auto& visit, Is<Program> auto& v) {
    visit(v.layers, v.groups, v.anchor, v.warmUp, v.phases, v.markers, v.parameters, v.reportsEvents);
}

void fields(auto& visit, Is<Skin> auto& v) {
    visit(v.corner, v.size, v.pitch, v.blend, v.isNearest, v.multipliesByAlpha, v.dropsAlpha);
}

void fields(auto& visit, Is<CompiledEffect> auto& v) {
    visit(v.layers, v.markers, v.parameters, v.triggers, v.seconds, v.isEndless, v.variants, v.atlasSize, v.atlas,
          v.qualityLevels);
}

}  // namespace mote
