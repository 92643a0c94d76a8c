#include "editor/ui/landmarks.h"

#include <fmt/format.h>
#include <imgui_internal.h>

namespace mote {

void landmark(std::string_view name, std::string_view part) {
    auto* landmarks = static_cast<Landmarks*>(ImGui::GetIO().UserData);
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    if (!landmarks || window.Hidden) return;
    const ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    (*landmarks)[fmt::format("{}{}{}", name, part.empty() ? "" : ".", part)] = {
        {{item.Min.x, item.Min.y}, {item.Max.x, item.Max.y}}, window.ClipRect.Contains(item.GetCenter())};
}

}  // namespace mote
