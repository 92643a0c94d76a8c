#include "core/sim/directed/live_layer.h"

#include "core/sim/passes.h"

namespace mote {
namespace {

void resize(PathGeometry& geometry, Shared<SampledPath>& sampled, Vec2 size) {
    if (std::exchange(geometry.size, size) != size) sampled = Shared(sample(geometry));
}

// An easing can overshoot, and a game can give anything.
void assign(Setting setting, const Numbers& value, NodeProgram& node, ParticleProgram& p) {
    const float number = value[0];
    const float amount = std::max(0.f, number);
    const Vec2 point{value[0], value[1]};
    switch (setting) {
        case Setting::Rate: p.emissionRate = amount; break;
        case Setting::SpawnArea: p.spawnArea = point; break;
        case Setting::SpawnPathSize: resize(p.emission.path, p.path, point); break;
        case Setting::Angle: p.angle.base = number; break;
        case Setting::Speed: p.gravityMotion.speed.base = number; break;
        case Setting::VelocityX: p.emission.velocityX.base = number; break;
        case Setting::VelocityY: p.emission.velocityY.base = number; break;
        case Setting::Gravity: p.gravityMotion.gravity = point; break;
        case Setting::RadialAccel: p.gravityMotion.radialAccel.base = number; break;
        case Setting::TangentialAccel: p.gravityMotion.tangentialAccel.base = number; break;
        case Setting::StartRadius: p.radiusMotion.startRadius.base = amount; break;
        case Setting::EndRadius: p.radiusMotion.endRadius.base = amount; break;
        case Setting::OrbitSpeed: p.radiusMotion.orbitSpeed.base = number; break;
        case Setting::Drag: p.forces.drag = point; break;
        case Setting::ForceX: p.forces.forceX.base = number; break;
        case Setting::ForceY: p.forces.forceY.base = number; break;
        case Setting::Turbulence: p.forces.turbulence = number; break;
        case Setting::StartSize: p.startSize.base = amount; break;
        case Setting::EndSize: p.endSize.base = amount; break;
        case Setting::StartColor: p.startColor.base = value; break;
        case Setting::EndColor: p.endColor.base = value; break;
        case Setting::Glow: p.looks.glow = amount; break;
        case Setting::Streak: p.looks.streak = number; break;
        case Setting::StartSpin: p.startSpin.base = number; break;
        case Setting::EndSpin: p.endSpin.base = number; break;
        case Setting::Target: p.flight.target = point; break;
        case Setting::Offset: node.offset = point; break;
        case Setting::Turn: node.pose.turnDeg = number; break;
        case Setting::Scale: node.pose.scale = amount; break;
        case Setting::Opacity: node.pose.opacity = amount; break;
        case Setting::TravelSize: resize(node.travel.path, node.path, point); break;
        case Setting::Progress: node.travel.progress = number; break;
    }
}

// An even pace goes by the time that has passed, so that it carries on through a phase's laps.
float shareTravelled(const NodeProgram& node, const Moment& moment) {
    const Travel& travel = node.travel;
    if (travel.pace == Pace::Keyed) {
        const float share = travel.progress / 100;
        return travel.path.isShape() || travel.path.closed ? share - std::floor(share) : share;
    }
    const double trips = std::max(0.0, moment.since(node.start)) / std::max(travel.time, 1e-3f);
    if (travel.pace == Pace::Once) return static_cast<float>(std::min(trips, 1.0));
    if (travel.pace == Pace::Repeat) return static_cast<float>(trips - std::floor(trips));
    return static_cast<float>(1 - std::abs(1 - std::fmod(trips, 2)));
}

Stance within(const Stance& group, const NodeProgram& node, const Moment& moment) {
    Vec2 place = node.offset;
    float turnDeg = node.pose.turnDeg;
    if (node.path) {
        const float share = shareTravelled(node, moment);
        place = place + node.path->at(share);
        if (node.travel.turns) turnDeg -= node.path->headingDegAt(share);
    }
    return {group.place,
            group.place + turnedAndScaled(group.pose.turnDeg, group.pose.scale) * place,
            {group.pose.turnDeg + turnDeg, group.pose.scale * node.pose.scale, group.pose.opacity * node.pose.opacity}};
}

}  // namespace

Stance LiveLayer::update(const Moment& moment) {
    ParticleProgram& p = layer_.particles;
    const double position = moment.position();
    Stance stance;
    for (NodeProgram& node : layer_.nodes) {
        for (const Track& track : node.tracks) assign(track.setting, track.at(position - node.start), node, p);
        for (const CompiledBinding& binding : node.bindings) {
            Numbers value = moment.parameters[binding.parameter];
            for (float& number : value) number *= binding.factor;
            value[3] = binding.opacity;
            assign(binding.setting, value, node, p);
        }
        stance = within(stance, node, moment);
    }
    if (layer_.triggered) layer_.offset = within({}, layer_.nodes.back(), moment).place;
    p.opacity = stance.pose.opacity;
    p.birthTurnDeg = layer_.positionType == PositionType::Grouped ? 0 : stance.pose.turnDeg;
    return stance;
}

}  // namespace mote
