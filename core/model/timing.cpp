#include "core/model/timing.h"

#include <map>

namespace mote {
namespace {

using Parents = std::map<int, const Layer*>;  // by the id of the layer that each triggers

Parents parentsIn(const Effect& effect) {
    Parents parents;
    for (const Layer& layer : effect.layers) {
        for (const SubEmitter& row : layer.particles.extensions.subEmitters) parents.emplace(row.layer, &layer);
    }
    return parents;
}

Timing timingGiven(const Parents& parents, const Layer& layer, EmissionTime emissionTime) {
    const float life = layer.particles.longestLife();
    if (const auto parent = parents.find(layer.id); parent != parents.end()) {
        const Timing trigger = timingGiven(parents, *parent->second, emissionTime);
        return {trigger.start, trigger.end, trigger.end + life};
    }
    const float lastBirth = layer.delay + emissionTime(layer);
    return {layer.delay, lastBirth, lastBirth + life};
}

}  // namespace

Timing timingOf(const Layer& layer, const Effect& effect, EmissionTime emissionTime) {
    return timingGiven(parentsIn(effect), layer, emissionTime);
}

float lengthOf(const Effect& effect, EmissionTime emissionTime) {
    const Parents parents = parentsIn(effect);
    float length = 0;
    for (const Layer& layer : effect.layers)
        length = std::max(length, layer.visible ? timingGiven(parents, layer, emissionTime).end : 0);
    return length;
}

}  // namespace mote
