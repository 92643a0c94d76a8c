#pragma once

#include "core/model/effect.h"

namespace mote {

// A .motefx has no preview paths, so the review page moves it as a game would. That moves all its layers alike.
struct PagePart {
    Effect effect;  // with the other parts' layers hidden
    EmitterPath path;
    float stepRate = 0;  // of the layers that have the path; 0 for the usual
};

// Back to front, and at least one: a part for each run of visible layers that go the same way.
std::vector<PagePart> pagePartsOf(const Effect& effect);

}  // namespace mote
