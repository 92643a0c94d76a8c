#pragma once

#include <cmath>

namespace mote {

enum class Generator {
    Cocos,   // 15 bits, seeded afresh in each step
    Hashed,  // a hash of the seed, the birth index and the property
};

enum class Removal {
    Swap,       // the last particle takes a dead one's slot
    CocosSwap,  // the same, and a live one is sometimes lost
    KeepOrder,
};

// What becomes of a particle's colour after each step.
enum class ColorSteps {
    Exact,
    Rounded,    // to a byte
    Truncated,  // to a byte, so that any fall loses at least one level a step
};

// What is left of `levels` once it has been added to such a byte.
inline float levelsKept(float levels, ColorSteps steps) {
    if (steps == ColorSteps::Exact) return levels;
    // The engine has doubles, in which a round number is exact.
    const float exact = std::nearbyint(levels * 4096) / 4096;
    return steps == ColorSteps::Rounded ? std::nearbyint(exact) : std::floor(exact);
}

}  // namespace mote
