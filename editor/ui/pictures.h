#pragma once

#include <imgui.h>

#include <map>

#include "core/gl/renderer.h"
#include "core/sim/effect_player.h"
#include "editor/state/library.h"

namespace mote {

// Draws effects and images for the panels to show. Needs a current OpenGL context.
class Pictures {
public:
    // Call at the start of each frame.
    void beginFrame(float seconds);

    // Each draws into the last item's rectangle.
    void stage(const DrawList& list, Camera camera, const Color& background);
    // Plays while `animate` is set, and otherwise shows its best moment.
    void thumbnail(const Preset& preset, bool animate);
    // Side 0 is the effect and side 1 its nearest plists. They play in step, from one camera; draw 0 first.
    void comparison(int side, const Effect& effect);
    void image(const Shared<Image>& image);

    // Whether a thumbnail is playing, or was left for a later frame.
    bool isAnimating() const { return animating_; }

private:
    static constexpr int kNewThumbnailsAFrame = 2;

    struct Thumbnail {
        explicit Thumbnail(const Effect& shown);

        Effect effect;
        EffectPlayer player;
        Rect bounds;
        int bestFrame = 0;
        Framebuffer picture;
        int drawnFrame = -1;
        float due = 0;  // s not yet stepped
    };

    void advance(Thumbnail& thumbnail, bool animate) const;
    void draw(Thumbnail& thumbnail, const Rect& bounds);

    Renderer renderer_;
    Framebuffer stage_;
    DrawList scratch_;
    std::map<std::string, Thumbnail> thumbnails_;
    std::array<std::optional<Thumbnail>, 2> compared_;
    float seconds_ = 0;
    int newThumbnails_ = 0;
    bool animating_ = false;
};

}  // namespace mote
