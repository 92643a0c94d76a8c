#pragma once

#include <atomic>

namespace mote {

// Lets long work see that its result is no longer wanted. A default one is never stopped.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    bool isStopped() const { return flag_ != nullptr && flag_->load(std::memory_order_relaxed); }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

}  // namespace mote
