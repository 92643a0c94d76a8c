#pragma once

#include "core/io/formats.h"
#include "core/io/text/scalar.h"

namespace mote {

// The changes that make the flat file at `path` refer to the layer's texture. Adds any file that must lie beside it to
// the plan. `source` is what the flat file is made from; null if it is written afresh.
Changes planTexture(const Layer& layer, const Source* source, const Path& path, const Format& format, SaveStyle style,
                    SavePlan& plan);

// Its image as a file of its own, in the format that it came in. Throws Error if it has none.
Texture asFileTexture(const Texture& texture);
// Throws Error if it has no image.
Texture asEmbeddedTexture(const Texture& texture);

}  // namespace mote
