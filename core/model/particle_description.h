#pragma once

#include "core/base/color.h"
#include "core/base/geometry.h"
#include "core/model/blend.h"
#include "core/model/extensions.h"
#include "core/model/values/motion.h"

namespace mote {

// How one emitter's particles are born, move and look. Lengths are points, y is up.
struct ParticleDescription {
    int maxParticles = 100;
    float duration = kEndless;  // s of emission
    Varied lifespan{1.5f, 0};   // s
    float ownRate = 0;          // a second, for an engine that takes one; 0 for Particles ÷ Lifespan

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
    bool diesOnlyOfAge() const;
};

}  // namespace mote
