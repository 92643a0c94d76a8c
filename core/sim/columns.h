#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace mote {

// The most floats in a vector, on any target that is compiled.
constexpr std::size_t kMaxLanes = 16;

// Equally long arrays of floats in one block. Each is aligned for the widest vector and has room for one more vector
// past its capacity, so that no pass needs a scalar tail.
class Columns {
public:
    // Makes room, keeping the first `kept` rows. Never shrinks.
    void reserve(std::size_t columns, std::size_t rows, std::size_t kept);

    std::size_t columnCount() const { return columns_; }
    std::size_t capacity() const { return rows_; }
    float* operator[](std::size_t column) { return first_ + column * stride_; }
    const float* operator[](std::size_t column) const { return first_ + column * stride_; }

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    std::unique_ptr<void, Free> block_;
    float* first_ = nullptr;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::size_t stride_ = 0;
};

}  // namespace mote
