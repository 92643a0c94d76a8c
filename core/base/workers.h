#pragma once

#include <cstddef>

namespace mote {

// Threads that a caller lends for a loop. The default is none but its own; job_queue.h has Mote's.
struct Workers {
    using Body = void (*)(const void* context, std::size_t index);

    int threads = 1;
    // Calls body(context, i) for each i below `count`, on up to `threads` threads, and returns when all are done.
    void (*run)(std::size_t count, int threads, Body body, const void* context) = nullptr;

    bool operator==(const Workers&) const = default;

    template <class Work>
    void forEach(std::size_t count, const Work& work) const {
        if (threads <= 1 || count <= 1) {
            for (std::size_t index = 0; index < count; ++index) work(index);
            return;
        }
        const Body body = [](const void* context, std::size_t index) { (*static_cast<const Work*>(context))(index); };
        run(count, threads, body, &work);
    }
};

}  // namespace mote
