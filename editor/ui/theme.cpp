#include "editor/ui/theme.h"

#include <array>
#include <cmath>

#include "core/fonts/fonts.h"
#include "editor/ui/icons.h"

namespace mote::theme {
namespace {

void addFont(std::string_view bytes, ImFontConfig config, float size) {
    if (bytes.empty()) return;
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads it.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), size,
                                               &config);
}

void mergeChinese(float size) {
    ImFontConfig config;
    config.MergeMode = true;
    config.FontNo = static_cast<decltype(config.FontNo)>(fonts::chinese().index);
    addFont(fonts::chinese().bytes, config, size);
}

void addFamily(std::string_view textFont) {
    // Inter has private glyphs of its own where the icons are.
    static constexpr std::array<ImWchar, 3> kPrivateUse{0xe000, 0xf8ff, 0};
    ImFontConfig text;
    text.GlyphExcludeRanges = kPrivateUse.data();
    addFont(textFont, text, kFontSize);

    ImFontConfig icons;
    icons.MergeMode = true;
    icons.GlyphOffset.y = 3.5f;
    addFont(fonts::icons(), icons, kFontSize + 1);
    mergeChinese(kFontSize);
}

void setColors(ImGuiStyle& style) {
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
    };
    set(kText, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
    set(kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(kChrome, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    set(kRaised, {ImGuiCol_PopupBg});
    set(kField, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator});
#if IMGUI_VERSION_NUM >= 19280
    set(kField, {ImGuiCol_CheckboxSelectedBg});
#endif
    set(kHover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Header,
                 ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    set(kPressed, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
    set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget,
                  ImGuiCol_NavCursor});
    set(withAlpha(kAccent, 0.35f), {ImGuiCol_TextSelectedBg});
    set(IM_COL32(6, 7, 9, 150), {ImGuiCol_ModalWindowDimBg});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
}

}  // namespace

void loadFonts() {
    addFamily(fonts::regular());
    addFamily(fonts::bold());
    addFont(fonts::code(), {}, kFontSize);
    mergeChinese(kFontSize);
}

void apply(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {4, 4};
    style.WindowBorderSize = 1;
    style.WindowRounding = 8;
    style.PopupRounding = 6;
    style.FrameRounding = 4;
    style.GrabRounding = 3;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.35f;
    style.HoverDelayNormal = 0.5f;
    style.HoverFlagsForTooltipMouse =
        ImGuiHoveredFlags_Stationary | ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled;
    style.ScaleAllSizes(scale);
    style.FontSizeBase = kFontSize;
    style.FontScaleDpi = scale;
    setColors(style);
    ImGui::GetStyle() = style;
}

ImFont* boldFont() { return ImGui::GetIO().Fonts->Fonts[1]; }

ImFont* codeFont() { return ImGui::GetIO().Fonts->Fonts[2]; }

ImU32 withAlpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

ImU32 colorOf(Severity severity) {
    if (severity == Severity::Note) return kLabel;
    return severity == Severity::Warning ? kWarning : kError;
}

const char* iconOf(Severity severity) {
    if (severity == Severity::Note) return icon::kInfo;
    return severity == Severity::Warning ? icon::kWarning : icon::kError;
}

}  // namespace mote::theme

float mote::px(float length) { return std::round(length * ImGui::GetStyle().FontScaleDpi); }
