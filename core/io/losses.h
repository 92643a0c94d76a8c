#pragma once

#include <functional>
#include "core/io/save_plan.h"
#include "core/model/property.h"

namespace mote {

// The features and the properties of a layer that a file of plain values has no place for. It has those of a plist, and
// those for which `holds` is true.
void listUnheld(const Layer& layer, SaveStyle style, const std::function<bool(const Property&)>& holds, Losses& losses);
// What a format that holds no direction makes of it.
void listDirection(const Effect& effect, Losses& losses);
// What else it has no place for of the effect as a whole. It also drops repeats.
void listUnheld(const Effect& effect, SaveStyle style, Losses& losses);

// Whether the layer gets an emitter of its own. If not, that is listed.
bool isWrittenAsEmitter(const Layer& layer, const Effect& effect, bool evenIfHidden, Losses& losses);

// Says which layer those from `first` on are about.
void nameLayerIn(Losses& losses, std::size_t first, const Layer& layer);

}  // namespace mote
