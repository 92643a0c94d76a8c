#pragma once

#include "core/model/effect.h"
#include "core/motefx/compiled_effect.h"

namespace mote {

// The effect and its variants, at each quality level. There is no atlas: each layer's skin takes the whole of its own
// texture.
CompiledEffect compileForGame(const Effect& effect);

// That texture, as a game uploads it.
Image uploadOf(const LayerProgram& layer);

}  // namespace mote
