#pragma once

#include "core/base/color.h"

namespace mote {

// Each particle gets base + variance * r, with r uniform in [-1, 1).
struct Varied {
    float base = 0;
    float variance = 0;

    bool operator==(const Varied&) const = default;
};

inline void scale(Varied& value, float factor) { value = {value.base * factor, value.variance * factor}; }

struct VariedColor {
    Color base{1, 1, 1, 1};
    Color variance{};

    bool operator==(const VariedColor&) const = default;
};

}  // namespace mote
