#pragma once

#include <string>
#include <string_view>

namespace mote::test {

// Feeds any bytes to one reader: plist, binary-plist, pex, solar2d, mote-json, sprite-sheet or texture. Returns whether
// they opened. Throws std::logic_error if something that must hold for every input does not.
bool exercise(std::string_view reader, const std::string& bytes);

}  // namespace mote::test
