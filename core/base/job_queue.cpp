#include "core/base/job_queue.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace mote {

// Something for one or more of the queue's threads to run.
class QueuedWork {
public:
    QueuedWork() = default;
    QueuedWork(const QueuedWork&) = delete;
    QueuedWork& operator=(const QueuedWork&) = delete;
    virtual ~QueuedWork() = default;

    void runCatching() {
        try {
            run();
        } catch (...) {
            if (!failed_.exchange(true)) failure_ = std::current_exception();
        }
    }

    // Once no thread runs it.
    void rethrow() const {
        if (failure_) std::rethrow_exception(failure_);
    }

    std::size_t unfinished = 0;  // runs that wait or are under way; the queue's mutex guards it

private:
    virtual void run() = 0;

    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
};

namespace {

std::atomic<void (*)()> prepareThread = nullptr;

class JobQueue {
public:
    static JobQueue& instance() {
        static JobQueue queue;
        return queue;
    }

    ~JobQueue() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        added_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    // To be run that many times, each on a thread of its own.
    void add(QueuedWork& work, std::size_t runs) {
        {
            const std::lock_guard lock(mutex_);
            while (threads_.size() < busy_ + waiting_.size() + runs) threads_.emplace_back([this] { serve(); });
            waiting_.insert(waiting_.end(), runs, &work);
            work.unfinished += runs;
        }
        for (std::size_t i = 0; i < runs; ++i) added_.notify_one();
    }

    // Takes back the runs that have not begun.
    void withdraw(QueuedWork& work) {
        const std::lock_guard lock(mutex_);
        work.unfinished -= std::erase(waiting_, &work);
    }

    bool isDone(const QueuedWork& work) {
        const std::lock_guard lock(mutex_);
        return work.unfinished == 0;
    }

    void waitFor(const QueuedWork& work) {
        std::unique_lock lock(mutex_);
        finished_.wait(lock, [&] { return work.unfinished == 0; });
    }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        for (;;) {
            added_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
            if (waiting_.empty()) return;
            QueuedWork& work = *waiting_.front();
            waiting_.erase(waiting_.begin());
            ++busy_;
            lock.unlock();
            if (void (*const prepare)() = prepareThread) prepare();
            work.runCatching();
            lock.lock();
            --busy_;
            if (--work.unfinished == 0) finished_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable added_;
    std::condition_variable finished_;
    std::vector<QueuedWork*> waiting_;
    std::vector<std::thread> threads_;
    std::size_t busy_ = 0;
    bool closing_ = false;
};

class ParallelLoop final : public QueuedWork {
public:
    ParallelLoop(std::size_t count, Workers::Body body, const void* context)
        : count_(count), body_(body), context_(context) {}

private:
    void run() override {
        for (std::size_t index = next_++; index < count_; index = next_++) body_(context_, index);
    }

    std::size_t count_;
    Workers::Body body_;
    const void* context_;
    std::atomic<std::size_t> next_ = 0;
};

void runLoop(std::size_t count, int threads, Workers::Body body, const void* context) {
    // Loops within loops would ask for more threads than there are processors.
    static std::mutex helpers;
    thread_local bool hasHelpers = false;
    std::unique_lock lock(helpers, std::defer_lock);
    ParallelLoop loop(count, body, context);
    if (hasHelpers || !lock.try_lock()) {
        loop.runCatching();
    } else {
        JobQueue& queue = JobQueue::instance();
        queue.add(loop, std::min(count, static_cast<std::size_t>(threads)) - 1);
        hasHelpers = true;
        loop.runCatching();
        hasHelpers = false;
        queue.withdraw(loop);
        queue.waitFor(loop);
    }
    loop.rethrow();
}

}  // namespace

int processorThreads() {
    static const auto kThreads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return kThreads;
}

void prepareJobThreadsWith(void (*prepare)()) { prepareThread = prepare; }

Workers sharedWorkers(int threads) { return {threads, runLoop}; }

struct Job::State final : QueuedWork {
    void run() override { work(StopToken(stopped)); }

    std::function<void(StopToken)> work;
    std::atomic<bool> stopped = false;
};

Job::Job(std::function<void(StopToken)> work) : state_(std::make_unique<State>()) {
    state_->work = std::move(work);
    JobQueue::instance().add(*state_, 1);
}

Job::~Job() {
    stop();
    JobQueue::instance().waitFor(*state_);
}

void Job::stop() { state_->stopped = true; }

bool Job::isStopped() const { return state_->stopped; }

bool Job::isDone() const { return JobQueue::instance().isDone(*state_); }

void Job::finish() {
    JobQueue::instance().waitFor(*state_);
    state_->rethrow();
}

}  // namespace mote
