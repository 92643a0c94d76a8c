#pragma once

#include "editor/ui/bake_job.h"
#include "editor/ui/dialog_parts.h"

namespace mote {

// Bakes whenever a setting changes, and plays the baked frames themselves.
class FlipbookDialog {
public:
    Outcome draw(Editor& editor, Pictures& pictures, FlipbookRequest& request);

    // Stops the work. The settings stay, for the next time.
    void close() { job_.reset(); }

    bool isOpen() const { return job_.has_value(); }

    bool isBusy() const { return job_ && job_->isBusy(); }

private:
    void outputRow(const Editor& editor, FlipbookRequest& request);
    void pathRow(Editor& editor, FlipbookRequest& request);
    void settingsRows(const Effect& effect, const BakeJob& job);
    void preview(const Effect& effect, Pictures& pictures, const BakeJob& job);

    BakeSettings settings_;
    BakeSettings chosen_;  // by the last bake
    std::optional<BakeJob> job_;
    int ground_ = 0;  // what the preview is drawn on
    float time_ = 0;
};

}  // namespace mote
