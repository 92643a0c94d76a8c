#pragma once

#include "core/model/effect.h"

namespace mote {

// Seconds from the start of the effect. The last two are infinite for an endless layer.
struct Timing {
    float start = 0;
    float lastBirth = 0;
    float end = 0;  // no particle lives longer
};

// A sub-emitter's layer may emit for as long as its parent has particles.
Timing timingOf(const Layer& layer, const Effect& effect);
// Until the last particle of the last visible layer; infinite if there is none.
float lengthOf(const Effect& effect);

}  // namespace mote
