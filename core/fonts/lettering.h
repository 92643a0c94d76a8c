#pragma once

#include <string_view>

#include "core/base/color.h"
#include "core/image/image.h"
#include "core/platform/desktop.h"

namespace mote {

// False also for bytes that are no font, and for outlines of a kind that Mote cannot read.
bool canDraw(const platform::SystemFont& font, char32_t character);

// One line of white letters on a clear ground, cut to fit. `font` is the bytes of a font file. Others stand in for
// letters that it lacks. Throws Error.
Image imageOfText(std::string_view text, std::string_view font);

// Writes one line onto the image. `box` gives its left end, its height and how far it may run, in pixels from the top
// left. A longer line ends in an ellipsis.
void drawLine(Image& image, std::string_view text, const Rect& box, const Color& color);

}  // namespace mote
