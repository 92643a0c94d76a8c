#pragma once

#include "core/platform/platform.h"

namespace mote {

// A locked file that stands for a running editor. One that is left unlocked tells of an editor that did not close
// properly.
class RunMarker {
public:
    explicit RunMarker(const Path& folder);

    bool lastRunFailed() const { return lastRunFailed_; }
    // Call it on closing properly.
    void remove();

private:
    Path path_;
    platform::File lock_;
    bool lastRunFailed_ = false;
};

}  // namespace mote
