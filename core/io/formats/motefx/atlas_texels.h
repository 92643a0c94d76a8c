#pragma once

#include "core/image/image.h"

namespace mote {

// With no half-clear texels, as pixel art is drawn.
Image withHardEdges(Image image, bool isPremultiplied);

// Its colours times its alpha, which a blend would otherwise multiply after filtering. Where doing that first would
// make a thin, sharp texture brighter, the result has three times the texels each way.
Image withAlphaMultiplied(const Image& image, bool wraps);

}  // namespace mote
