#include "core/model/perspective.h"

#include <utility>

namespace mote {

float focalLength(const SpaceExtensions& space) {
    const double halfAngleRad = double{std::clamp(space.fieldOfViewDeg, 1.f, 179.f)} * kRadPerDeg / 2;
    return static_cast<float>(space.viewHeight / 2 / std::tan(halfAngleRad));
}

void scaleMotion(ParticleDescription& particles, float factor) {
    GravityMotion& motion = particles.gravityMotion;
    EmissionExtensions& emission = particles.extensions.emission;
    ForceExtensions& forces = particles.extensions.forces;
    const auto scale = [&](auto&... lengths) { ((lengths *= factor), ...); };
    for (Vec2* v : {&particles.spawnArea, &motion.gravity, &emission.center}) scale(v->x, v->y);
    for (Varied* v :
         {&motion.speed, &motion.radialAccel, &motion.tangentialAccel, &emission.velocityX, &emission.velocityY,
          &forces.forceX, &forces.forceY, &forces.along, &forces.across, &forces.jitterX, &forces.jitterY}) {
        scale(v->base, v->variance);
    }
    scale(forces.turbulence, forces.turbulenceSize);
    for (Attractor& attractor : forces.attractors)
        scale(attractor.x, attractor.y, attractor.strength, attractor.reach, attractor.swallow);
    for (Edge& edge : particles.extensions.collisions.edges) scale(edge.at);
    for (WeightedRange& range : emission.ranges) {
        if (range.quantity == Quantity::Speed || range.quantity >= Quantity::VelocityX) scale(range.from, range.to);
    }
}

Layer withPerspective(Layer layer, bool perspective) {
    SpaceExtensions& space = layer.particles.extensions.space;
    if (std::exchange(space.perspective, perspective) == perspective) return layer;
    const float pointsAUnit =
        std::clamp(focalLength(space) / std::max(0.01f, space.cameraZ - space.depth.base), 1e-3f, 1e5f);
    scaleMotion(layer.particles, perspective ? 1 / pointsAUnit : pointsAUnit);
    return layer;
}

}  // namespace mote
