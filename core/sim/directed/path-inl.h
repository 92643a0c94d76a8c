// Highway includes this once for each target, so the guard toggles.
#if defined(MOTE_SIM_PATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_PATH_INL_H
#undef MOTE_SIM_PATH_INL_H
#else
#define MOTE_SIM_PATH_INL_H
#endif

#include "core/sim/directed/sampled_path.h"
#include "core/sim/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

struct OnPath {
    Points place;
    Points onward;  // of any length
};

HWY_INLINE OnPath onPath(const SampledPath& path, Floats share) {
    const Floats along = clampToUnit(share) * all(SampledPath::kPieces);
    const Floats piece = hn::Min(hn::Floor(along), all(SampledPath::kPieces - 1));
    const auto index = hn::ConvertTo(kSigned, piece);
    const Points from{hn::GatherIndex(kFloat, path.xs.data(), index), hn::GatherIndex(kFloat, path.ys.data(), index)};
    const Points to{hn::GatherIndex(kFloat, &path.xs[1], index), hn::GatherIndex(kFloat, &path.ys[1], index)};
    return {from + (to - from) * (along - piece), to - from};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
