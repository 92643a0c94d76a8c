#pragma once

#include <functional>
#include "core/io/load.h"
#include "core/io/save_plan.h"

namespace mote {

// The extension of `path` gives the format. An export is for the effect's target, or if that does not load the format,
// for the first engine that does.
// Writes nothing; throws FileError if the save cannot be done.
SavePlan planSave(const Effect& effect, const Path& path, SaveStyle style);

// Adds the files of each variant, as NAME-VARIANT beside `path`, to a plan for the original.
void addVariants(SavePlan& plan, const Effect& effect, const Path& path,
                 const std::function<SavePlan(const Effect&, const Path&)>& planOne);

// Why writing the file again would lose some of it for good. Empty if it would not.
std::string obstacleToRewriting(const Findings& opening, const Format& format);

// The files that save `effect` where it was opened, in the format that it had. Throws FileError, also for an obstacle.
std::vector<OutputFile> planInPlace(const Effect& effect, const Path& path, const Loaded& opened);

// For an output that is no effect. Throws FileError if the file there is a particle file, or a texture of this effect.
void refuseToReplace(const Effect& effect, const Path& path);

}  // namespace mote
