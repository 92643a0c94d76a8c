#include "core/sim/columns.h"

#include <algorithm>

namespace mote {

void Columns::grow(std::size_t columns, std::size_t rows, std::size_t kept) {
    Columns grown;
    grown.columns_ = std::max(columns, columns_);
    grown.rows_ = std::max(rows, rows_);
    // An odd number of cache lines keeps one row's values out of each other's cache sets.
    grown.stride_ = (((grown.rows_ + kRowsAWord) / kMaxLanes + 1) | 1) * kMaxLanes;

    constexpr std::size_t kAlignment = kMaxLanes * sizeof(float);
    const std::size_t bytes = grown.columns_ * grown.stride_ * sizeof(float);
    std::size_t space = bytes + kAlignment;
    // calloc commits no memory for rows that are never used.
    grown.block_.reset(allocateBlock(space));
    if (!heap.givesZeroes) std::memset(grown.block_.get(), 0, space);
    void* start = grown.block_.get();

    grown.first_ = static_cast<float*>(std::align(kAlignment, bytes, start, space));

    for (std::size_t column = 0; column < columns_; ++column) std::copy_n((*this)[column], kept, grown[column]);
    *this = std::move(grown);
}

}  // namespace mote
