#pragma once

#include <memory>
#include <utility>

#include "core/base/heap.h"

namespace mote {

// An immutable value, or nothing, that is cheap to copy and compares by content.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::allocate_shared<T>(HeapAllocator<T>(), std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    const T* get() const { return value_.get(); }
    bool isSoleOwner() const { return value_.use_count() == 1; }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace mote
