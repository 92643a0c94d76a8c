#pragma once

#include "core/model/effect.h"
#include "core/sim/effect_player.h"

namespace mote {

// How a game runs an effect. Recordings of real engines say the same things, so they can be played again.
struct Drive {
    float fps = 60;                            // that the game aims for
    std::vector<float> stepLengths{1.f / 60};  // s, repeated
    std::optional<std::uint32_t> firstStepSeed{};
    std::optional<bool> premultiplied{};  // how textures count for blending, whatever they are
    std::optional<PositionType> positionType{};
    Vec2 nodeVelocity{};  // pt/s
    Vec2 parentVelocity{};
    float nodeRotationDeg = 0;
    float nodeScale = 1;
    std::optional<Vec2> target{};   // in the world
    std::vector<Firing> firings{};  // in order
};

class DrivenPlayer {
public:
    DrivenPlayer(const Effect& effect, Drive drive);

    // The node and its parent move first, as in a game's frame.
    void step();
    EffectPlayer& player() { return player_; }

private:
    Drive drive_;
    EffectPlayer player_;
};

}  // namespace mote
