#pragma once

#include "core/io/text/scalar.h"
#include "core/model/effect.h"
#include "core/model/finding.h"

namespace mote {

struct Misreading {
    Finding finding;
    Changes meant;  // what makes the file say what was meant; empty if that is not known
};

// Keys and numbers that are not read as their author probably meant. `layer` is what was read from `scalars`.
std::vector<Misreading> findMisreadings(const Scalars& scalars, const Layer& layer);

}  // namespace mote
