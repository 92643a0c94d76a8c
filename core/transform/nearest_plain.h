#pragma once

#include "core/model/effect.h"

namespace mote {

// The layer with no extensions, and the plain values that come nearest to it. Property::inPlist says, for each
// feature, what becomes of it. A plain layer is returned as it is.
Layer nearestPlain(Layer layer);

// The layer takes over the group's place, delay, turn, scale and opacity, as they stand.
void takeOutOfGroup(Layer& layer, const Layer& group, const Effect& effect);
Effect ungrouped(Effect effect);

// As an engine would play its export: without the layers that others trigger.
Effect nearestPlain(const Effect& effect);

}  // namespace mote
