#pragma once

#include "core/io/formats/creator/asset_files.h"

namespace mote {

// Adds the scripts of the MoteEffect component, in place of those that the prefab's project has, wherever it keeps
// them. Returns the name by which a prefab knows the component's class. Throws Error if another's script is in the way.
std::string addRuntimeScripts(const Path& prefab, AssetFiles& assets, std::vector<std::string>& notes);

// That name, for the component in a script with this uuid.
std::string classIdOf(std::string_view scriptUuid);

}  // namespace mote
