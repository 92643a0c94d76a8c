#include "core/sim/removal.h"

#include <algorithm>

namespace mote {
namespace {

void swapWithLast(Particles& particles, std::span<const std::uint32_t> dead, std::size_t columnCount, bool losesOne) {
    Columns& columns = particles.columns;
    std::size_t count = particles.count;
    for (std::size_t i = 0, end = dead.size(); i < end; ++i) {
        for (; end > i && dead[end - 1] == count - 1; --end) --count;
        if (end == i) {
            // cocos2d-x 3.17 has discarded this slot itself by now, and still takes one more, which is alive.
            if (losesOne && count > 0) --count;
            break;
        }
        --count;
        for (std::size_t c = 0; c < columnCount; ++c) columns[c][dead[i]] = columns[c][count];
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
    if (removal == Removal::KeepOrder) {
        keepOrder(particles, dead, columnCount);
    } else {
        swapWithLast(particles, dead, columnCount, removal == Removal::CocosSwap);
    }
}

}  // namespace mote
