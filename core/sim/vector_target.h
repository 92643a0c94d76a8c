#pragma once

#include <array>
#include <span>

// Chooses among the forms in which Highway has compiled a pass. Highway's own choice is made in its library, which a
// game would then have to ship.
namespace mote {

// 0 is the one that every processor of its kind has. On x86-64, SSE4, AVX2 and AVX-512 follow.
using VectorTarget = int;

// Those that this processor runs, the best last.
std::span<const VectorTarget> vectorTargets();

// For all threads. Without it, the best is used.
void useVectorTarget(VectorTarget target);
VectorTarget vectorTarget();

// A form is null where it is no better than the first, or the compiler cannot make it.
template <class Pass>
Pass formFor(const std::array<Pass, 4>& forms) {
    auto target = static_cast<std::size_t>(vectorTarget());
    while (forms[target] == nullptr) --target;
    return forms[target];
}

}  // namespace mote

#ifdef HWY_COMPILE_ONLY_STATIC
#define MOTE_DISPATCH(pass) HWY_STATIC_DISPATCH(pass)
#else
#define MOTE_DISPATCH(pass)                        \
    formFor<decltype(&HWY_STATIC_DISPATCH(pass))>( \
        {&HWY_STATIC_DISPATCH(pass), HWY_CHOOSE_SSE4(pass), HWY_CHOOSE_AVX2(pass), HWY_CHOOSE_AVX3(pass)})
#endif
