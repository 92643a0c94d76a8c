#include "editor/ui/landmarks.h"

#include <fmt/format.h>
#include <imgui_internal.h>

namespace mote {

void landmark(std::string_view name, std::string_view part) {
    auto* landmarks = static_cast<Landmarks*>(ImGui::GetIO().UserData);
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    if (!landmarks || window.Hidden) return;
    const ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const auto toRect = [](const ImRect& r) { return Rect{{r.Min.x, r.Min.y}, {r.Max.x, r.Max.y}}; };
    (*landmarks)[fmt::format("{}{}{}", name, part.empty() ? "" : ".", part)] = {
        toRect(item), toRect(window.ClipRect), window.ClipRect.Contains(item.GetCenter())};
}

}  // namespace mote
