#pragma once

#include "core/model/property.h"

namespace mote {

// A bar for each gradient. Drag a stop, click the bar to add one, right-click one to remove it.
void gradientEditor(const Property& property, Gradients& gradients, std::vector<Gradient>& saved, float width);

}  // namespace mote
