#include "core/sim/removal.h"

#include <hwy/cache_control.h>

#include <algorithm>

#include "core/sim/passes.h"

namespace mote {
namespace {

Swaps swapWithLast(std::size_t& count, std::uint32_t* dead, std::size_t deaths, bool losesOne) {
    std::uint32_t* sources = dead + deaths;
    std::size_t swaps = 0;
    for (std::size_t end = deaths; swaps < end;) {
        for (; end > swaps && dead[end - 1] == count - 1; --end) --count;
        if (end > swaps) {
            sources[swaps++] = static_cast<std::uint32_t>(--count);
        } else if (losesOne && count > 0) {
            // cocos2d-x 3.17 has discarded this slot itself by now, and still takes one more, which is alive.
            --count;
        }
    }
    return {dead, sources, swaps};
}

// The old die first, so it is mostly quicker to close the gaps from the front, and let the columns slide.
void keepOrder(Particles& particles, std::span<const std::uint32_t> dead, ColumnSet carried) {
    Columns& columns = particles.columns;
    std::array<float*, column::ExtendedCount> starts{};
    std::size_t used = 0;
    for (std::size_t c = 0; c < carried.size(); ++c) {
        if (carried[c]) starts[used++] = columns[c];
    }
    if (columns.slid() + dead.size() <= particles.slack && dead.back() < particles.count - dead.front()) {
        closeGaps(std::span(starts).first(used), dead);
        columns.slide(std::ssize(dead));
    } else {
        for (float* values : std::span(starts).first(used)) closeDown(values, particles.count, dead, columns.slid());
        columns.slide(-static_cast<std::ptrdiff_t>(columns.slid()));
    }
    particles.count -= dead.size();
}

}  // namespace

void closeDown(float* values, std::size_t count, std::span<const std::uint32_t> dead, std::size_t shift) {
    float* to = shift == 0 ? values + dead.front() : std::copy(values, values + dead.front(), values - shift);
    for (std::size_t i = 0; i < dead.size(); ++i)
        to = std::copy(values + dead[i] + 1, values + (i + 1 < dead.size() ? dead[i + 1] : count), to);
}

Swaps removeDead(Particles& particles, std::uint32_t* dead, std::size_t deaths, Removal removal, ColumnSet carried) {
    if (deaths == 0) return {};
    if (removal != Removal::KeepOrder)
        return swapWithLast(particles.count, dead, deaths, removal == Removal::CocosSwap);
    keepOrder(particles, {dead, deaths}, carried);
    return {};
}

void applySwaps(Columns& columns, const Swaps& swaps, std::size_t columnCount) {
    for (std::size_t c = 0; c < columnCount; ++c) {
        float* values = columns[c];
        for (std::size_t i = 0; i < swaps.count; ++i) {
            // Stores that miss the cache wait for each other, and fetches do not.
            hwy::Prefetch(values + swaps.slots[std::min(i + 24, swaps.count - 1)]);
            copyBits(values + swaps.sources[i], values + swaps.slots[i]);
        }
    }
}

}  // namespace mote
