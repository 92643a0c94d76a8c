#pragma once

#include "core/model/effect.h"

namespace mote {

// For how long an endless effect is shown and measured, unless it needs longer.
constexpr float kEndlessSeconds = 10;

// Seconds from the start of the effect. The last two are infinite for an endless layer.
struct Timing {
    float start = 0;
    float lastBirth = 0;
    float end = 0;  // no particle lives longer
};

// Seconds for which a layer that nothing triggers emits. A caller may assume another time than the true one.
using EmissionTime = float (*)(const Layer&);

inline float trueEmissionTime(const Layer& layer) { return layer.particles.emissionTime(); }

// A sub-emitter's layer may emit for as long as its parent has particles. A group's spans its layers'.
Timing timingOf(const Layer& layer, const Effect& effect, EmissionTime emissionTime = trueEmissionTime);

// Until the last particle of the last visible layer; infinite if there is none. Each phase counts once.
float lengthOf(const Effect& effect, EmissionTime emissionTime = trueEmissionTime);

inline bool isEndless(const Effect& effect) { return std::isinf(lengthOf(effect)); }

}  // namespace mote
