#include "core/model/timing.h"

namespace mote {

Timing timingOf(const Layer& layer, const Effect& effect) {
    const float life = layer.particles.longestLife();
    if (const Layer* parent = parentOf(effect, layer)) {
        const Timing trigger = timingOf(*parent, effect);
        return {trigger.start, trigger.end, trigger.end + life};
    }
    const float lastBirth = layer.delay + layer.particles.emissionTime();
    return {layer.delay, lastBirth, lastBirth + life};
}

float lengthOf(const Effect& effect) {
    float length = 0;
    for (const Layer& layer : effect.layers) length = std::max(length, layer.visible ? timingOf(layer, effect).end : 0);
    return length;
}

}  // namespace mote
