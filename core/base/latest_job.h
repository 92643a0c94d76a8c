#pragma once

#include <optional>
#include <utility>

#include "core/base/job_queue.h"

namespace mote {

// Runs one job at a time. A new request stops the one that is running, and replaces any that is waiting.
template <class Result>
class LatestJob {
public:
    using Work = std::function<Result(StopToken)>;

    void request(Work work) {
        cancel();
        waiting_ = std::move(work);
        if (!running_) start();
    }

    void cancel() {
        if (running_) running_->stop();
        waiting_ = nullptr;
    }

    // The result of the last request, once. Throws what the job threw. Call it every frame.
    std::optional<Result> take() {
        if (!running_ || !running_->isDone()) return {};
        const std::unique_ptr<Job> done = std::move(running_);
        std::optional<Result> result = std::exchange(result_, std::nullopt);
        if (!done->isStopped()) {
            done->finish();
            return result;
        }
        if (waiting_) start();
        return {};
    }

    bool isBusy() const { return waiting_ || (running_ && !running_->isStopped()); }

private:
    void start() {
        running_ = std::make_unique<Job>(
            [this, work = std::exchange(waiting_, nullptr)](StopToken stop) { result_ = work(stop); });
    }

    Work waiting_;
    std::optional<Result> result_;
    std::unique_ptr<Job> running_;  // after the result, which it writes
};

}  // namespace mote
