#pragma once

#include "core/io/formats.h"

namespace mote {

extern const Format kMotefxFormat;

// The bytes of a .motefx, with all its variants. Throws Error, as for a missing texture.
std::string motefxOf(const Effect& effect, Losses& losses);

}  // namespace mote
