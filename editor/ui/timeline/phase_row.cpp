#include "core/transform/node_pose.h"
#include "editor/actions/direction/direction_actions.h"
#include "editor/ui/timeline/time_axis.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void showSettings(Editor& editor) {
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        showSection(editor, "Phases and markers");
}

void phaseBar(const TimeAxis& axis, std::size_t index, const Phase& phase, float top) {
    const std::string id = fmt::format("phase.{}", index);
    const float from = axis.xOf(phase.from);
    const float to = std::max(axis.xOf(phase.to), from + px(8));
    Phase changed = phase;
    const bool moved = axis.grip(id, from, to, top, px(kTimelineRow), ImGuiMouseCursor_Hand);
    axis.takeHold(phase.from);
    showSettings(axis.editor);
    tooltip(tr("The loop until \"{}\"", phase.trigger), "Drag it or its ends. Double-click for its settings.");
    if (moved) {
        changed.from = axis.snapped(axis.heldTime());
        changed.to = tidied(phase.to + changed.from - phase.from, 1e5);
    }
    for (const auto& [name, end] : {std::pair(".from", &Phase::from), {".to", &Phase::to}}) {
        const float x = end == &Phase::from ? from : to;
        if (axis.grip(id + name, x - px(4), x + px(4), top, px(kTimelineRow), ImGuiMouseCursor_ResizeEW))
            changed.*end = axis.snapped(axis.heldTime());
        axis.takeHold(phase.*end);
    }
    ImGui::GetWindowDrawList()->AddRectFilled({from, top + px(3)}, {to, top + px(kTimelineRow - 3)},
                                              theme::withAlpha(theme::kPhase, 0.85f), px(3));
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    const std::string label = fmt::format("{} {}", icon::kLoop, phase.trigger);
    const std::string shown = textWidth(label) < to - from - px(8) ? label : icon::kLoop;
    if (textWidth(shown) < to - from)
        drawClippedText({(from + to - textWidth(shown)) / 2, top + px(5)}, to - from, shown, theme::kOnAccent);
    ImGui::PopFont();
    if (changed != phase) changePhase(axis.editor, index, changed);
}

// Its name may run up to `room`.
void markerFlag(const TimeAxis& axis, std::size_t index, Marker marker, float top, float room) {
    const float x = axis.xOf(marker.time);
    const bool moved =
        axis.grip(fmt::format("marker.{}", index), x - px(2), x + px(12), top, px(kTimelineRow), ImGuiMouseCursor_Hand);
    axis.takeHold(marker.time);
    showSettings(axis.editor);
    tooltip(marker.name, "The game gets an event of this name when the timeline passes it.");
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({x, top + px(3)}, {x + px(2), top + px(kTimelineRow - 3)}, theme::kText);
    canvas.AddTriangleFilled({x, top + px(3)}, {x + px(11), top + px(8)}, {x, top + px(13)}, theme::kText);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    if (room - x > px(40)) drawClippedName({x + px(14), top + px(5)}, room - x - px(18), marker.name, theme::kLabel);
    ImGui::PopFont();
    marker.time = std::clamp(axis.snapped(axis.heldTime()), 0.f, axis.length);
    if (moved) changeMarker(axis.editor, index, marker);
}

}  // namespace

void shadePhases(const TimeAxis& axis, float top, float bottom) {
    for (const Phase& phase : axis.editor.document().effect().direction.phases)
        ImGui::GetWindowDrawList()->AddRectFilled({axis.xOf(phase.from), top}, {axis.xOf(phase.to), bottom},
                                                  theme::withAlpha(theme::kPhase, 0.09f));
}

void drawPhaseRow(const TimeAxis& axis) {
    const Direction direction = axis.editor.document().effect().direction;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    drawClippedText(corner + ImVec2(px(6), px(4)), axis.left - corner.x - px(12),
                    tr(direction.phases.empty() ? "Markers" : "Phases"), theme::kDim);
    for (std::size_t i = 0; i < direction.phases.size(); ++i) phaseBar(axis, i, direction.phases[i], corner.y);
    for (std::size_t i = 0; i < direction.markers.size(); ++i) {
        const float time = direction.markers[i].time;
        float next = axis.length;
        for (const Marker& other : direction.markers) next = other.time > time ? std::min(next, other.time) : next;
        for (const Phase& phase : direction.phases) next = phase.to > time ? std::min(next, phase.from) : next;
        markerFlag(axis, i, direction.markers[i], corner.y, axis.xOf(next));
    }
}

}  // namespace mote
