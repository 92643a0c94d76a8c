#include <atomic>
#include <csignal>

#include "core/platform/platform.h"

namespace mote::platform {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
}

bool wasInterrupted() { return interrupted; }

}  // namespace mote::platform
