#include "core/sim/removal.h"

#include <algorithm>

namespace mote {
namespace {

void swapWithLast(Particles& particles, std::span<const std::uint32_t> dead, std::size_t columnCount) {
    Columns& columns = particles.columns;
    const float* timeLeft = columns[column::TimeLeft];
    std::size_t count = particles.count;
    for (const std::uint32_t slot : dead) {
        if (slot >= count) break;
        // cocos2d-x 3.17 may discard `slot` itself here, and then still takes one more, which is alive.
        while (count > 1 && timeLeft[count - 1] <= 0) --count;
        --count;
        for (std::size_t c = 0; c < columnCount; ++c) columns[c][slot] = columns[c][count];
    }
    particles.count = count;
}

void keepOrder(Particles& particles, std::span<const std::uint32_t> dead, std::size_t columnCount) {
    for (std::size_t c = 0; c < columnCount; ++c) {
        float* values = particles.columns[c];
        float* to = values + dead.front();
        for (std::size_t i = 0; i < dead.size(); ++i) {
            to = std::copy(values + dead[i] + 1, values + (i + 1 < dead.size() ? dead[i + 1] : particles.count), to);
        }
    }
    particles.count -= dead.size();
}

}  // namespace

void removeDead(Particles& particles, std::span<const std::uint32_t> dead, Removal removal, Detail detail) {
    if (dead.empty()) return;
    static_assert(column::TimeLeft == 0);
    const std::size_t columnCount = detail == Detail::Full ? particles.columns.columnCount() : 1;
    (removal == Removal::CocosSwap ? swapWithLast : keepOrder)(particles, dead, columnCount);
}

}  // namespace mote
