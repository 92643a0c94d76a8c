#pragma once

#include <imgui.h>

#include "core/gl/framebuffer.h"

// For pictures that fill the last item's rectangle.
namespace mote {

inline PixelSize itemPixels() {
    const ImVec2 size = ImGui::GetItemRectSize() * ImGui::GetIO().DisplayFramebufferScale;
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

inline void showInItem(const Framebuffer& picture, float rounding) {
    ImGui::GetWindowDrawList()->AddImageRounded(ImTextureID{picture.texture()}, ImGui::GetItemRectMin(),
                                                ImGui::GetItemRectMax(), {0, 1}, {1, 0}, IM_COL32_WHITE, rounding);
}

}  // namespace mote
