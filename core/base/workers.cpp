#include "core/base/workers.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace mote {
namespace {

struct Jobs {
    std::size_t count;
    void (*run)(const void*, std::size_t);
    const void* context;
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed{};
    std::exception_ptr failure{};

    void work() {
        try {
            for (std::size_t index = next++; index < count; index = next++) run(context, index);
        } catch (...) {
            if (!failed.test_and_set()) failure = std::current_exception();
        }
    }
};

class Pool {
public:
    // False, with nothing done, if it is in use.
    bool tryRun(Jobs& jobs, std::size_t helpers) {
        std::unique_lock lock(mutex_);
        if (jobs_ != nullptr) return false;
        while (threads_.size() < helpers) threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
        jobs_ = &jobs;
        wanted_ = helpers;
        lock.unlock();
        for (std::size_t i = 0; i < helpers; ++i) offered_.notify_one();
        jobs.work();
        lock.lock();
        wanted_ = 0;
        finished_.wait(lock, [this] { return working_ == 0; });
        jobs_ = nullptr;
        return true;
    }

private:
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (offered_.wait(lock, stop, [this] { return wanted_ > 0; })) {
            --wanted_;
            ++working_;
            Jobs& jobs = *jobs_;
            lock.unlock();
            jobs.work();
            lock.lock();
            if (--working_ == 0) finished_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any offered_;
    std::condition_variable finished_;
    Jobs* jobs_ = nullptr;
    std::size_t wanted_ = 0;
    std::size_t working_ = 0;
    std::vector<std::jthread> threads_;  // last, so that they stop first
};

}  // namespace

int allThreads() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

void runJobs(std::size_t count, int threads, void (*job)(const void*, std::size_t), const void* context) {
    static Pool pool;
    Jobs jobs{count, job, context};
    const std::size_t hands = std::min(count, static_cast<std::size_t>(std::max(1, threads)));
    if (hands <= 1 || !pool.tryRun(jobs, hands - 1)) jobs.work();
    if (jobs.failure) std::rethrow_exception(jobs.failure);
}

}  // namespace mote
