#pragma once

#include <string>
#include <vector>

#include "tests/support/files.h"

namespace mote::test {

struct Finished {
    int status;  // -1 if a signal ended it
    std::string out;
    std::string err;
};

// A child process, which is killed if it is still running at the end.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool hasEnded();
    Finished wait();
    void kill();
    void signal(int number) const;

private:
    Scratch output_;
    int id_ = 0;
    std::optional<int> status_;
};

// Runs the built program with no display, from `folder`.
Finished runMote(const Scratch& folder, std::vector<std::string> arguments,
                 const std::vector<std::string>& environment = {});

}  // namespace mote::test
