#pragma once

#include "runtime/pool/pool.h"

// What the handles of mote/runtime.h point to.

struct MoteEffect : mote::runtime::LoadedEffect {
    MoteInfo info{};
    mote::runtime::EffectRef self;  // the game's share of it
};

struct MotePool : mote::runtime::Pool, mote::OnHeap {
    using Pool::Pool;

    mote::List<MoteBatch> batches;
    MoteFrame frame{};
};

namespace mote::runtime {

inline std::string_view textOf(const char* name) { return name == nullptr ? "" : name; }

}  // namespace mote::runtime
