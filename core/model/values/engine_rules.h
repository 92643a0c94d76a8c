#pragma once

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

}  // namespace mote
