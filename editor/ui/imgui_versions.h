#pragma once

#include <imgui_internal.h>

static_assert(IMGUI_VERSION_NUM >= 19220, "Mote needs Dear ImGui 1.92.2 or later");

// What differs between Dear ImGui 1.92.2 and 1.92.8. A thickness in the other's place compiles, and then asserts.
namespace mote {

inline void strokePath(ImDrawList& canvas, ImU32 color, float thickness, ImDrawFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19280
    canvas.PathStroke(color, thickness, flags);
#else
    canvas.PathStroke(color, flags, thickness);
#endif
}

inline void drawOutline(ImDrawList& canvas, ImVec2 min, ImVec2 max, ImU32 color, float rounding, float thickness = 1) {
    canvas.PathRect(min + ImVec2(0.5f, 0.5f), max - ImVec2(0.5f, 0.5f), rounding);
    strokePath(canvas, color, thickness, ImDrawFlags_Closed);
}

inline bool wasJustEdited(const ImGuiInputTextState& state) {
#if IMGUI_VERSION_NUM >= 19280
    return state.EditedThisFrame;
#else
    return state.Edited;
#endif
}

// The older one binds no sampler of its own, so there is none to restore.
inline void restoreSampler([[maybe_unused]] ImDrawList& canvas) {
#if IMGUI_VERSION_NUM >= 19280
    if (const ImDrawCallback restore = ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear)
        canvas.AddCallback(restore, nullptr);
#endif
}

}  // namespace mote
