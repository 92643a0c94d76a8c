#include <atomic>
#include <csignal>

#include "core/platform/platform.h"

namespace mote::platform {
namespace {

std::atomic<bool> interrupted = false;

void noteInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, noteInterrupt);  // Windows forgets it
}

}  // namespace

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, noteInterrupt);
}

bool wasInterrupted() { return interrupted; }

}  // namespace mote::platform
