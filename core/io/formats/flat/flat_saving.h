#pragma once

#include "core/io/formats/flat/flat_format.h"

namespace mote {

// For Format::planSave. Several layers become one file each, and a manifest.
SavePlan planFlatFiles(const Effect& effect, const Path& path, SaveStyle style, const Format& format);

}  // namespace mote
