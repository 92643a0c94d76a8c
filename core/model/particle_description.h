#pragma once

#include "core/base/geometry.h"
#include "core/base/values.h"
#include "core/model/blend.h"
#include "core/model/extensions.h"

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

// How one emitter's particles are born, move and look. Lengths are points, y is up.
struct ParticleDescription {
    int maxParticles = 100;
    float duration = kEndless;  // s of emission
    Varied lifespan{1.5f, 0};   // s

    Vec2 sourcePosition{};  // where the emitter stands until the game places it
    Vec2 spawnArea{};       // half the sides of the rectangle in which particles are born
    PositionType positionType = PositionType::Free;

    EmitterMode mode = EmitterMode::Gravity;
    Varied angle{90, 20};  // degrees counter-clockwise from +x
    GravityMotion gravityMotion{};
    RadiusMotion radiusMotion{};
    int yFlip = 1;  // cocos2d-x multiplies movement by this: on both axes in gravity mode, on y in radius mode

    Varied startSize{32, 0};  // the side of the square
    Varied endSize{8, 0};     // or kSameAsStart
    Varied startSpin{};       // degrees clockwise
    Varied endSpin{};
    VariedColor startColor{};
    VariedColor endColor{.base = {1, 1, 1, 0}};
    BlendPair blend{};

    Extensions extensions{};

    bool operator==(const ParticleDescription&) const = default;

    // Particles a second, bursts and spacing aside. Infinite with a lifespan of 0; negative lifespans emit nothing.
    float emissionRate() const;
    // Seconds from the start to the last birth; infinite if there is no last.
    float emissionTime() const;
    // No particle lives longer than this many seconds.
    float longestLife() const;
    float meanLife() const;
};

}  // namespace mote
