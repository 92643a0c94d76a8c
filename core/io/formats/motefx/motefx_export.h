#pragma once

#include "core/io/formats.h"

namespace mote {

// The bytes of a .motefx, with all its variants and quality levels; and its atlas, as a PNG. Throws Error, as for a
// missing texture.
std::string motefxOf(const Effect& effect, Losses& losses, std::string* atlas = nullptr);

// A file of the web runtime, which an export carries. Throws Error in a build that has none.
std::string_view webFile(std::string_view name);

}  // namespace mote
