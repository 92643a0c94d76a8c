#pragma once

#include "core/bake/bake_plan.h"

namespace mote {

// Of frames with straight alpha, all of one size. It repeats for ever.
std::string encodeWebP(std::span<const Shared<Image>> frames, float fps, bool lossless,
                       const ProgressCallback& progress);

}  // namespace mote
