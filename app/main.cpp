#include "app/cli/command_line.h"
#include "core/platform/platform.h"

int main(int argc, char** argv) {
    mote::platform::prepareProcess();
    return mote::cli::run(argc, argv);
}
