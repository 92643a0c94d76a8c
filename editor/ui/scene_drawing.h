#pragma once

#include <imgui.h>

#include "core/model/scene.h"
#include "core/sim/draw_list.h"
#include "editor/state/view.h"

// An effect's Scene, on the stage.
namespace mote {

constexpr Color kCheckerDark{0.36f, 0.36f, 0.38f, 1};

// The checkerboard's lighter squares and the backdrop, which particles blend with.
void fillSceneSprites(const Scene& scene, const View& view, DrawList& list);
// While variants stand side by side, puts the part of the backdrop that lies behind the effect behind each.
class VariantBackdrops {
public:
    // `cell` is about the first place, which is the origin.
    void fill(Batch& batch, const Backdrop& backdrop, const Rect& cell, std::span<const Vec2> places);

private:
    Backdrop whole_;
    Rect cell_;
    Backdrop part_;
};

// The grid and the screen's frame, over the last item.
void drawSceneGuides(const Scene& scene, const View& view);

}  // namespace mote
