#pragma once

#include <span>

#include "core/model/values/engine_rules.h"
#include "core/sim/particles.h"

// Closing the gaps that the dead leave. `dead` holds their slots, ascending.
namespace mote {

// Which particle takes which slot. The slots ascend, and all sources lie above them all.
struct Swaps {
    const std::uint32_t* slots = nullptr;
    const std::uint32_t* sources = nullptr;
    std::size_t count = 0;
};

// Lowers the particles' count, and says what is left to copy. The result lies in `dead`, which has room for as many
// numbers as there were particles. Removal::KeepOrder is done at once, in the `carried` columns.
Swaps removeDead(Particles& particles, std::uint32_t* dead, std::size_t deaths, Removal removal, ColumnSet carried);

// Moves the living back by `shift` rows, and closes their gaps. At least one is dead.
void closeDown(float* values, std::size_t count, std::span<const std::uint32_t> dead, std::size_t shift);

void applySwaps(Columns& columns, const Swaps& swaps, std::size_t columnCount);

}  // namespace mote
