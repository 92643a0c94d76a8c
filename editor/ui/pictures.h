#pragma once

#include <imgui.h>

#include <map>

#include "core/bake/flipbook.h"
#include "core/gl/drawing_pace.h"
#include "core/gl/renderer.h"
#include "core/io/sprite_sheet.h"
#include "editor/state/tab.h"
#include "editor/ui/scene_drawing.h"
#include "editor/ui/thumbnails.h"

namespace mote {

// Draws effects and images for the panels to show. Needs a current OpenGL context.
class Pictures {
public:
    // Call at the start of each frame.
    void beginFrame(float seconds);

    // Each draws into the last item's rectangle.
    // Returns of how many particles one is drawn: more than 1 if drawing them all would stall the window.
    std::size_t stage(Tab& tab, int side);
    // That layer alone, at the moment that the stage shows.
    void layer(Tab& tab, const Layer& layer);
    // One baked frame, as a game would draw it, with its edge and its pivot.
    void flipbook(const Flipbook& baked, int frame, const Scene& scene, const Color& background);
    void image(const Shared<Image>& image);
    void frame(const SpriteSheet& sheet, const SpriteSheet::Frame& frame);

    Thumbnails& thumbnails() { return thumbnails_; }
    const Thumbnails& thumbnails() const { return thumbnails_; }
    // Whether the stage left out layers whose textures must wait for another frame.
    bool isUploading() const { return isUploading_; }

private:
    Renderer renderer_;
    DrawingPace pace_;
    Thumbnails thumbnails_{renderer_, pace_};
    std::array<Framebuffer, 2> stages_;
    Framebuffer flipbook_;
    DrawList baked_;
    std::map<int, Framebuffer> layers_;

    DrawList sceneSprites_;
    VariantBackdrops variantBackdrops_;
    bool isUploading_ = false;
};

}  // namespace mote
