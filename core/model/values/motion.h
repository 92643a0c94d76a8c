#pragma once

#include "core/base/geometry.h"
#include "core/model/values/varied.h"

namespace mote {

// The plist's two sentinels. Only exactly -1 counts.
constexpr float kEndless = -1;
constexpr float kSameAsStart = -1;

// The enumerators' values are the numbers that a plist holds.
enum class EmitterMode { Gravity, Radius };
enum class PositionType {
    Free,      // particles stay where they were born
    Relative,  // they follow the emitter's parent
    Grouped,   // they follow the emitter
};

struct GravityMotion {
    Varied speed{100, 20};       // pt/s at birth; negative launches backwards
    Vec2 gravity{};              // pt/s², y up
    Varied radialAccel{};        // pt/s²; positive is away from the emitter
    Varied tangentialAccel{};    // pt/s²; positive is counter-clockwise
    bool faceDirection = false;  // the start spin is the launch direction

    bool operator==(const GravityMotion&) const = default;
};

struct RadiusMotion {
    Varied startRadius{100, 0};  // pt
    Varied endRadius{};          // pt, or kSameAsStart
    Varied orbitSpeed{90, 0};    // degrees a second, counter-clockwise

    bool operator==(const RadiusMotion&) const = default;
};

enum class PathShape { Still, Line, Circle };

// Stands in for the game moving the emitter. Saved with the effect, never exported.
struct EmitterPath {
    PathShape shape = PathShape::Still;
    float radius = 120;  // pt; half the length of a line
    float angleDeg = 0;  // a line's direction; where a circle starts
    float period = 3;    // s for a round trip; negative goes the other way

    bool operator==(const EmitterPath&) const = default;
};

}  // namespace mote
