#pragma once

#include "core/bake/flipbook.h"

namespace mote {

// Draws a plan's frames; smaller, if its memory calls for that. Throws Error if they cannot fit.
// Needs a current OpenGL context.
Flipbook bake(BakePlan plan, const ProgressCallback& progress = [](float) {});

}  // namespace mote
