#include "core/model/timing.h"

namespace mote {

Timing timingOf(const Layer& layer, const Effect& effect, EmissionTime emissionTime) {
    const float life = layer.particles.longestLife();
    if (const Layer* parent = parentOf(effect, layer)) {
        const Timing trigger = timingOf(*parent, effect, emissionTime);
        return {trigger.start, trigger.end, trigger.end + life};
    }
    const float lastBirth = layer.delay + emissionTime(layer);
    return {layer.delay, lastBirth, lastBirth + life};
}

float lengthOf(const Effect& effect, EmissionTime emissionTime) {
    float length = 0;
    for (const Layer& layer : effect.layers)
        length = std::max(length, layer.visible ? timingOf(layer, effect, emissionTime).end : 0);
    return length;
}

}  // namespace mote
