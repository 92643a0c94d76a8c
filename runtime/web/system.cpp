// What the C and C++ libraries would otherwise ask of the host.
#ifdef __wasm__
#include <__verbose_abort>
#include <algorithm>
#include <cstdint>
#include <cstdlib>

// libc++'s own print a message, for which every host would have to lend files.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }
extern "C" void abort_message(const char* /*format*/, ...) { std::abort(); }

// Memory grows by half at a time, since the plain JavaScript build must copy all of it to grow.
extern "C" void* sbrk(std::intptr_t bytes) {
    constexpr std::size_t kPage = 65536;
    static constinit std::size_t sparePages = 0;
    const std::size_t wanted = static_cast<std::size_t>(bytes) / kPage;
    const std::size_t pages = __builtin_wasm_memory_size(0);
    const std::size_t start = (pages - sparePages) * kPage;
    if (wanted > sparePages) {
        const std::size_t more = std::max(wanted - sparePages, std::min(pages / 2, std::size_t{1024}));
        if (__builtin_wasm_memory_grow(0, more) == SIZE_MAX) return reinterpret_cast<void*>(-1);
        sparePages += more;
    }
    sparePages -= wanted;
    return reinterpret_cast<void*>(start);
}
#endif
