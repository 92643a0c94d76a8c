#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <utility>

// Work on other threads. All of it is started and collected by the editor's own thread, and stopped on destruction.
namespace mote {

using Action = std::function<void()>;

// Runs one job at a time. A new request stops the one that is running, and replaces any that is waiting.
template <class Result>
class Latest {
public:
    using Job = std::function<Result(const std::stop_token&)>;

    Latest() = default;
    Latest(const Latest&) = delete;
    Latest& operator=(const Latest&) = delete;
    ~Latest() { cancel(); }

    void request(Job job) {
        cancel();
        waiting_ = std::move(job);
        if (!running_.valid()) start();
    }
    void cancel() {
        stop_.request_stop();
        waiting_ = nullptr;
    }
    // The result of the last request, once. Throws what the job threw. Call it every frame.
    std::optional<Result> take() {
        if (!running_.valid() || running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
        std::future<Result> done = std::move(running_);
        if (!stop_.stop_requested()) return done.get();
        if (waiting_) start();
        return {};
    }
    bool isBusy() const { return waiting_ || (running_.valid() && !stop_.stop_requested()); }

private:
    void start() {
        stop_ = {};
        running_ = std::async(std::launch::async, std::exchange(waiting_, nullptr), stop_.get_token());
    }

    std::stop_source stop_;
    Job waiting_;
    std::future<Result> running_;
};

// A long job that the artist waits for. It returns what the editor's thread should do next.
struct Task {
    std::atomic<float> progress = 0;      // from 0 to 1
    std::atomic<bool> cancelled = false;  // the job should wind up, and still say what it has done
    Latest<Action> job;                   // after the two that it uses
};

}  // namespace mote
