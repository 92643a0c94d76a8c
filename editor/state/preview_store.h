#pragma once

#include "core/model/effect.h"
#include "core/platform/path.h"

namespace mote {

// For files whose format has no place for them, keeps the background, the scene and the preview properties.
class PreviewStore {
public:
    explicit PreviewStore(Path folder) : folder_(std::move(folder)) {}

    // Throws FileError.
    void remember(const Path& file, const Effect& effect) const;
    Effect restore(const Path& file, Effect effect) const;

private:
    Path placeFor(const Path& file) const;

    Path folder_;
};

}  // namespace mote
