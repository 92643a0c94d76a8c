#pragma once

#include "editor/ui/dialogs/bake_job.h"
#include "editor/ui/pictures.h"

namespace mote {

// Plays baked frames on a choice of grounds, or shows their sheet.
class FlipbookPreview {
public:
    void draw(const Effect& effect, Pictures& pictures, const BakeJob& job);

    void playFromStart() {
        frame_ = 0;
        paused_ = false;
    }

private:
    enum class Ground { Scene, Black, White, Sheet };

    void drawFrame(const Effect& effect, Pictures& pictures, const Flipbook& flipbook) const;
    void transport(const BakePlan& plan, float width);

    Ground ground_ = Ground::Scene;
    float frame_ = 0;
    bool paused_ = false;
};

}  // namespace mote
