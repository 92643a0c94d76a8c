#pragma once

namespace mote::cli {

// Runs the command that the arguments name, or else the editor. Returns the exit status.
int run(int argc, char** argv);

}  // namespace mote::cli
