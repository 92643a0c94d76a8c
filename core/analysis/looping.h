#pragma once

#include <string>
#include <vector>

#include "core/model/effect.h"

namespace mote {

// An endless effect, made to repeat exactly. Play it with PlayOptions::loopSteps.
struct Loop {
    Effect effect;  // by Mote's rules, with every rate and period snapped to the loop's length
    int frames = 0;
    int firstFrame = 0;  // of the first loop
    int settling = 0;    // whole loops until it repeats
    std::vector<std::string> notes{};
    std::vector<std::string> warnings{};
};

// `length` is in seconds, or 0 for one that suits the effect. It is snapped to the longest period of a burst, a path,
// keys or a formula. Throws Error if the effect cannot loop.
Loop makeLoop(const Effect& effect, float fps, float length);
// One lap of the phase that waits for that trigger. Play it with PlayOptions::waitsForTriggers too.
Loop makePhaseLoop(const Effect& effect, float fps, std::string_view trigger);

}  // namespace mote
