#include "core/sim/game_scenario.h"

#include <cmath>

#include "core/sim/passes.h"

namespace mote {

Placement GameScenario::applyTo(Placement placement, Vec2 anchor, double time) const {
    constexpr double kRoundTrip = 3;  // s
    const auto within = [](double angleDeg) { return static_cast<float>(std::fmod(angleDeg, 360)); };
    const Vec2 phase = direction(within(time / kRoundTrip * 360) * kRadPerDeg);
    Vec2& moved = mover == Mover::Parent ? placement.parent : placement.offset;
    moved.x += phase.y * travel;
    placement.rotationDeg += within(time * turnDeg);
    placement.scale *= 1 + (scale - 1) * (1 - phase.x) / 2;
    if (mover == Mover::Parent) placement.pivot = anchor;
    return placement;
}

}  // namespace mote
