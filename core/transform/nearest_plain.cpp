#include "core/transform/nearest_plain.h"

#include <numbers>

#include "core/image/image_edits.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/perspective.h"
#include "core/model/property.h"
#include "core/transform/exact_burst.h"
#include "core/transform/nearest_looks.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

// Gathers weighted values, and gives the even range with the same mean and deviation.
class WeightedMean {
public:
    void add(double value, double weight = 1, double ownVariance = 0) {
        weight_ += weight;
        sum_ += weight * value;
        squares_ += weight * (value * value + ownVariance);
    }

    bool isEmpty() const { return weight_ == 0; }

    Varied range() const {
        const double mean = sum_ / weight_;
        return {static_cast<float>(mean),
                static_cast<float>(std::sqrt(3 * std::max(0.0, squares_ / weight_ - mean * mean)))};
    }

private:
    double weight_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

void mergeRanges(ParticleDescription& p) {
    EmissionExtensions& emission = p.extensions.emission;
    // In the order of Quantity.
    const std::array values{&p.lifespan,        &p.gravityMotion.speed, &p.angle,   &p.startSize,
                            &p.endSize,         &p.startSpin,           &p.endSpin, &emission.velocityX,
                            &emission.velocityY};
    std::array<WeightedMean, values.size()> means;
    for (const WeightedRange& range : emission.ranges) {
        const double half = (double{range.to} - range.from) / 2;
        means.at(static_cast<std::size_t>(range.quantity))
            .add(range.from + half, std::max(0.f, range.weight), half * half / (range.spread == Spread::Bell ? 9 : 3));
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool unused = values[i] == &p.endSize && p.endSize.base == kSameAsStart;
        if (!means[i].isEmpty() && !unused) *values[i] = means[i].range();
    }
}

void launchByAngle(ParticleDescription& p) {
    const EmissionExtensions& emission = p.extensions.emission;
    if (emission.launch == Launch::Outward) p.angle.variance = 180;
    if (emission.launch != Launch::Axes) return;
    constexpr int kSteps = 16;
    const double middle = std::atan2(emission.velocityY.base, emission.velocityX.base);
    const auto at = [](Varied v, int i) { return v.base + v.variance * ((2.0 * i + 1) / kSteps - 1); };
    WeightedMean angles;
    WeightedMean speeds;
    for (int i = 0; i < kSteps * kSteps; ++i) {
        const double x = at(emission.velocityX, i % kSteps);
        const double y = at(emission.velocityY, i / kSteps);
        angles.add((middle + std::remainder(std::atan2(y, x) - middle, 2 * std::numbers::pi)) / kRadPerDeg);
        speeds.add(std::hypot(x, y));
    }
    p.angle = {angles.range().base, std::min(180.f, angles.range().variance)};
    p.gravityMotion.speed = speeds.range();
}

void add(Varied& to, Varied more) { to = {to.base + more.base, std::hypot(to.variance, more.variance)}; }

// Under drag and a speed curve, particles end their lives where they would have.
void mergeForces(ParticleDescription& p) {
    GravityMotion& motion = p.gravityMotion;
    const ForceExtensions& forces = p.extensions.forces;
    motion.gravity = motion.gravity + Vec2{forces.forceX.base, forces.forceY.base};
    add(motion.radialAccel, {forces.forceByVelocity * motion.speed.base, 0});
    add(motion.radialAccel, forces.along);
    add(motion.tangentialAccel, forces.across);

    const float pace = meanPace(p);
    const float damping = meanDrag(p) * p.lifespan.base;
    const float coast = damping > 0.01f ? (1 - std::exp(-damping)) / damping : 1;
    const float pull = damping > 0.01f ? 2 * (1 - coast) / damping : 1;
    scale(motion.speed, coast * pace);
    scale(motion.radialAccel, pull * pace);
    scale(motion.tangentialAccel, pull * pace);
    motion.gravity = motion.gravity * (pull * pace);
}

void project(ParticleDescription& p) {
    const SpaceExtensions& space = p.extensions.space;
    if (!space.perspective) return;
    const auto nearness = [&](float t) {
        return 1 /
               std::max({0.01f, space.nearPlane,
                         space.cameraZ - space.depth.base - space.velocityZ.base * t - space.forceZ.base * t * t / 2});
    };
    const float middle = nearness(p.lifespan.base / 2);
    scaleMotion(p, focalLength(space) * middle);
    scale(p.startSize, middle);
    if (p.endSize.base != kSameAsStart) scale(p.endSize, middle);
}

Mat2 axesOf(const Pose& pose) {
    const Vec2 xAxis = Vec2{std::cos(pose.turnDeg * kRadPerDeg), -std::sin(pose.turnDeg * kRadPerDeg)} * pose.scale;
    return {xAxis, {-xAxis.y, xAxis.x}};
}

void spawnInRectangle(Layer& layer) {
    ParticleDescription& p = layer.particles;
    const EmissionExtensions& emission = p.extensions.emission;
    const Rect path = emission.path.exists() ? boundsOf(emission.path) : Rect();
    p.sourcePosition = p.sourcePosition + axesOf(p.extensions.pose) * (emission.center + path.center());
    if (emission.path.exists()) p.spawnArea = path.size() * 0.5f;
    if (const Vec2 image = toVec2((layer.spawnImage.image ? layer.spawnImage : layer.texture).image.size());
        emission.keepsProportions && image.x > 0)
        p.spawnArea = image * std::min(std::abs(p.spawnArea.x) / image.x, std::abs(p.spawnArea.y) / image.y);
    // A rectangle this much smaller spreads particles as widely as a disc does.
    if (emission.shape == SpawnShape::Disc) p.spawnArea = p.spawnArea * (std::numbers::sqrt3_v<float> / 2);
    if (emission.shape == SpawnShape::Point) p.spawnArea = {};
}

float pathSpeed(const EmitterPath& path) {
    constexpr float kTypical = 200;  // pt/s
    if (path.shape == PathShape::Still || path.period == 0) return kTypical;
    return std::abs(path.radius / path.period) * (path.shape == PathShape::Line ? 4 : 2 * std::numbers::pi_v<float>);
}

// A plist emits Particles ÷ Lifespan a second, so the count is what sets the rate.
void emitSteadily(Layer& layer) {
    ParticleDescription& p = layer.particles;
    const EmissionExtensions& emission = p.extensions.emission;
    if (emission.rate == kAutomaticRate && emission.bursts.empty() && emission.spacing <= 0) return;
    float rate = p.emissionRate() + (emission.spacing > 0 ? pathSpeed(layer.path) / emission.spacing : 0);
    float once = 0;
    float first = limits::kMagnitude;
    float last = 0;
    for (const Burst& burst : emission.bursts) {
        (burst.every > 0 ? rate : once) += static_cast<float>(burst.count) / (burst.every > 0 ? burst.every : 1);
        first = std::min(first, burst.time);
        last = std::max(last, burst.time);
    }
    if (rate == 0 && once > 0 && p.maxParticles > 0) {
        layer.delay += first;
        p.duration = last - first;
        p = emittingExactly(
            p, static_cast<int>(std::min(once, static_cast<float>(std::min(p.maxParticles, limits::kParticles)))));
        return;
    }
    const float count = std::min(static_cast<float>(p.maxParticles), std::round(rate * p.lifespan.base));
    p.maxParticles = count >= 1 ? static_cast<int>(std::min<float>(count, limits::kParticles))
                                : std::min(p.maxParticles, rate > 0 ? 1 : 0);
}

void simplifyTexture(Layer& layer) {
    const LookExtensions& looks = layer.particles.extensions.looks;
    const int frames = looks.sheetColumns() * looks.sheetRows();
    if (!layer.texture.image || (frames == 1 && !looks.flatTint)) return;
    const Image frame = frameOf(*layer.texture.image, looks.sheetColumns(), looks.sheetRows(), frames / 2);
    layer.texture = {TextureSource::Embedded, "frame.png", Shared(looks.flatTint ? silhouetteOf(frame) : frame)};
}

void applyPose(Layer& layer) {
    const Pose pose = layer.particles.extensions.pose;
    ParticleDescription& p = layer.particles;
    for (VariedColor* color : {&p.startColor, &p.endColor})
        color->base[3] *= pose.opacity, color->variance[3] *= pose.opacity;
    if (pose.turnDeg == 0 && pose.scale == 1) return;
    const Vec2 gravity = p.gravityMotion.gravity;
    applyAxes(layer, axesOf({pose.turnDeg, std::max(pose.scale, 1e-3f)}));
    // Only what is born is turned.
    if (p.positionType != PositionType::Grouped) p.gravityMotion.gravity = gravity * pose.scale;
}

void chooseBlend(ParticleDescription& p) {
    const Curve& curve = p.extensions.life.glow;
    const float glow = p.extensions.glow();
    if (glow != kNoGlow)
        p.blend = glow * rampOf(curve.points, curve.easing).at(0.5f) > 0.5f ? kAdditiveBlend : kNormalBlend;
}

Vec2 startOfTravel(const Layer& layer) {
    const PathGeometry& path = layer.particles.extensions.travel.path;
    if (path.isShape()) return path.center;
    return path.exists() && !path.points.empty() ? path.points[0].at() : Vec2{};
}

}  // namespace

void takeOutOfGroup(Layer& layer, const Layer& group, const Effect& effect) {
    const Pose& outer = group.particles.extensions.pose;
    const auto change = [&](Setting setting, const auto& outside) {
        changeWithKeys(layer, propertyWith(setting), outside);
    };
    change(Setting::Turn, [&](Numbers turn) { return Numbers{turn[0] + outer.turnDeg}; });
    change(Setting::Scale, [&](Numbers scale) { return Numbers{scale[0] * outer.scale}; });
    change(Setting::Opacity, [&](Numbers opacity) { return Numbers{opacity[0] * outer.opacity}; });
    layer.delay = tidied(layer.delay + group.delay, 1e5);
    layer.group = group.group;
    // A sub-emitter's offset is from its parent's particles.
    if (parentOf(effect, layer) != nullptr) return;
    change(Setting::Offset, [&](Numbers offset) {
        return keyedPartOf(tidied(group.offset + startOfTravel(group) + axesOf(outer) * Vec2{offset[0], offset[1]}));
    });
}

Effect ungrouped(Effect effect) {
    for (Layer& layer : effect.layers) {
        while (layer.group != 0) takeOutOfGroup(layer, *findLayerOrGroup(effect, layer.group), effect);
    }
    effect.groups.clear();
    return effect;
}

Layer nearestPlain(Layer layer) {
    if (!featuresOf(layer).empty()) {
        layer = withoutHiddenExtensions(withNumbersWithin(std::move(layer), limits::kMagnitude));
        ParticleDescription& p = layer.particles;
        if (p.extensions.flight.flies) p.lifespan = {p.meanLife(), 0};
        chooseBlend(p);
        mergeRanges(p);
        launchByAngle(p);
        ParticleDescription moved = p;
        mergeForces(moved);
        straightenLooks(p);
        p.gravityMotion = moved.gravityMotion;
        p.gravityMotion.faceDirection = p.gravityMotion.faceDirection || p.extensions.looks.streak != 0;
        project(p);
        spawnInRectangle(layer);
        emitSteadily(layer);
        simplifyTexture(layer);
        applyPose(layer);

        layer = withNumbersWithin(std::move(layer), limits::kMagnitude);
    }
    layer.particles.extensions = {};
    layer.spawnImage = {};
    layer.spawnText = {};
    return layer;
}

Effect nearestPlain(const Effect& effect) {
    Effect plain = ungrouped(effect);
    plain.direction = {};
    if (plain.target == kMoteRules) plain.target = kCocos2dX;
    std::erase_if(plain.layers, [&](const Layer& layer) { return parentOf(effect, layer) != nullptr; });
    for (Layer& layer : plain.layers) layer = nearestPlain(std::move(layer));
    return plain;
}

}  // namespace mote
