#pragma once

#include "core/bake/bake_plan.h"

namespace mote {

// Of opaque frames, all of one size. It repeats for ever, and `background` keeps its exact colour.
std::string encodeGif(std::span<const Shared<Image>> frames, float fps, const Color& background,
                      const ProgressCallback& progress);

}  // namespace mote
