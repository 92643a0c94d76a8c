#pragma once

#include <string>

namespace mote {

// Opens the editor on a file or a preset (on the default preset, if `effect` is empty) and returns when it is closed.
// Throws Error if it cannot start.
void runEditor(const std::string& effect);

}  // namespace mote
