#pragma once

#include "core/model/effect.h"
#include "core/sim/directed/live_layer.h"
#include "editor/state/view.h"

namespace mote {

// What the stage is showing.
struct OverlayView {
    const View& view;
    float uiScale;
    Vec2 drag;    // of the emitter
    double time;  // s that have passed
    PhaseClock clock{};
    float fps = 60;
};

// Between the stage's pixels and the points of a layer or a group, wherever its keys and paths have taken it.
struct StageAxes {
    View view;
    Vec2 origin;  // in the world
    Pose pose;

    Vec2 toPixel(Vec2 point) const;
    Vec2 fromPixel(Vec2 pixel) const;
    // With their origin at that point.
    StageAxes movedTo(Vec2 point) const;
};

StageAxes ownAxes(const Effect& effect, const Layer& layer, const OverlayView& shown);
// In which its offset is given.
StageAxes groupAxes(const Effect& effect, const Layer& layer, const OverlayView& shown);

float roundedTo(float value, float step);
// To a whole point; to ten, if `snap` is set.
float roundedLength(float length, bool snap);
Vec2 roundedPoint(Vec2 point, bool snap = false);

}  // namespace mote
