#include "editor/ui/widgets/widgets.h"

#include "core/base/text.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <string>
#include "editor/ui/imgui_versions.h"

namespace mote {
namespace {

const char* endOf(std::string_view words) { return words.data() + words.size(); }

void drawCentered(std::string_view words, ImU32 color) {
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    const ImVec2 position = middle - ImGui::CalcTextSize(words.data(), endOf(words)) / 2;
    ImGui::GetWindowDrawList()->AddText(ImFloor(position), ImGui::GetColorU32(color), words.data(), endOf(words));
}

void fillItem(ImU32 color, float inset = 0) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin() + ImVec2(inset, inset),
                                              ImGui::GetItemRectMax() - ImVec2(inset, inset), ImGui::GetColorU32(color),
                                              ImGui::GetStyle().FrameRounding);
}

bool segments(std::string_view id, std::span<const Option> options, int& index, float width) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const ImVec2 size(width / static_cast<float>(options.size()), ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddRectFilled(start, start + ImVec2(width, size.y), ImGui::GetColorU32(theme::kField),
                                              ImGui::GetStyle().FrameRounding);
    const int before = index;
    ImGui::BeginGroup();
    for (int i = 0; const Option& option : options) {
        const IdScope scope(i);
        if (i > 0) ImGui::SameLine(0, 0);
        if (ImGui::InvisibleButton("option", size)) index = i;
        landmark(id, option.id);
        if (i == index || ImGui::IsItemHovered()) fillItem(i == index ? theme::kPressed : theme::kHover, px(2));
        drawCentered(tr(option.label), i == index ? theme::kText : theme::kDim);
        if (!option.help.empty()) tooltip(option.label, option.help);
        ++i;
    }
    ImGui::EndGroup();
    return index != before;
}

}  // namespace

void text(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.data(), endOf(words));
    ImGui::PopStyleColor();
}

void wrappedText(std::string_view words, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    text(tr(words), color);
    ImGui::PopTextWrapPos();
}

void boldText(std::string_view words, float size) {
    ImGui::PushFont(theme::boldFont(), size);
    wrappedText(words);
    ImGui::PopFont();
}

void drawClippedText(ImVec2 position, float width, std::string_view words, ImU32 color) {
    if (ImGui::GetIO().UserData && textWidth(words) > width + 1)
        landmarkAt(fmt::format("clipped.{}", words), {toVec2(position), toVec2(position)});
    if (words.empty()) return;
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), ImFloor(position),
                              position + ImVec2(width, ImGui::GetTextLineHeight() + px(2)), position.x + width,
                              words.data(), endOf(words), nullptr);
    ImGui::PopStyleColor();
}

void drawClippedName(ImVec2 position, float width, std::string_view words, ImU32 color) {
    const std::string shown = shortened(words, [&](std::string_view name) { return textWidth(name) <= width; });
    drawClippedText(position, std::max(width, textWidth(shown)), shown, color);
}

ImVec2 badge(ImVec2 position, ImVec2 pivot, std::string_view words, ImU32 color) {
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    const ImVec2 padding(px(6), px(3));
    const ImVec2 size = ImVec2(textWidth(words), ImGui::GetTextLineHeight()) + padding * 2;
    const ImVec2 corner = ImFloor(position - size * pivot);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, theme::withAlpha(theme::kChrome, 0.8f), px(4));
    drawClippedText(corner + padding, size.x, words, color);
    ImGui::PopFont();
    return size;
}

void findingText(const Finding& finding, float width, std::string_view layerName) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(theme::iconOf(finding.severity), theme::colorOf(finding.severity));
    ImGui::SameLine();
    const Property* property = propertyWithPlistKey(finding.key);
    std::string words = layerName.empty() ? "" : fmt::format("{}: ", layerName);
    if (property) words += tr(property->label) + ": ";
    text(words + finding.message, theme::kLabel);
    ImGui::PopTextWrapPos();
    landmark("finding", finding.key);
}

std::string keyNames(std::string_view words) {
    std::string named(words);
    for (std::size_t at = 0;
         ImGui::GetIO().ConfigMacOSXBehaviors && (at = named.find("Ctrl", at)) != std::string::npos;)
        named.replace(at, 4, "Cmd");
    return named;
}

void drawDiamond(ImVec2 center, float radius, ImU32 color, bool filled) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const ImVec2 corner : {ImVec2(-radius, 0), ImVec2(0, -radius), ImVec2(radius, 0), ImVec2(0, radius)})
        canvas.PathLineTo(center + corner);
    filled ? canvas.PathFillConvex(color) : strokePath(canvas, color, px(1) * 1.3f, ImDrawFlags_Closed);
}

float textWidth(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), endOf(words)).x;
}

void tooltip(std::string_view title, std::string_view body, std::string_view footnote) {
    if (ImGui::IsAnyItemActive() || !ImGui::BeginItemTooltip()) return;
    ImGui::PushTextWrapPos(px(320));
    ImGui::PushFont(body.empty() ? nullptr : theme::boldFont(), 0);
    text(tr(title));
    ImGui::PopFont();
    if (!body.empty()) text(tr(body), theme::kLabel);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    if (!footnote.empty()) text(tr(footnote), theme::kDim);
    ImGui::PopFont();
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool iconButton(std::string_view id, const char* glyph, ImU32 color) {
    const IdScope scope(id);
    const bool pressed = ImGui::InvisibleButton("icon", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    landmark(id);
    if (ImGui::IsItemHovered()) fillItem(ImGui::IsItemActive() ? theme::kPressed : theme::kHover);
    drawCentered(glyph, color);
    return pressed;
}

bool button(std::string_view label, Emphasis emphasis, float width) {
    const bool primary = emphasis == Emphasis::Primary;
    ImGui::PushStyleColor(ImGuiCol_Button, primary ? theme::kAccent : theme::kHover);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, primary ? IM_COL32(255, 182, 112, 255) : theme::kPressed);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, primary ? IM_COL32(232, 142, 58, 255) : theme::kField);
    const ImU32 plainText = emphasis == Emphasis::Danger ? theme::kError : theme::kText;
    ImGui::PushStyleColor(ImGuiCol_Text, primary ? theme::kOnAccent : plainText);
    const float fitted = width > 0 ? width : buttonWidth(label);
    ImGui::PushFont(primary ? theme::boldFont() : nullptr, 0);
    const bool pressed = ImGui::Button(tr(label).c_str(), {fitted, 0});
    ImGui::PopFont();
    ImGui::PopStyleColor(4);
    landmark("button", label);
    return pressed;
}

float buttonWidth(std::string_view label) { return std::max(px(72), textWidth(tr(label)) + px(28)); }

bool choiceField(std::string_view id, std::span<const Option> options, int& index, float width) {
    const IdScope scope(id);
    const auto fits = [&](const Option& option) {
        return (textWidth(tr(option.label)) + px(8)) * static_cast<float>(options.size()) <= width;
    };
    if (std::ranges::all_of(options, fits)) return segments(id, options, index, width);
    if (!beginDropDown(id, tr(options[static_cast<std::size_t>(index)].label), width)) return false;
    const int before = index;
    for (int i = 0; const Option& option : options) {
        if (ImGui::Selectable(tr(option.label).c_str(), i == before)) index = i;
        landmark(id, option.id);
        if (!option.help.empty()) tooltip(option.label, option.help);
        ++i;
    }
    ImGui::EndCombo();
    return index != before;
}

bool beginDropDown(std::string_view id, std::string_view shown, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImDrawList* canvas = ImGui::GetWindowDrawList();
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(8)});
    const bool open = ImGui::BeginCombo(("##" + std::string(id)).c_str(), std::string(shown).c_str(),
                                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest);
    ImGui::PopStyleVar();
    if (!open) landmark(id);
    canvas->AddText(corner + ImVec2(width - height, ImGui::GetStyle().FramePadding.y), theme::kDim, icon::kExpanded);
    return open;
}

bool menuItem(std::string_view label, std::string_view beside, bool checked, bool enabled) {
    return ImGui::MenuItem(tr(label).c_str(), std::string(beside).c_str(), checked, enabled);
}

bool listRow(std::string_view id, std::string_view label, bool selected, ImU32 color, std::string_view beside) {
    const IdScope scope(id);
    const float width = std::max(1.f, ImGui::GetContentRegionAvail().x);
    const bool pressed = ImGui::InvisibleButton("row", {width, ImGui::GetFrameHeight()});
    if (!ImGui::IsItemVisible()) return pressed;
    if (selected || ImGui::IsItemHovered()) fillItem(selected ? theme::kHover : theme::kField);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float besideLeft = width - 2 * padding.x - textWidth(beside);
    drawClippedText(ImGui::GetItemRectMin() + padding, besideLeft - px(4), label, color);
    drawClippedText(ImGui::GetItemRectMin() + padding + ImVec2(besideLeft, 0), width, beside, theme::kDim);
    return pressed;
}

bool searchField(std::string_view id, std::string& search, float width) {
    const IdScope scope(id);
    ImGui::SetNextItemWidth(width);
    const bool entered =
        ImGui::InputTextWithHint("##search", fmt::format("{} {}", icon::kSearch, tr("Search")).c_str(), &search,
                                 ImGuiInputTextFlags_EscapeClearsAll | ImGuiInputTextFlags_EnterReturnsTrue);
    landmark(id);
    return entered && !search.empty();
}

bool nameField(std::string_view id, std::string& name, float width) {
    const IdScope scope(id);
    std::string typed = name;
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##name", &typed, ImGuiInputTextFlags_AutoSelectAll);
    landmark(id);
    if (!ImGui::IsItemDeactivatedAfterEdit() || trimmed(typed).empty() || trimmed(typed) == name) return false;
    name = trimmed(typed);
    return true;
}

bool section(std::string_view title, std::set<std::string, std::less<>>& folded) {
    const IdScope scope(title);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::InvisibleButton("fold", {width, ImGui::GetFrameHeight() + px(3)}) &&
        folded.erase(std::string(title)) == 0)
        folded.emplace(title);
    const bool open = !folded.contains(title);
    landmark("section", title);
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight() * 2)
        ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2(0, px(2)), corner + ImVec2(width, px(3)),
                                                  theme::kField);
    const ImVec2 baseline = corner + ImVec2(0, ImGui::GetStyle().FramePadding.y + px(5));
    drawClippedText(baseline + ImVec2(width - px(19), 0), px(24), open ? icon::kExpanded : icon::kCollapsed,
                    ImGui::IsItemHovered() ? theme::kText : theme::kDim);
    ImGui::PushFont(theme::boldFont(), 0);
    drawClippedText(baseline, width - px(20), tr(title), open || ImGui::IsItemHovered() ? theme::kText : theme::kLabel);
    ImGui::PopFont();
    return open;
}

void heading(std::string_view words) {
    std::string capitals = tr(words);
    for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(6));
    ImGui::PushFont(theme::boldFont(), 12);
    text(capitals, theme::kDim);
    ImGui::PopFont();
}

bool beginPopupBelow(const char* id) {
    // Above the item, if that is where the room is; and ending at its right edge, if it is far right.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 pivot(ImGui::GetItemRectMin().x > screen.x / 2 ? 1 : 0,
                       ImGui::GetItemRectMin().y > screen.y / 2 ? 1 : 0);
    const float x =
        pivot.x > 0 ? ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - px(12) : ImGui::GetItemRectMin().x;
    ImGui::SetNextWindowPos({x, pivot.y > 0 ? ImGui::GetItemRectMin().y - px(4) : ImGui::GetItemRectMax().y + px(4)},
                            ImGuiCond_Always, pivot);
    return ImGui::BeginPopup(id);
}

bool beginMenuPopup(const char* id) {
    if (!ImGui::BeginPopup(id)) return false;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(8));
    return true;
}

void endMenuPopup() {
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void revealOnce(int id, int& revealed) {
    if (std::exchange(revealed, id) != id && !ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.f, ImGui::GetContentRegionAvail().x - width));
}

void beginPane(const char* id, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kPanel);
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

}  // namespace mote
