#include "core/transform/node_pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include "core/base/limits.h"
#include "core/transform/rescaling.h"

namespace mote {
namespace {

constexpr float kAxesTolerance = 1e-3f;

bool isNear(Vec2 a, Vec2 b) { return (a - b).length() <= kAxesTolerance * b.length(); }

void mirrorLeftToRight(ParticleDescription& p) {
    p.angle.base = 180 - p.angle.base;
    for (Varied* value : {&p.gravityMotion.tangentialAccel, &p.radiusMotion.orbitSpeed, &p.startSpin, &p.endSpin})
        value->base = 0 - value->base;
}

}  // namespace

float tidied(double number, double steps) {
    return static_cast<float>(
        std::round(std::clamp<double>(number, -limits::kMagnitude, limits::kMagnitude) * steps) / steps + 0.0);
}

Vec2 tidied(Vec2 v, double steps) { return {tidied(v.x, steps), tidied(v.y, steps)}; }

bool isUpright(const Mat2& axes) { return isNear(axes.xAxis, {1, 0}) && isNear(axes.yAxis, {0, 1}); }

bool applyAxes(Layer& layer, const Mat2& axes) {
    const Vec2 offset = layer.offset;
    const Vec2 area = layer.particles.spawnArea;
    const Vec2 gravity = layer.particles.gravityMotion.gravity;
    layer = scaled(std::move(layer), std::sqrt(std::abs(axes.determinant())));
    layer.offset = offset;

    ParticleDescription& p = layer.particles;
    if (axes.determinant() < 0) mirrorLeftToRight(p);
    const float turnDeg = tidied(std::atan2(0 - axes.yAxis.x, axes.yAxis.y) * 180 / std::numbers::pi);
    p.angle.base += turnDeg;
    p.startSpin.base -= turnDeg;
    p.endSpin.base -= turnDeg;
    p.gravityMotion.gravity = tidied(axes * gravity);
    // The spawn area stays upright, and spreads as far along each axis as the turned one.
    const Vec2 across = axes.xAxis * area.x;
    const Vec2 up = axes.yAxis * area.y;
    p.spawnArea = {tidied(std::hypot(across.x, up.x)), tidied(std::hypot(across.y, up.y))};

    const auto isAlongAnAxis = [](Vec2 side) {
        return std::min(std::abs(side.x), std::abs(side.y)) <= kAxesTolerance * side.length();
    };
    return isNear(axes.xAxis, {axes.yAxis.y, -axes.yAxis.x}) &&
           (p.mode == EmitterMode::Radius || (isAlongAnAxis(across) && isAlongAnAxis(up)));
}

Layer withPoseApplied(Layer layer) {
    const NodePose pose = std::exchange(layer.pose, {});
    layer.particles.angle.base += pose.aimDeg;
    // A node that is scaled to nothing is waiting for an animation to grow it.
    if (!isUpright(pose.axes) && std::abs(pose.axes.determinant()) > kAxesTolerance * kAxesTolerance)
        applyAxes(layer, pose.axes);
    return layer;
}

}  // namespace mote
