#pragma once

#include <optional>
#include <span>

#include "core/base/geometry.h"

namespace mote {

// A particle, or several that it stands for.
struct Sample {
    Vec2 center;
    float size;
    float area;  // pt², less where it is faint
};

// The fullest part of `whole`, if the samples are too few and too small to be made out in a thumbnail of it all.
std::optional<Rect> closeUpOf(std::span<const Sample> samples, const Rect& whole);

}  // namespace mote
