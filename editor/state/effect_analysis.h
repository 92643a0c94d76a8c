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
        int frames = 0;  // at least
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
    void measure(CostRequest request) { cost_.follow(std::move(request)); }
    void measureSaved(CostRequest request) { savedCost_.follow(std::move(request)); }
    void check(CheckRequest request);
    // The next check() starts again, whatever it is asked.
    void forgetCheck() { checked_ = {}; }
    bool isBusy() const { return cost_.job.isBusy() || savedCost_.job.isBusy() || checking_.isBusy(); }

    const Cost& cost() const { return cost_.found; }
    // It has no layers while the effect is as it was opened or saved.
    const Cost& savedCost() const { return savedCost_.found; }
    // In the effect's target, the worst first.
    const Problems& problems() const { return found_.own; }
    // The warnings and errors that only the other engine has.
    const Problems& problemsBeside() const { return found_.beside; }

private:
    struct Measuring {
        void follow(CostRequest request);

        CostRequest asked{};
        LatestJob<Cost> job{};
        Cost found{};
    };

    struct Found {
        Problems own{};
        Problems beside{};
    };

    static Found findProblems(const CheckRequest& request, StopToken stop);

    Measuring cost_;
    Measuring savedCost_;
    CheckRequest checked_;
    LatestJob<Found> checking_;
    Found found_;
};

}  // namespace mote
