#include "editor/ui/landmarks.h"

#include <fmt/format.h>
#include <imgui_internal.h>

namespace mote {

void landmark(std::string_view name, std::string_view part) {
    if (!ImGui::GetIO().UserData) return;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    landmarkAt(fmt::format("{}{}{}", name, part.empty() ? "" : ".", part), {{min.x, min.y}, {max.x, max.y}});
}

void landmarkAt(std::string name, const Rect& area) {
    auto* landmarks = static_cast<Landmarks*>(ImGui::GetIO().UserData);
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    if (!landmarks || window.Hidden) return;
    const ImRect& clip = window.ClipRect;
    (*landmarks)[std::move(name)] = {area,
                                     {{clip.Min.x, clip.Min.y}, {clip.Max.x, clip.Max.y}},
                                     clip.Contains(ImVec2(area.center().x, area.center().y))};
}

}  // namespace mote
