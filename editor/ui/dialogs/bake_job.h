#pragma once

#include "core/bake/baker.h"
#include "core/bake/flipbook_files.h"
#include "core/base/latest_job.h"
#include "core/gl/context.h"

namespace mote {

// Bakes on other threads, while the window goes on.
class BakeJob {
public:
    // Starts again if anything is new. A new path alone keeps the frames.
    void want(const Effect& effect, const BakeSettings& settings, const Path& path);

    // Forgets everything, and does not wait for the work to stop.
    void cancel();

    // Call once a frame.
    void advance();

    bool isWanted() const { return settings_.has_value(); }
    bool isBusy() const { return isWanted() && problem_.empty() && !files_; }

    float share() const { return share_; }

    // These are empty until they are ready.
    const Shared<Flipbook>& flipbook() const { return flipbook_; }

    const std::optional<BakedFiles>& files() const { return files_; }

    const std::string& problem() const { return problem_; }

private:
    void encode();
    ProgressCallback progressUntil(StopToken stop, float from, float to);

    Effect effect_;
    std::optional<BakeSettings> settings_;
    Path path_;
    // Before the jobs, which use them.
    std::atomic<float> share_ = 0;
    std::optional<SpareContext> context_;
    LatestJob<Flipbook> baking_;
    Shared<Flipbook> flipbook_;
    LatestJob<BakedFiles> encoding_;
    std::optional<BakedFiles> files_;
    std::string problem_;
};

}  // namespace mote
