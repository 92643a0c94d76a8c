#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <vector>

// All of the simulator's memory comes from one heap, which a game may lend.
namespace mote {

struct Heap {
    // Aligned as by malloc. If it gives null, the program ends.
    void* (*allocate)(std::size_t bytes, void* context) = [](std::size_t bytes, void*) {
        return std::calloc(bytes, 1);
    };
    void (*release)(void* block, void* context) = [](void* block, void*) { std::free(block); };
    void* context = nullptr;
    bool givesZeroes = true;
};

// For all threads. It must be able to release every block that is held when it is set.
inline constinit Heap heap;

inline void* allocateBlock(std::size_t bytes) {
    void* block = heap.allocate(std::max<std::size_t>(bytes, 1), heap.context);
    if (block == nullptr) std::abort();
    return block;
}

inline void releaseBlock(void* block) { heap.release(block, heap.context); }

template <class T>
struct HeapAllocator {
    using value_type = T;

    HeapAllocator() = default;
    template <class Other>
    HeapAllocator(const HeapAllocator<Other>& /*other*/) {}

    bool operator==(const HeapAllocator&) const = default;
    T* allocate(std::size_t count) { return static_cast<T*>(allocateBlock(count * sizeof(T))); }
    void deallocate(T* block, std::size_t /*count*/) { releaseBlock(block); }
};

template <class T>
using List = std::vector<T, HeapAllocator<T>>;

template <class T>
List<T> listOf(const std::vector<T>& items) {
    return {items.begin(), items.end()};
}

// The base of a class that is made with new.
struct OnHeap {
    static void* operator new(std::size_t bytes) { return allocateBlock(bytes); }
    static void operator delete(void* block) { releaseBlock(block); }
};

}  // namespace mote
