#pragma once

#include "core/bake/baker.h"
#include "core/bake/flipbook_files.h"
#include "core/base/latest_job.h"

namespace mote {

// Bakes while the window goes on. Measuring and encoding run on other threads; drawing needs the window's own.
class BakeJob {
public:
    // Starts again if anything is new. A new path alone keeps the frames.
    void want(const Effect& effect, const BakeSettings& settings, const Path& path);

    // Call once a frame.
    void advance();

    bool isBusy() const { return problem_.empty() && !files_; }

    float share() const;

    // These are empty until they are ready.
    const Shared<Flipbook>& flipbook() const { return flipbook_; }

    const std::optional<BakedFiles>& files() const { return files_; }

    const std::string& problem() const { return problem_; }

private:
    void encode();
    ProgressCallback progressUntil(StopToken stop);

    Effect effect_;
    std::optional<BakeSettings> settings_;
    Path path_;
    std::atomic<float> stageShare_ = 0;  // before the jobs, which write it
    LatestJob<BakePlan> planning_;
    std::optional<Baker> baker_;
    Shared<Flipbook> flipbook_;
    LatestJob<BakedFiles> encoding_;
    std::optional<BakedFiles> files_;
    std::string problem_;
};

}  // namespace mote
