#pragma once

#include <cstddef>

namespace mote {

// The processor's threads, and at least 1.
int allThreads();

// Calls job(context, i) for each i below `count`, on up to `threads` threads, and returns when all are done. The
// threads are shared and kept, so a call allocates nothing; while another caller has them, the work is done in place.
// Throws what a job threw.
void runJobs(std::size_t count, int threads, void (*job)(const void* context, std::size_t index), const void* context);

template <class Job>
void inParallel(std::size_t count, int threads, const Job& job) {
    runJobs(
        count, threads, [](const void* context, std::size_t index) { (*static_cast<const Job*>(context))(index); },
        &job);
}

}  // namespace mote
