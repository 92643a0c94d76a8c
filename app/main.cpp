#include "app/cli/command_line.h"
#include "core/base/heap.h"
#include "core/platform/platform.h"

int main(int argc, char** argv) {
    mote::platform::prepareProcess();
    mote::heap.allocate = mote::platform::allocateZeroed;
    return mote::cli::run(argc, argv);
}
