#pragma once

#include <string>

namespace mote {

// Opens the editor on a file, a folder or a preset (or on what was open last), and returns when it is closed.
// Throws Error if it cannot start.
void runEditor(const std::string& effect);

}  // namespace mote
