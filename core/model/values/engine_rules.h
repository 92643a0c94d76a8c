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

}  // namespace mote
