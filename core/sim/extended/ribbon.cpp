#include "core/sim/extended/ribbon.h"

namespace mote {

void buildRibbons(const Particles& particles, const Batch& quads, List<std::uint64_t>& order, Batch& strips) {
    // By strand, and then by slot, which is birth order.
    order.resize(quads.count);
    for (std::size_t i = 0; i < quads.count; ++i)
        order[i] = std::uint64_t{bitsAt(particles.columns, column::Strand, i)} << 32 | i;
    std::ranges::sort(order);
    const auto slotAt = [&](std::size_t i) { return static_cast<std::size_t>(order[i] & 0xffffffffU); };

    strips.kind = Batch::Kind::Strips;
    strips.count = quads.count;
    strips.columns.reserve(Batch::ColumnCount, quads.columns.capacity(), 0);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && order[end] >> 32 == order[first] >> 32) ++end;
        for (std::size_t i = first; i < end; ++i) {
            for (std::size_t c = 0; c < Batch::ColumnCount; ++c)
                copyBits(quads.columns[c] + slotAt(i), strips.columns[c] + i);
            const Vec2 along = quads.quad(slotAt(std::min(i + 1, end - 1))).center -
                               quads.quad(slotAt(std::max(i, first + 1) - 1)).center;
            strips.columns[Batch::Rotation][i] = -headingDeg(along);
            strips.columns[Batch::Frame][i] =
                static_cast<float>(i - first) / static_cast<float>(std::max<std::size_t>(1, end - first - 1));
        }
    }
}

}  // namespace mote
