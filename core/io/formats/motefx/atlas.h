#pragma once

#include "core/io/save_plan.h"
#include "core/motefx/compiled_effect.h"

namespace mote {

// Puts the textures of all layers and variants in one image, and points the skins at it. Normal and Additive layers
// get one blend, so that they can share a draw call. Textures that had to be shrunk to fit are listed.
void packAtlas(CompiledEffect& effect, Losses& losses);

}  // namespace mote
