#include "app/cli/command_line.h"
#include "core/platform/platform.h"
#include "core/sim/columns.h"

int main(int argc, char** argv) {
    mote::platform::prepareProcess();
    mote::useColumnAllocator(mote::platform::allocateZeroed);
    return mote::cli::run(argc, argv);
}
