#include "core/base/job_queue.h"

#include <thread>

#include "core/base/latest_job.h"
#include "tests/support/check.h"

using namespace mote;
using namespace mote::test;

namespace {

void waitUntilStopped(StopToken stop) {
    while (!stop.isStopped()) std::this_thread::yield();
}

template <class Result>
Result resultOf(LatestJob<Result>& job) {
    for (;; std::this_thread::yield()) {
        if (const std::optional<Result> result = job.take()) return *result;
    }
}

}  // namespace

TEST_CASE("a loop visits each index once, also within another loop") {
    std::vector<int> visits(std::size_t{40} * 50);
    sharedWorkers(4).forEach(40, [&](std::size_t row) {
        sharedWorkers(4).forEach(50, [&](std::size_t column) { ++visits[row * 50 + column]; });
    });
    CHECK(visits == std::vector<int>(visits.size(), 1));
}

TEST_CASE("a loop throws what its work threw, and the next one still has its threads") {
    const auto fail = [](std::size_t index) {
        if (index == 7) throw Error("seven");
    };
    CHECK(errorOf([&] { sharedWorkers(3).forEach(20, fail); }) == "seven");
    std::atomic<int> arrived = 0;
    sharedWorkers(3).forEach(3, [&](std::size_t) {
        for (++arrived; arrived < 3;) std::this_thread::yield();
    });
    CHECK(arrived == 3);
}

TEST_CASE("more endless jobs than processors hold up no other, and end with their owners") {
    std::vector<std::unique_ptr<Job>> endless;
    for (int i = 0; i <= processorThreads(); ++i) endless.push_back(std::make_unique<Job>(waitUntilStopped));
    bool ran = false;
    Job([&](StopToken) { ran = true; }).finish();
    CHECK(ran);
    CHECK_FALSE(endless[0]->isDone());
}

TEST_CASE("only the latest request gives a result, or a failure") {
    LatestJob<int> job;
    job.request([](StopToken stop) -> int {
        waitUntilStopped(stop);
        throw Cancelled();
    });
    job.request([](StopToken) { return 2; });
    job.request([](StopToken) { return 3; });
    CHECK(resultOf(job) == 3);
    CHECK_FALSE(job.isBusy());
    job.request([](StopToken) -> int { throw Error("it failed"); });
    CHECK(errorOf([&] { resultOf(job); }) == "it failed");
}

TEST_CASE("a job's thread is prepared before its work, and the owner's is not") {
    static thread_local bool isPrepared = false;
    prepareJobThreadsWith([] { isPrepared = true; });
    bool wasPrepared = false;
    Job([&](StopToken /*stop*/) { wasPrepared = isPrepared; }).finish();
    prepareJobThreadsWith(nullptr);
    CHECK(wasPrepared);
    CHECK_FALSE(isPrepared);
}
