#include "app/window/window.h"
#include "core/base/heap.h"
#include "core/platform/desktop.h"
#include "core/platform/platform.h"

// On Windows, the manifest makes the arguments UTF-8.
int main(int argc, char** argv) {
    mote::platform::prepareProcess();
    mote::heap.allocate = mote::platform::allocateZeroed;
    try {
        mote::runEditor(argc > 1 ? argv[1] : "");
        return 0;
    } catch (const std::exception& error) {
        mote::platform::showAlert(error.what());
        return 2;
    }
}
