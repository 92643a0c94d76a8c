#pragma once

#include "core/base/color.h"

namespace mote {

// Each returns whether the colour changed, and changes only the channels that the artist moved.

// A swatch that opens a picker.
bool colorSwatch(std::string_view id, Color& color, bool withAlpha, float width);
// Swatch and hex code, on one row.
bool opaqueColorField(std::string_view id, Color& color, float width);
// The same, and the opacity.
bool colorField(std::string_view id, Color& color, float width);
// The same, and the variance.
bool variedColorField(std::string_view id, VariedColor& color, float width);

}  // namespace mote
