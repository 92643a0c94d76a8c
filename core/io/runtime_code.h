#pragma once

#include "core/io/save_plan.h"

namespace mote {

// The lines of game code that play an export for Mote's runtime. Empty if it needs none.
std::string runtimeCode(const SavePlan& plan);

}  // namespace mote
