#include "core/sim/earlier_quads.h"

#include "core/sim/passes.h"

namespace mote {

void EarlierQuads::remove(std::size_t before, std::size_t after, std::span<const std::uint32_t> dead, Removal removal,
                          const Swaps& swaps) {
    if (!isKept_) return;
    Columns& columns = quads_.columns;
    const std::size_t used = quads_.kind == Batch::Kind::Quads ? Batch::Color : Batch::Frame;
    std::fill(columns[Batch::X] + quads_.count, columns[Batch::X] + before, std::numeric_limits<float>::quiet_NaN());
    quads_.count = after;
    applySwaps(columns, swaps, used);
    for (std::size_t c = 0; removal == Removal::KeepOrder && !dead.empty() && c < used; ++c)
        closeDown(columns[c], before, dead, 0);
}

void EarlierQuads::blendInto(Batch& quads) const {
    if (isKept_) blendQuads(quads_, share_, quads);
}

}  // namespace mote
