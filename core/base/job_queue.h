#pragma once

#include <functional>
#include <memory>

#include "core/base/stop_token.h"
#include "core/base/workers.h"

// The one place that starts threads. They are kept for the next work, and there is always one for a Job, so a long job
// never holds up a short one.
namespace mote {

// The processor's threads, and at least 1.
int processorThreads();

// From now on, a thread of the queue calls this before any work. Null for nothing.
void prepareJobThreadsWith(void (*prepare)());

// Their loops allocate nothing, and throw what the work threw. While one loop has them, any other runs in place.
Workers sharedWorkers(int threads = processorThreads());

// Work on another thread, started and collected by its owner's.
class Job {
public:
    explicit Job(std::function<void(StopToken)> work);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    // Stops it, and waits for it.
    ~Job();

    void stop();
    bool isStopped() const;
    bool isDone() const;
    // Waits for it, and throws what it threw.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mote
