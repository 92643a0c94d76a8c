#pragma once

#include "core/io/formats.h"
#include "core/io/input_file.h"

namespace mote {

// For Format::read: a layer for each 2D emitter of a prefab or a scene.
Effect readCreatorScene(InputFile& file, const Format& format);

}  // namespace mote
