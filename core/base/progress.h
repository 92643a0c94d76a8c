#pragma once

#include <functional>

namespace mote {

// Long work calls this now and then, with the share that is done. It may throw Cancelled.
using ProgressCallback = std::function<void(float)>;

// For the part of some work that runs from one share to another.
inline ProgressCallback partOf(const ProgressCallback& whole, float from, float to) {
    return [whole, from, to](float share) { whole(from + (to - from) * share); };
}

}  // namespace mote
