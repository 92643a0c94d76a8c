#pragma once

#include <imgui.h>

#include "editor/ui/panels/panels.h"

// The parts of the timeline. Each draws a row at the cursor, and leaves the cursor wherever it likes.
namespace mote {

// Between seconds and the screen's x, for one frame of the timeline.
class TimeAxis {
public:
    TimeAxis(Editor& editor, PanelState& state, float left, float right)
        : editor(editor), state(state), length(editor.tab().timelineLength()), left(left), right(right) {}

    float xOf(float seconds) const {
        return std::round(std::lerp(left, right, std::clamp(seconds / length, 0.f, 1.f)));
    }
    float timeAt(float x) const { return (x - left) / (right - left) * length; }
    float mouseTime() const { return timeAt(ImGui::GetMousePos().x); }
    // To a whole frame, in five decimals. It may be negative.
    float snapped(float seconds) const;

    // An invisible button over that part of a row. Returns whether it is being dragged.
    bool grip(const std::string& id, float from, float to, float top, float height, ImGuiMouseCursor cursor) const;
    // If the last grip has just been pressed, notes that it holds that time.
    bool takeHold(float seconds) const;
    // Where the drag has taken that time.
    float heldTime() const { return mouseTime() + state.grabbedAt; }

    Editor& editor;
    PanelState& state;
    float length;  // s
    float left;    // the screen's x of time 0
    float right;
};

constexpr float kCurveRow = 96;  // its height, unscaled

void drawLayerRow(const TimeAxis& axis, const Layer& layer, int depth);
void drawKeyRow(const TimeAxis& axis, TrackId id, int depth);
// With the markers.
void drawPhaseRow(const TimeAxis& axis);
// A tint for each phase, from `top` to `bottom`.
void shadePhases(const TimeAxis& axis, float top, float bottom);

}  // namespace mote
