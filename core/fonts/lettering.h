#pragma once

#include <string_view>

#include "core/base/color.h"
#include "core/image/image.h"
#include "core/platform/desktop.h"

namespace mote {

// False also for bytes that are no font, and for outlines of a kind that Mote cannot read.
bool canDraw(const platform::SystemFont& font, char32_t character);

// Writes one line onto the image. `box` gives its left end, its height and how far it may run, in pixels from the top
// left. A longer line ends in an ellipsis.
void drawLine(Image& image, std::string_view text, const Rect& box, const Color& color);

}  // namespace mote
