#pragma once

#include <cstdio>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/platform/platform.h"

namespace mote::cli {

// Shows progress on a terminal, and ends the work on Ctrl+C.
class ProgressLine {
public:
    ProgressLine() { platform::catchInterrupts(); }

    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    ~ProgressLine() { show(""); }

    ProgressCallback stage(const char* name) {
        return [this, name](float share) {
            if (platform::wasInterrupted()) throw Cancelled();
            show(fmt::format("{} {:3.0f}%", name, share * 100));
        };
    }

private:
    void show(const std::string& line) {
        if (platform::isTerminal(stderr) && std::exchange(shown_, line) != line)
            std::fprintf(stderr, "\r%-20s\r", line.c_str());
    }

    std::string shown_;
};

}  // namespace mote::cli
