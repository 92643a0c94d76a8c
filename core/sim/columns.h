#pragma once

#include <cstddef>
#include <cstring>
#include <memory>

#include "core/base/heap.h"

namespace mote {

// The most floats in a vector, on any target that is compiled.
constexpr std::size_t kMaxLanes = 16;

// The most rows that a pass takes at once.
constexpr std::size_t kRowsAWord = 64;

// Some columns hold bits, and JavaScript changes those of a float that is no number.
inline void copyBits(const float* from, float* to) { std::memmove(to, from, sizeof(float)); }

// Where some Columns lie. A pass takes a copy, which the compiler knows that none of its stores can change.
struct ColumnView {
    float* first;
    std::size_t stride;

    float* operator[](std::size_t column) const { return first + column * stride; }

    ColumnView from(std::size_t row) const { return {first + row, stride}; }
};

// Equally long arrays of floats in one block. Each is aligned for the widest vector and has room for kRowsAWord more
// rows past its capacity, so that no pass needs a scalar tail.
class Columns {
public:
    // Makes room, keeping the first `kept` rows. Never shrinks. With none to keep, it undoes any slide.
    void reserve(std::size_t columns, std::size_t rows, std::size_t kept) {
        if (kept == 0) slide(-static_cast<std::ptrdiff_t>(slid_));
        if (columns > columns_ || rows > rows_ - slid_) grow(columns, rows, kept);
    }

    // Moves row 0 that many rows on, which costs as much capacity and the alignment; or back to where it was.
    void slide(std::ptrdiff_t rows) { first_ += rows, slid_ += static_cast<std::size_t>(rows); }

    std::size_t slid() const { return slid_; }
    std::size_t capacity() const { return rows_; }
    float* operator[](std::size_t column) { return first_ + column * stride_; }
    const float* operator[](std::size_t column) const { return first_ + column * stride_; }

    ColumnView view() const { return {first_, stride_}; }

    // After a slide, whole vectors begin this many rows before row 0.
    std::size_t lead() const { return slid_ % kMaxLanes; }

    ColumnView alignedView() const { return {first_ - lead(), stride_}; }

private:
    struct Free {
        void operator()(void* block) const { releaseBlock(block); }
    };

    void grow(std::size_t columns, std::size_t rows, std::size_t kept);

    std::unique_ptr<void, Free> block_;
    float* first_ = nullptr;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::size_t stride_ = 0;
    std::size_t slid_ = 0;
};

}  // namespace mote
