#pragma once

#include <optional>

#include "core/model/values/motion.h"

namespace mote {

// What the game, or a drag in the viewport, does with the effect as a whole.
struct Placement {
    Vec2 offset{};          // added to each emitter's position; floors and attractors stay where they are
    Vec2 parent{};          // of the effect in the world
    float rotationDeg = 0;  // clockwise, of each emitter
    float scale = 1;
    // If it is set, the rotation and the scale are the parent's, about this point, and carry the emitters along.
    std::optional<Vec2> pivot{};
    // Clockwise, about the effect's anchor. It turns the newborn, and leaves the living, gravity and floors alone.
    float birthTurnDeg = 0;

    bool operator==(const Placement&) const = default;
};

// What a game might do to an effect while it plays. It depends on the time alone, so it can be scrubbed.
struct GameScenario {
    enum class Mover { Parent, Emitter };

    Mover mover = Mover::Parent;
    float travel = 0;                            // pt to either side
    float turnDeg = 0;                           // a second, clockwise
    float scale = 1;                             // swells from 1 to this, and back
    float longFrame = 0;                         // s for which the game hangs
    float longFrameAt = 1;                       // s
    std::optional<PositionType> positionType{};  // as set by the game's code

    bool operator==(const GameScenario&) const = default;

    bool moves() const { return travel != 0 || turnDeg != 0 || scale != 1; }

    // `anchor` is where the game holds the effect.
    Placement applyTo(Placement placement, Vec2 anchor, double time) const;

    // The last frame that the game has drawn by `frame`. It is `frame` itself, except during the long one.
    int shownFrame(int frame, float fps) const {
        if (longFrame <= 0) return frame;
        const auto before = static_cast<int>(std::lround(longFrameAt * fps));
        return frame > before && frame < before + std::lround(longFrame * fps) ? before : frame;
    }
};

}  // namespace mote
