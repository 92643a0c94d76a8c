#pragma once

#include <span>

#include "core/model/effect.h"

namespace mote {

struct AxesInfo {
    Axes axes;
    std::string_view id;
    std::string_view label;
};

std::span<const AxesInfo> axesConventions();
const AxesInfo& infoOf(Axes axes);

// Between a plist's signs and those of `axes`, either way.
void convertAxes(ParticleDescription& p, Axes axes);

// An imported layer, as if its file had been read with these axes.
Layer withAxes(Layer layer, Axes axes);

}  // namespace mote
