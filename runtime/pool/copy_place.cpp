#include "runtime/pool/copy_place.h"

#include "core/base/limits.h"
#include "core/sim/passes.h"

namespace mote::runtime {

CopyPlace::CopyPlace(Vec2 position, bool yIsDown)
    : position_(position), ySign_(yIsDown ? -1 : 1), view_{position, {{1, 0}, {0, ySign_}}} {}

void CopyPlace::move(Vec2 position) {
    const std::optional<Vec2> offset = inSimulation(position);
    if (!offset) return carry(position);
    position_ = position;
    offset_ = *offset;
}

void CopyPlace::carry(Vec2 position) {
    position_ = position;
    view_.base = position - view_.axes * offset_;
}

void CopyPlace::turn(float turnDeg) {
    turnDeg -= 360 * std::round(turnDeg / 360);
    if (std::exchange(turnDeg_, turnDeg) != turnDeg) updateView();
}

void CopyPlace::scale(Vec2 scale) {
    if (std::exchange(scale_, scale) != scale) updateView();
}

// The simulator takes the turn, and the view all that is left. That is at most a mirror from left to right, so down
// stays down.
void CopyPlace::updateView() {
    const bool mirrors = (scale_.x < 0) != (scale_.y < 0);
    birthTurnDeg_ = (mirrors ? -turnDeg_ : turnDeg_) + (scale_.y < 0 ? 180.f : 0.f);
    view_.axes = Mat2{{1, 0}, {0, ySign_}} * turnedAndScaled(turnDeg_, 1) * Mat2{{scale_.x, 0}, {0, scale_.y}} *
                 turnedAndScaled(-birthTurnDeg_, 1);
    carry(position_);
}

std::optional<Vec2> CopyPlace::inSimulation(Vec2 point) const {
    const auto [x, y] = view_.axes;
    const Vec2 result = Mat2{{y.y, -x.y}, {-y.x, x.x}} * (point - view_.base) * (1 / view_.axes.determinant());
    if (std::abs(result.x) <= limits::kMagnitude && std::abs(result.y) <= limits::kMagnitude) return result;
    return std::nullopt;
}

}  // namespace mote::runtime
