#include "editor/ui/widgets/color_field.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/base/text.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// A file's 0.8235 must not become 210/255 because another channel was edited.
bool adopt(Color& color, const Color& picked, std::size_t channels) {
    const Color before = color;
    for (std::size_t i = 0; i < channels; ++i) {
        if (toByte(picked[i]) != toByte(color[i])) color[i] = std::round(picked[i] * 1e4f) / 1e4f;
    }
    return color != before;
}

bool percentField(std::string_view id, float& fraction, std::string_view prefix, float width) {
    float percent = std::round(fraction * 1000) / 10;
    const bool changed = numberField(
        id, percent, {.usual = {0, 100}, .allowed = {0, 100}, .unit = unit::kPercent, .prefix = prefix}, width);
    if (changed) fraction = percent / 100;
    return changed;
}

bool hexField(std::string_view id, Color& color, float width) {
    const IdScope scope(id);
    std::string hex = toHex(color);
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(5));
    const bool edited =
        ImGui::InputText("##hex", &hex, ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CharsNoBlank);
    ImGui::PopStyleVar();
    landmark(id);
    // Three digits may be half of six, so they count only once the field is left.
    const std::optional<Color> parsed =
        edited || ImGui::IsItemDeactivatedAfterEdit() ? parseHexColor(trimmed(hex)) : std::nullopt;
    return parsed && (hex.size() >= 6 || !ImGui::IsItemActive()) && adopt(color, *parsed, 3);
}

bool varianceField(std::string_view id, Color& variance, float width) {
    const IdScope scope(id);
    const float widest = std::abs(std::ranges::max(variance, {}, [](float v) { return std::abs(v); }));
    ImGui::PushStyleColor(ImGuiCol_Text, widest == 0 ? theme::kDim : theme::kText);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
    if (ImGui::Button(fmt::format("±{:.0f}%###open", widest * 100).c_str(), {width, 0})) ImGui::OpenPopup("channels");
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    landmark(id);
    if (!beginPopupBelow("channels")) return false;
    boldText("Variance");
    bool changed = false;
    constexpr std::array<std::string_view, 4> kChannels{"Red", "Green", "Blue", "Opacity"};
    for (std::size_t i = 0; i < kChannels.size(); ++i) {
        ImGui::AlignTextToFramePadding();
        text(tr(kChannels[i]), theme::kLabel);
        ImGui::SameLine(px(76));
        changed = percentField(fmt::format("{}.{}", id, lowercase(kChannels[i])), variance[i], "±", px(110)) || changed;
    }
    ImGui::EndPopup();
    return changed;
}

bool swatchAndHex(std::string_view id, Color& color, bool withAlpha, float width) {
    const float hexWidth = px(63);
    const Color before = color;
    colorSwatch(id, color, withAlpha, std::max(px(12), width - hexWidth - gap()));
    ImGui::SameLine(0, gap());
    hexField(fmt::format("{}.hex", id), color, hexWidth);
    return color != before;
}

}  // namespace

bool colorSwatch(std::string_view id, Color& color, bool withAlpha, float width) {
    const IdScope scope(id);
    Color shown = color;
    for (float& channel : shown) channel = std::clamp(channel, 0.f, 1.f);
    if (ImGui::Button("##swatch", {width, 0})) ImGui::OpenPopup("picker");
    landmark(id);
    const float rounding = ImGui::GetStyle().FrameRounding;
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32({shown[0], shown[1], shown[2], 1}), rounding);
    drawOutline(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                theme::withAlpha(theme::kText, ImGui::IsItemHovered() ? 0.7f : 0.22f), rounding);
    if (!beginPopupBelow("picker")) return false;
    ImGui::SetNextItemWidth(px(248));
    const ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                      ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayHex |
                                      (withAlpha ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha);
    const bool picked = ImGui::ColorPicker4("##color", shown.data(), flags);
    landmark(id, "picker");
    ImGui::EndPopup();
    return picked && adopt(color, shown, withAlpha ? 4 : 3);
}

bool opaqueColorField(std::string_view id, Color& color, float width) { return swatchAndHex(id, color, false, width); }

bool colorField(std::string_view id, Color& color, float width) {
    const float opacityWidth = px(52);
    const Color before = color;
    swatchAndHex(id, color, true, width - opacityWidth - gap());
    ImGui::SameLine(0, gap());
    percentField(fmt::format("{}.opacity", id), color[3], "", opacityWidth);
    return color != before;
}

bool variedColorField(std::string_view id, VariedColor& color, float width) {
    const float varianceWidth = px(44);
    const bool changed = colorField(id, color.base, width - varianceWidth - gap());
    ImGui::SameLine(0, gap());
    return varianceField(fmt::format("{}.variance", id), color.variance, varianceWidth) || changed;
}

}  // namespace mote
