#pragma once

#include <string_view>

#include "core/base/color.h"
#include "core/image/image.h"

namespace mote {

// Writes one line onto the image. `box` gives its left end, its height and how far it may run, in pixels from the top
// left. A longer line ends in an ellipsis.
void drawLine(Image& image, std::string_view text, const Rect& box, const Color& color);

}  // namespace mote
