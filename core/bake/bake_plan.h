#pragma once

#include "core/base/camera.h"
#include "core/base/progress.h"
#include "core/model/bake_settings.h"
#include "core/model/effect.h"
#include "core/sim/effect_player.h"

namespace mote {

// How baked frames are to be drawn.
enum class SheetBlend { Normal, Additive, Screen };

// Layers next to each other that blend alike, and so can share a sheet.
struct Run {
    SheetBlend blend;
    std::size_t firstBatch;
    std::size_t batches;
};

// All that is decided before anything is drawn.
struct BakePlan {
    BakeSettings settings{};  // with nothing left to choose
    Effect effect{};
    PlayOptions options{};
    int firstStep = 0;
    int stepsAFrame = 1;
    int frames = 0;
    bool loops = false;
    Camera camera{};
    Rect bounds{};  // of all that is drawn
    Vec2 pivot{};   // the effect's origin, in pixels from a frame's top left corner
    std::vector<Run> runs{};
    std::vector<std::string> notes{};
    std::vector<std::string> warnings{};                     // where the frames are not the effect
    std::vector<std::pair<std::string, Effect>> variants{};  // to show beside the effect, with their names

    // Whether its runs become one sequence that covers.
    bool merges() const;

    int stepOf(int frame) const { return firstStep + frame * stepsAFrame; }

    // The pivot as a sprite's anchor point: in shares of a frame, from its bottom left corner.
    Vec2 anchor() const {
        const Vec2 size = toVec2(settings.frameSize);
        return {pivot.x / size.x, 1 - pivot.y / size.y};
    }
};

// Goes a short way towards `step`, so that a long way can be cancelled. Returns whether it is there.
bool seekToward(EffectPlayer& player, int step);

bool isPixelArt(const Effect& effect);

// With frames of that share of the size.
BakePlan shrunkBy(BakePlan plan, float share);

// Needs no OpenGL. Throws Error for what cannot be baked, or is too large.
BakePlan planBake(const Effect& effect, BakeSettings settings, const ProgressCallback& progress = [](float) {});

}  // namespace mote
