#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mote::test {

// Feeds any bytes to one of the readers that ./dev fuzz lists. Returns whether they opened.
// Throws std::logic_error if something that must hold for every input does not.
bool exercise(std::string_view reader, const std::string& bytes);

// The runtime's loader, with the checksum put right. What loads is played.
bool exerciseMotefx(const std::string& bytes);
// Each preset, with no atlas.
std::vector<std::string> motefxSamples();

}  // namespace mote::test
