#pragma once

#include <imgui.h>

#include "core/model/finding.h"

namespace mote::theme {

constexpr ImU32 kChrome = IM_COL32(19, 20, 24, 255);
constexpr ImU32 kPanel = IM_COL32(28, 30, 35, 255);
constexpr ImU32 kRaised = IM_COL32(35, 37, 44, 255);
constexpr ImU32 kField = IM_COL32(43, 46, 54, 255);
constexpr ImU32 kHover = IM_COL32(55, 59, 69, 255);
constexpr ImU32 kPressed = IM_COL32(68, 73, 86, 255);
constexpr ImU32 kText = IM_COL32(228, 230, 235, 255);
constexpr ImU32 kLabel = IM_COL32(178, 183, 194, 255);
constexpr ImU32 kDim = IM_COL32(132, 138, 152, 255);
constexpr ImU32 kAccent = IM_COL32(255, 163, 77, 255);
constexpr ImU32 kOnAccent = IM_COL32(34, 20, 6, 255);
constexpr ImU32 kExtension = IM_COL32(184, 164, 255, 255);  // what a plist cannot hold
constexpr ImU32 kLoop = IM_COL32(110, 180, 255, 255);
constexpr ImU32 kPhase = IM_COL32(110, 214, 170, 255);  // and markers
constexpr ImU32 kWarning = IM_COL32(240, 200, 90, 255);
constexpr ImU32 kError = IM_COL32(255, 120, 110, 255);

constexpr float kFontSize = 15;
constexpr float kSmallFontSize = 13.5f;

// Once, for a new ImGui context.
void loadFonts();
// Between frames.
void apply(float scale);

ImFont* boldFont();
ImFont* codeFont();
ImU32 withAlpha(ImU32 color, float alpha);
ImU32 colorOf(Severity severity);
const char* iconOf(Severity severity);

}  // namespace mote::theme

namespace mote {

// A length at the UI's scale, in whole pixels.
float px(float length);

}  // namespace mote
