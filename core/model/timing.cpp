#include "core/model/timing.h"

#include <map>
#include "core/model/direction/groups.h"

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

Timing timingGiven(const Effect& effect, const Parents& parents, const Layer& layer, EmissionTime emissionTime) {
    const float life = layer.particles.longestLife();
    if (const auto parent = parents.find(layer.id); parent != parents.end()) {
        const Timing trigger = timingGiven(effect, parents, *parent->second, emissionTime);
        return {trigger.start, trigger.end, trigger.end + life};
    }
    const float start = startOf(layer, effect);
    const float lastBirth = start + emissionTime(layer);
    return {start, lastBirth, lastBirth + life};
}

}  // namespace

Timing timingOf(const Layer& layer, const Effect& effect, EmissionTime emissionTime) {
    const Parents parents = parentsIn(effect);
    if (!layer.isGroup) return timingGiven(effect, parents, layer, emissionTime);
    std::optional<Timing> all;
    for (const Layer& member : effect.layers) {
        if (!isWithin(member, layer.id, effect)) continue;
        const Timing one = timingGiven(effect, parents, member, emissionTime);
        all = all ? Timing{std::min(all->start, one.start), std::max(all->lastBirth, one.lastBirth),
                           std::max(all->end, one.end)}
                  : one;
    }
    return all.value_or(Timing());
}

float lengthOf(const Effect& effect, EmissionTime emissionTime) {
    const Parents parents = parentsIn(effect);
    float length = 0;
    for (const Layer& layer : effect.layers)
        length = std::max(length, layer.visible ? timingGiven(effect, parents, layer, emissionTime).end : 0);
    return length;
}

}  // namespace mote
