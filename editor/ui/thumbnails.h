#pragma once

#include <map>

#include "core/analysis/survey.h"
#include "core/base/latest_job.h"
#include "core/gl/drawing_pace.h"
#include "core/gl/renderer.h"
#include "core/sim/effect_player.h"
#include "core/sim/step_accumulator.h"

namespace mote {

// Small pictures of whole effects, each with a player of its own.
class Thumbnails {
public:
    Thumbnails(Renderer& renderer, DrawingPace& pace) : renderer_(renderer), pace_(pace) {}

    // Call at the start of each frame.
    void beginFrame(float seconds);

    // Both draw into the last item's rectangle.
    // Plays while `animate` is set, unless it is heavy, and otherwise shows its best moment. `seen` saves surveying it.
    void show(const std::string& key, const Effect& effect, bool animate, const Survey* seen = nullptr,
              const std::optional<Color>& background = {});
    // Side 0 is the effect and side 1 its export. They play in step, from one camera; draw 0 first.
    void showComparison(int side, const Effect& effect, const Effect& inGame);

    // Whether this frame has time to make one more thumbnail, or has that one already.
    bool isReadyFor(const std::string& key);
    // Whether a thumbnail is playing, or was left for a later frame.
    bool isAnimating() const { return animating_; }

private:
    // At its best moment.
    struct Ready {
        EffectPlayer player;
        Rect bounds;
        int bestFrame = 0;
    };

    struct Thumbnail {
        Thumbnail(const Effect& shown, const Survey* seen);

        Effect effect;
        std::optional<Ready> ready;
        std::unique_ptr<LatestJob<Ready>> preparing;  // only if it is heavy
        Framebuffer picture;
        int drawnFrame = -1;
        std::optional<Color> background;  // in place of the effect's own
        StepAccumulator due;
        bool shown = true;
    };

    static Ready prepare(const Effect& effect, const std::optional<Survey>& known, StopToken stop);
    bool isReady(Thumbnail& thumbnail);
    void advance(Thumbnail& thumbnail, bool animate) const;
    void draw(Thumbnail& thumbnail, const Rect& bounds);

    Renderer& renderer_;
    DrawingPace& pace_;
    DrawList scratch_;
    std::map<std::string, Thumbnail> thumbnails_;
    std::array<std::optional<Thumbnail>, 2> compared_;
    float seconds_ = 0;
    int newThumbnails_ = 0;
    bool animating_ = false;
};

}  // namespace mote
