#pragma once

#include "editor/ui/dialogs/bake_job.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/dialogs/flipbook_preview.h"

namespace mote {

// Bakes whenever a setting changes, and plays the baked frames themselves.
class FlipbookDialog {
public:
    Outcome draw(Editor& editor, Pictures& pictures, FlipbookRequest& request);

    // Stops the work.
    void close() {
        job_.cancel();
        chosen_ = {};
        preview_.playFromStart();
    }

    bool isOpen() const { return job_.isWanted(); }

    bool isBusy() const { return job_.isBusy(); }

private:
    void settingsRows(const Effect& effect, BakeSettings& settings);

    BakeSettings chosen_;  // by the last bake since the dialog opened
    BakeJob job_;
    FlipbookPreview preview_;
};

}  // namespace mote
