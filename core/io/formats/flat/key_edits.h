#pragma once

#include "core/io/formats/flat/flat_layer.h"

// An imported layer, as the keys of its file.
namespace mote {

// Only the values that differ from what the source reads as.
Changes changesSince(const Source& source, const Layer& layer, Losses& losses);

// Throws Error if a guessed encoding keeps the changes from being written.
std::string changedText(const Source& source, const Changes& changes);

// As a save would write them, but for a new texture. Empty if the layer has no source.
Scalars keysOf(const Layer& layer);

// With a source that has these changes, and the values that they give. A layer with no source is returned as it is.
Layer withKeys(Layer layer, const Changes& changes);

}  // namespace mote
