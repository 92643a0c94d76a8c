#include "core/sim/vector_target.h"

#include <atomic>

#if !defined(HWY_COMPILE_ONLY_STATIC) && defined(_MSC_VER)
extern "C" int __isa_available;  // NOLINT: set by Microsoft's C library
#endif

namespace mote {
namespace {

std::size_t bestTarget() {
#if defined(HWY_COMPILE_ONLY_STATIC)
    return 0;
#elif defined(_MSC_VER)
    return std::size_t{__isa_available >= 2} + std::size_t{__isa_available >= 5} + std::size_t{__isa_available >= 6};
#else
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("sse4.2")) return 0;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) return 1;
    const bool hasAvx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
    return hasAvx512 ? 3 : 2;
#endif
}

constinit std::atomic<VectorTarget> chosenTarget = -1;

}  // namespace

std::span<const VectorTarget> vectorTargets() {
    static constexpr std::array<VectorTarget, 4> kAll{0, 1, 2, 3};
    return std::span(kAll).first(bestTarget() + 1);
}

void useVectorTarget(VectorTarget target) { chosenTarget.store(target, std::memory_order_relaxed); }

VectorTarget vectorTarget() {
    if (chosenTarget.load(std::memory_order_relaxed) < 0) useVectorTarget(vectorTargets().back());
    return chosenTarget.load(std::memory_order_relaxed);
}

}  // namespace mote
