#pragma once

#include <imgui.h>

#include <map>

#include "core/analysis/survey.h"
#include "core/bake/flipbook.h"
#include "core/gl/renderer.h"
#include "core/io/sprite_sheet.h"
#include "core/sim/step_accumulator.h"
#include "editor/state/tab.h"

namespace mote {

// Draws effects and images for the panels to show. Needs a current OpenGL context.
class Pictures {
public:
    // Call at the start of each frame.
    void beginFrame(float seconds);

    // Each draws into the last item's rectangle.
    void stage(Tab& tab, int side);
    // That layer alone, at the moment that the stage shows.
    void layer(Tab& tab, const Layer& layer);
    // Plays while `animate` is set, and otherwise shows its best moment. `seen` saves surveying it.
    void thumbnail(const std::string& key, const Effect& effect, bool animate, const Survey* seen = nullptr);
    // Side 0 is the effect and side 1 its nearest plists. They play in step, from one camera; draw 0 first.
    void comparison(int side, const Effect& effect);
    // One baked frame, as a game would draw it, with its edge and its pivot.
    void flipbook(const Flipbook& baked, int frame, const Scene& scene, const Color& background);
    void image(const Shared<Image>& image);
    void frame(const SpriteSheet& sheet, const SpriteSheet::Frame& frame);

    // Whether this frame has time to make one more thumbnail, or has that one already.
    bool isReadyFor(const std::string& key);
    // Whether a thumbnail is playing, or was left for a later frame.
    bool isAnimating() const { return animating_; }

private:
    struct Thumbnail {
        Thumbnail(const Effect& shown, const Survey& seen);

        Effect effect;
        EffectPlayer player;
        Rect bounds;
        int bestFrame = 0;
        Framebuffer picture;
        int drawnFrame = -1;
        StepAccumulator due;
        bool shown = true;
    };

    void advance(Thumbnail& thumbnail, bool animate) const;
    void draw(Thumbnail& thumbnail, const Rect& bounds);

    Renderer renderer_;
    std::array<Framebuffer, 2> stages_;
    Framebuffer flipbook_;
    DrawList baked_;
    std::map<int, Framebuffer> layers_;
    DrawList scratch_;
    DrawList sceneSprites_;
    std::map<std::string, Thumbnail> thumbnails_;
    std::array<std::optional<Thumbnail>, 2> compared_;
    float seconds_ = 0;
    int newThumbnails_ = 0;
    bool animating_ = false;
};

}  // namespace mote
