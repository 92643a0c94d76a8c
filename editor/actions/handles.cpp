#include "editor/actions/handles.h"

#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/perspective.h"
#include "core/model/property.h"
#include "core/model/property_field.h"
#include "core/sim/effect_player.h"
#include "editor/actions/direction/path_actions.h"

namespace mote {
namespace {

// Pixels at a UI scale of 1. Speeds and forces are no lengths, so their handles keep their reach at any zoom.
constexpr float kSpreadRing = 48;
constexpr float kAngleRing = 68;
constexpr float kSpeedStart = 88;
constexpr float kPixelsARootSpeed = 4;
constexpr float kPixelsARootGravity = 2.4f;
constexpr float kTurnRing = 32;
constexpr float kScaleReach = 100;
constexpr float kClearance = 14;  // keeps the handle of a length of 0 off the emitter

float squared(float value) { return value * value; }

// On the screen y is down.
Vec2 heading(float angleDeg) { return {std::cos(angleDeg * kRadPerDeg), -std::sin(angleDeg * kRadPerDeg)}; }
float angleOf(Vec2 pixels) { return std::atan2(-pixels.y, pixels.x) / kRadPerDeg; }
float turnBetween(float fromDeg, float toDeg) { return std::remainder(toDeg - fromDeg, 360.f); }

std::vector<Vec2> arc(Vec2 center, Vec2 radii, float fromDeg = 0, float toDeg = 360) {
    std::vector<Vec2> points;
    for (int i = 0; i <= 64; ++i) {
        const Vec2 unit = heading(std::lerp(fromDeg, toDeg, static_cast<float>(i) / 64));
        points.push_back(center + Vec2{unit.x * radii.x, unit.y * radii.y});
    }
    return points;
}

std::vector<Vec2> box(Vec2 center, Vec2 half) {
    return {center - half, center + Vec2{half.x, -half.y}, center + half, center + Vec2{-half.x, half.y},
            center - half};
}

class Builder {
public:
    Builder(const Effect& effect, const Layer& layer, const OverlayView& shown)
        : layer_(layer),
          p_(layer.particles),
          view_(shown.view),
          scale_(shown.uiScale),
          axes_(ownAxes(effect, layer, shown)),
          zoom_(view_.camera().zoom * axes_.pose.scale),
          home_(axes_.origin),
          emitter_(view_.toPixel(home_ + pathOffset(layer.path, shown.time))) {}

    Overlay build(const Effect& effect, const OverlayView& shown) {
        addPathHandles(effect, layer_, shown, overlay_);
        addOffsets(effect, shown);
        addPose();
        addPath();
        if (p_.extensions.flight.flies) addTarget();
        if (!inPerspective(layer_) && !layer_.isGroup) {
            if (propertyOf<&ParticleDescription::angle>().appliesTo(layer_)) addDirection();
            p_.mode == EmitterMode::Gravity ? addGravityMode() : addRadii();
        }
        return std::move(overlay_);
    }

private:
    using P = ParticleDescription;
    static constexpr Field kSpeed = kField<&P::gravityMotion, &GravityMotion::speed>;

    using Drag = std::function<void(Layer& layer, Vec2 pixel, bool snap)>;

    StageHandle& add(std::string id, Field field, Vec2 at, StageHandle::Shape shape, const Layer& layer,
                     const Drag& drag) {
        const Property& property = propertyWith(field);
        const Value value = property.get(layer);
        const std::string figure = numbersOf(value).empty() ? "" : "  " + describeValue(property, value);
        const auto inEffect = [drag, layerId = layer.id](Effect& effect, Vec2 pixel, bool snap) {
            if (Layer* found = findLayerOrGroup(effect, layerId)) drag(*found, pixel, snap);
        };
        return overlay_.handles.emplace_back(StageHandle{std::move(id), tr(property.label) + figure, at, shape,
                                                         tr("Change {}", lowercase(tr(property.label))), inEffect,
                                                         layer.id, property.reach == Reach::Extension});
    }

    // With one layer there is nothing to stand apart from, and a plist would lose the offset.
    void addOffsets(const Effect& effect, const OverlayView& shown) {
        const auto addFor = [&](const Layer& layer, StageHandle::Shape shape) {
            const StageAxes group = groupAxes(effect, layer, shown);
            const Vec2 at = ownAxes(effect, layer, shown).toPixel({});
            const Vec2 travelled = group.fromPixel(at) - layer.offset;
            StageHandle& handle = add("offset." + layer.name, kLayerField<&Layer::offset>, at, shape, layer,
                                      [group, travelled](Layer& edited, Vec2 pixel, bool snap) {
                                          edited.offset = roundedPoint(group.fromPixel(pixel) - travelled, snap);
                                      });
            handle.label = fmt::format("{}: {}", excerpt(layer.name), handle.label);
        };
        if (effect.layers.size() == 1 && layer_.offset == Vec2{} && effect.groups.empty() &&
            !isDirected(layer_, effect)) {
            overlay_.guides.push_back({arc(emitter_, Vec2{6, 6} * scale_)});
            return;
        }
        addFor(layer_, StageHandle::Shape::Ring);
        for (const Layer& other : effect.layers) {
            if (other.id != layer_.id && other.visible && parentOf(effect, other) == nullptr)
                addFor(other, StageHandle::Shape::Dot);
        }
    }

    void addPose() {
        constexpr Field kTurn = kExtension<&Extensions::pose, &Pose::turnDeg>;
        constexpr Field kScale = kExtension<&Extensions::pose, &Pose::scale>;
        const Pose& own = p_.extensions.pose;
        if (layer_.isGroup || propertyWith(kTurn).isUsedBy(layer_)) {
            const float reach = (layer_.isGroup ? kAngleRing : kTurnRing) * scale_;
            overlay_.guides.push_back({arc(emitter_, {reach, reach}), true});
            add("turn", kTurn, emitter_ + heading(-axes_.pose.turnDeg) * reach, StageHandle::Shape::Dot, layer_,
                [center = emitter_, shown = axes_.pose.turnDeg](Layer& layer, Vec2 pixel, bool snap) {
                    float& turnDeg = layer.particles.extensions.pose.turnDeg;
                    turnDeg = roundedTo(turnDeg + turnBetween(shown, -angleOf(pixel - center)), snap ? 15 : 1);
                });
        }
        if (!layer_.isGroup && !propertyWith(kScale).isUsedBy(layer_)) return;
        const float clearance = 2 * kClearance * scale_;
        const Vec2 at =
            emitter_ + heading(225) * (clearance + kScaleReach * scale_ * std::sqrt(std::max(0.f, own.scale)));
        overlay_.guides.push_back({{emitter_, at}, true});
        add("scale", kScale, at, StageHandle::Shape::Square, layer_,
            [center = emitter_, clearance, scale = scale_](Layer& layer, Vec2 pixel, bool snap) {
                const float out = std::max(0.f, (pixel - center).length() - clearance) / (kScaleReach * scale);
                layer.particles.extensions.pose.scale = std::round(squared(out) * (snap ? 4 : 100)) / (snap ? 4 : 100);
            });
    }

    // The line is the flight of a particle that leaves from the emitter.
    void addTarget() {
        const FlightExtensions& flight = p_.extensions.flight;
        const Vec2 target = view_.toPixel(p_.sourcePosition + flight.target);
        const Vec2 way = target - emitter_;
        const Vec2 left = Vec2{way.y, -way.x} * -flight.arc.base;
        Guide& guide = overlay_.guides.emplace_back(Guide{.extension = true});
        for (int i = 0; i <= 32; ++i) {
            const float share = static_cast<float>(i) / 32;
            guide.line.push_back(emitter_ + way * share - left * (2 * share * (1 - share)));
        }
        const Vec2 middle = guide.line[16];
        add("target", kExtension<&Extensions::flight, &FlightExtensions::target>, target, StageHandle::Shape::Target,
            layer_, [view = view_](Layer& layer, Vec2 pixel, bool snap) {
                layer.particles.extensions.flight.target =
                    roundedPoint(view.toWorld(pixel) - layer.particles.sourcePosition, snap);
            });
        add("arc", kExtension<&Extensions::flight, &FlightExtensions::arc>, middle, StageHandle::Shape::Dot, layer_,
            [center = emitter_, way](Layer& layer, Vec2 pixel, bool snap) {
                const Vec2 off = pixel - center;
                const float arc = 2 * (off.x * way.y - off.y * way.x) / std::max(1.f, squared(way.length()));
                layer.particles.extensions.flight.arc.base =
                    std::clamp(std::round(arc * (snap ? 10 : 100)) / (snap ? 10 : 100), -10.f, 10.f) + 0.f;
            });
    }

    void addPath() {
        if (layer_.path.shape == PathShape::Still) return;
        Guide& guide = overlay_.guides.emplace_back();
        for (int i = 0; i <= 64; ++i)
            guide.line.push_back(view_.toPixel(home_ + pathOffset(layer_.path, i / 64.0 * layer_.path.period)));
    }

    // An orbiting particle sits opposite its angle, and a Flip of -1 is a half-turn or, in orbit, a mirror.
    float mirror() const { return p_.mode == EmitterMode::Radius && p_.yFlip < 0 ? -1 : 1; }
    float turn() const { return (p_.mode == EmitterMode::Radius || p_.yFlip < 0 ? 180.f : 0.f) - axes_.pose.turnDeg; }
    float shownAngle() const { return p_.angle.base * mirror() + turn(); }

    void addDirection() {
        const float angle = shownAngle();
        const float spread = std::min(std::abs(p_.angle.variance), 180.f);
        add("angle", kField<&P::angle>, emitter_ + heading(angle) * (kAngleRing * scale_), StageHandle::Shape::Dot,
            layer_, [center = emitter_, turn = turn(), mirror = mirror()](Layer& layer, Vec2 pixel, bool snap) {
                const float pointed = turnBetween(0, (angleOf(pixel - center) - turn) * mirror);
                layer.particles.angle.base = roundedTo(pointed, snap ? 15 : 1);
            });
        for (const float side : {1.f, -1.f}) {
            const Vec2 at = emitter_ + heading(angle + side * spread) * (kSpreadRing * scale_);
            overlay_.guides.push_back({{emitter_, at}});
            add(side > 0 ? "spread" : "spread.other", kField<&P::angle>, at, StageHandle::Shape::Square, layer_,
                [center = emitter_, angle](Layer& layer, Vec2 pixel, bool snap) {
                    layer.particles.angle.variance =
                        roundedTo(std::abs(turnBetween(angle, angleOf(pixel - center))), snap ? 15 : 1);
                });
        }
        overlay_.guides.push_back(
            {arc(emitter_, Vec2{kSpreadRing, kSpreadRing} * scale_, angle - spread, angle + spread)});
        overlay_.guides.push_back({{emitter_, emitter_ + heading(angle) * (kAngleRing * scale_)}});
    }

    void addGravityMode() {
        if (propertyWith(kSpeed).appliesTo(layer_)) addSpeed();
        if (spawnsInArea(layer_) && p_.extensions.emission.shape != SpawnShape::Point) addSpawnArea();
        addGravity();
        for (std::size_t i = 0; i < p_.extensions.forces.attractors.size(); ++i) addAttractor(i);
        for (std::size_t i = 0; i < p_.extensions.collisions.edges.size(); ++i) addEdge(i);
    }

    void addSpeed() {
        const Vec2 along = heading(shownAngle());
        const float reach = kSpeedStart + kPixelsARootSpeed * std::sqrt(std::abs(p_.gravityMotion.speed.base));
        const Vec2 tip = emitter_ + along * (reach * scale_);
        overlay_.guides.push_back({.line = {emitter_ + along * (kAngleRing * scale_), tip}, .arrow = true});
        add("speed", kSpeed, tip, StageHandle::Shape::Dot, layer_,
            [center = emitter_, along, scale = scale_](Layer& layer, Vec2 pixel, bool snap) {
                const float out =
                    ((pixel.x - center.x) * along.x + (pixel.y - center.y) * along.y) / scale - kSpeedStart;
                float& speed = layer.particles.gravityMotion.speed.base;
                const float pulled = roundedLength(squared(std::max(0.f, out) / kPixelsARootSpeed), snap);
                speed = pulled * (speed < 0 ? -1.f : 1.f) + 0.f;
            });
    }

    void addSpawnArea() {
        const std::size_t earlier = overlay_.guides.size();
        const EmissionExtensions& emission = p_.extensions.emission;
        const Vec2 center = emitter_ + Vec2{emission.center.x, -emission.center.y} * zoom_;
        const Vec2 half = Vec2{std::abs(p_.spawnArea.x), std::abs(p_.spawnArea.y)} * zoom_;
        const Vec2 end = Vec2{p_.spawnArea.x, -p_.spawnArea.y} * zoom_;
        const bool round = emission.shape == SpawnShape::Disc || emission.shape == SpawnShape::Ring;
        if (emission.shape == SpawnShape::Line) {
            overlay_.guides.push_back({{center - end, center + end}});
        } else {
            overlay_.guides.push_back({round ? arc(center, half) : box(center, half)});
        }
        const Vec2 origin = center + Vec2{kClearance, kClearance} * scale_;
        overlay_.guides.push_back({{center + half, origin + half}});
        // On the screen, where y is down, this turns clockwise.
        const auto turned = [about = emitter_](Vec2 pixel, float turnDeg) {
            return about + turnedAndScaled(-turnDeg, 1) * (pixel - about);
        };
        for (Guide& guide : std::span(overlay_.guides).subspan(earlier)) {
            for (Vec2& point : guide.line) point = turned(point, axes_.pose.turnDeg);
        }
        add("spawnArea", kField<&P::spawnArea>, turned(origin + half, axes_.pose.turnDeg), StageHandle::Shape::Square,
            layer_, [origin, turned, turnDeg = axes_.pose.turnDeg, zoom = zoom_](Layer& layer, Vec2 pixel, bool snap) {
                const Vec2 size = roundedPoint((turned(pixel, -turnDeg) - origin) * (1 / zoom), snap);
                Vec2& area = layer.particles.spawnArea;
                area = {std::copysign(std::max(0.f, size.x), area.x), std::copysign(std::max(0.f, size.y), area.y)};
            });
    }

    // It pulls alike everywhere, so it has a dial of its own, in a corner.
    void addGravity() {
        const Vec2 center{80 * scale_, view_.size().y - 80 * scale_};
        const float flip = p_.yFlip < 0 ? -1 : 1;
        const Vec2 gravity = p_.gravityMotion.gravity * flip;
        const float reach = std::min(kPixelsARootGravity * std::sqrt(gravity.length()), 76.f) * scale_;
        const Vec2 tip = center + heading(angleOf({gravity.x, -gravity.y})) * reach;
        overlay_.guides.push_back({arc(center, Vec2{24, 24} * scale_)});
        overlay_.guides.push_back({.line = {center, tip}, .arrow = true});
        add("gravity", kField<&P::gravityMotion, &GravityMotion::gravity>, tip, StageHandle::Shape::Dot, layer_,
            [center, flip, scale = scale_](Layer& layer, Vec2 pixel, bool snap) {
                const Vec2 pulled = (pixel - center) * (1 / scale);
                const Vec2 unit = heading(roundedTo(angleOf(pulled), snap ? 45 : 0.5f));
                layer.particles.gravityMotion.gravity =
                    roundedPoint(Vec2{unit.x, -unit.y} * (flip * squared(pulled.length() / kPixelsARootGravity)), snap);
            })
            .hasDial = true;
    }

    void addAttractor(std::size_t i) {
        const Attractor& attractor = p_.extensions.forces.attractors[i];
        const Vec2 at = view_.toPixel(p_.sourcePosition + Vec2{attractor.x, attractor.y});
        for (const float radius : {attractor.reach, attractor.swallow}) {
            if (radius > 0) overlay_.guides.push_back({arc(at, Vec2{radius, radius} * view_.camera().zoom), true});
        }
        add(fmt::format("attractor.{}", i), kField<&P::extensions, &Extensions::forces, &ForceExtensions::attractors>,
            at, StageHandle::Shape::Ring, layer_, [view = view_, i](Layer& layer, Vec2 pixel, bool snap) {
                const Vec2 place = roundedPoint(view.toWorld(pixel) - layer.particles.sourcePosition, snap);
                Attractor& moved = layer.particles.extensions.forces.attractors[i];
                std::tie(moved.x, moved.y) = std::pair(place.x, place.y);
            });
    }

    void addEdge(std::size_t i) {
        const Edge& edge = p_.extensions.collisions.edges[i];
        const bool level = edge.side == Side::Floor || edge.side == Side::Ceiling;
        const Vec2 at = view_.toPixel(p_.sourcePosition + Vec2{edge.at, edge.at});
        const Vec2 from = level ? Vec2{0, at.y} : Vec2{at.x, 0};
        const Vec2 to = level ? Vec2{view_.size().x, at.y} : Vec2{at.x, view_.size().y};
        overlay_.guides.push_back({{from, to}, true});
        add(fmt::format("edge.{}", i), kField<&P::extensions, &Extensions::collisions, &CollisionExtensions::edges>,
            from + (to - from) * 0.75f, StageHandle::Shape::Square, layer_,
            [view = view_, i, level](Layer& layer, Vec2 pixel, bool snap) {
                const Vec2 place = roundedPoint(view.toWorld(pixel) - layer.particles.sourcePosition, snap);
                layer.particles.extensions.collisions.edges[i].at = level ? place.y : place.x;
            });
    }

    void addRadii() {
        addRadius<&RadiusMotion::startRadius>(40);
        if (p_.radiusMotion.endRadius.base != kSameAsStart) addRadius<&RadiusMotion::endRadius>(-40);
    }

    template <Varied RadiusMotion::* Member>
    void addRadius(float angleDeg) {
        constexpr Field kRadius = kField<&P::radiusMotion, Member>;
        const float radius = std::abs((p_.radiusMotion.*Member).base) * zoom_;
        const float clearance = kClearance * scale_;
        const Vec2 at = emitter_ + heading(angleDeg) * (radius + clearance);
        overlay_.guides.push_back({arc(emitter_, {radius, radius})});
        overlay_.guides.push_back({{emitter_ + heading(angleDeg) * radius, at}});
        add(std::string(propertyWith(kRadius).id), kRadius, at, StageHandle::Shape::Square, layer_,
            [center = emitter_, zoom = zoom_, clearance](Layer& layer, Vec2 pixel, bool snap) {
                (layer.particles.radiusMotion.*Member).base =
                    roundedLength(std::max(0.f, (pixel - center).length() - clearance) / zoom, snap);
            });
    }

    const Layer& layer_;
    const ParticleDescription& p_;
    const View& view_;
    float scale_;
    StageAxes axes_;
    float zoom_;    // with the layer's scale
    Vec2 home_;     // in the world
    Vec2 emitter_;  // on the screen
    Overlay overlay_;
};

}  // namespace

Overlay layerOverlay(const Effect& effect, const Layer& layer, const OverlayView& shown) {
    return Builder(effect, layer, shown).build(effect, shown);
}

Overlay backdropOverlay(const Scene& scene, const View& view) {
    const Backdrop& backdrop = scene.backdrop;
    if (!backdrop.image) return {};
    const Vec2 center = view.toPixel(backdrop.center);
    const Vec2 unscaled = toVec2(backdrop.image->size) * (view.camera().zoom / 2);
    const auto move = [view](Effect& effect, Vec2 pixel, bool snap) {
        effect.scene.backdrop.center = roundedPoint(view.toWorld(pixel), snap);
    };
    const auto resize = [center, unscaled](Effect& effect, Vec2 pixel, bool snap) {
        effect.scene.backdrop.scale =
            std::max(0.01f, roundedTo((pixel - center).length() / unscaled.length(), snap ? 0.25f : 0.01f));
    };
    return {{{"backdrop", tr("Move the backdrop"), center, StageHandle::Shape::Ring, "Move the backdrop", move},
             {"backdrop.scale", tr("Scale the backdrop"), center + unscaled * backdrop.scale,
              StageHandle::Shape::Square, "Scale the backdrop", resize}},
            {{box(center, unscaled * backdrop.scale)}}};
}

}  // namespace mote
