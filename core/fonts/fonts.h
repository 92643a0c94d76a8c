#pragma once

#include <string_view>

// The bytes of font files, which live as long as the program.
namespace mote::fonts {

std::string_view regular();
std::string_view bold();
std::string_view icons();
// Too large to compile in, so it is read from the system. Empty if there is none.
std::string_view chinese();

}  // namespace mote::fonts
