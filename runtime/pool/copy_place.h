#pragma once

#include "core/sim/game_scenario.h"

namespace mote::runtime {

// From the simulator's coordinates to the game's.
struct View {
    Vec2 base{};
    Mat2 axes{};

    Vec2 operator*(Vec2 point) const { return base + axes * point; }
};

// Where a copy is. It is simulated upright and at its own size, about the point at which it began, and only then shown
// where the game has it. So it is as exact far from the game's origin as near it.
class CopyPlace {
public:
    CopyPlace() = default;
    CopyPlace(Vec2 position, bool yIsDown);

    void move(Vec2 position);
    void carry(Vec2 position);
    void turn(float turnDeg);
    void scale(Vec2 scale);

    Vec2 position() const { return position_; }
    const View& view() const { return view_; }
    Placement placement(Vec2 anchor) const {
        return {.offset = offset_, .parent = anchor * -1, .birthTurnDeg = birthTurnDeg_};
    }
    // Nothing, while it is scaled to nothing.
    std::optional<Vec2> inSimulation(Vec2 point) const;

private:
    void updateView();

    Vec2 position_{};
    float turnDeg_ = 0;
    Vec2 scale_{1, 1};
    float ySign_ = 1;

    View view_{};
    Vec2 offset_{};  // of the emitters, in the simulation
    float birthTurnDeg_ = 0;
};

}  // namespace mote::runtime
