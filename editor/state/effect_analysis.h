#pragma once

#include "core/analysis/cost.h"
#include "core/base/latest_job.h"
#include "core/check/checker.h"

namespace mote {

// An open effect's cost and problems. They are worked out on other threads, so they lag an edit.
class EffectAnalysis {
public:
    struct CostRequest {
        Effect effect{};
        int frames = 0;
        float fps = 0;

        bool operator==(const CostRequest&) const = default;
    };

    struct CheckRequest {
        Effect effect{};
        CheckContext context{};
        std::optional<Target> other{};

        bool operator==(const CheckRequest&) const = default;
    };

    // Call each once a frame. It collects any result, and starts again if the request is new.
    void measure(CostRequest request);
    void check(CheckRequest request);
    // The next check() starts again, whatever it is asked.
    void forgetCheck() { checked_ = {}; }
    bool isBusy() const { return measuring_.isBusy() || checking_.isBusy(); }

    const Cost& cost() const { return cost_; }
    // In the effect's target, the worst first.
    const Problems& problems() const { return found_.own; }
    // The warnings and errors that only the other engine has.
    const Problems& problemsBeside() const { return found_.beside; }

private:
    struct Found {
        Problems own{};
        Problems beside{};
    };

    static Found findProblems(const CheckRequest& request, StopToken stop);

    CostRequest measured_;
    LatestJob<Cost> measuring_;
    Cost cost_;
    CheckRequest checked_;
    LatestJob<Found> checking_;
    Found found_;
};

}  // namespace mote
