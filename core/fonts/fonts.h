#pragma once

#include <string_view>
#include "core/platform/desktop.h"

// The bytes of font files, which live as long as the program.
namespace mote::fonts {

std::string_view regular();
std::string_view bold();
std::string_view code();
std::string_view icons();
// Too large to compile in, so it is the system's. It has no bytes if that has none that Mote can draw.
const platform::SystemFont& chinese();

}  // namespace mote::fonts
