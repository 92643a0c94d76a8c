#include "editor/ui/timeline/time_axis.h"

#include "core/transform/node_pose.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

float TimeAxis::snapped(float seconds) const {
    const float fps = editor.playback().fps();
    return tidied(std::round(seconds * fps) / fps, 1e5);
}

bool TimeAxis::grip(const std::string& id, float from, float to, float top, float height,
                    ImGuiMouseCursor cursor) const {
    ImGui::SetCursorScreenPos({from, top});
    ImGui::SetNextItemAllowOverlap();
    const float room = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - from;
    ImGui::InvisibleButton(id.c_str(), {std::max(1.f, std::min(to - from, room)), height});
    landmark("timeline", id);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(cursor);
    // The ruler holds still under a drag.
    if (ImGui::IsItemActivated()) state.lengthBeforeDrag = std::exchange(editor.tab().preview.chosenLength, length);
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2);
}

bool TimeAxis::takeHold(float seconds) const {
    if (ImGui::IsItemActivated()) state.grabbedAt = std::min(seconds, length) - mouseTime();
    return ImGui::IsItemActivated();
}

}  // namespace mote
