#pragma once

#include "core/bake/flipbook.h"

namespace mote {

// Draws a plan's frames. Needs a current OpenGL context.
Flipbook bake(BakePlan plan, const ProgressCallback& progress = [](float) {});

}  // namespace mote
