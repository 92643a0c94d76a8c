#include "editor/ui/widgets/number_field.h"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "core/compile/formula.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr float kPixelsAcrossRange = 400;

// As few as show the value, up to three.
int decimalsToShow(float value) {
    const int most = std::abs(value) >= 100 ? 2 : 3;
    int decimals = 0;
    for (float scaled = value;
         decimals < most && std::abs(scaled - std::round(scaled)) > 0.001f * std::min(1.f, std::abs(scaled));
         scaled *= 10)
        ++decimals;
    return decimals;
}

int decimalsToDrag(const NumberStyle& style) {
    if (style.whole) return 0;
    const int fine = ImGui::GetIO().KeyAlt ? 1 : 0;
    return fine + std::clamp(static_cast<int>(std::ceil(2 - std::log10(style.usual.max - style.usual.min))), 0, 3);
}

// A power of ten near a twentieth of the usual range.
float snapStep(const NumberStyle& style) {
    if (style.unit.snapStep > 0) return style.unit.snapStep;
    return std::max(style.whole ? 1.f : 0.f,
                    std::pow(10.f, std::round(std::log10((style.usual.max - style.usual.min) / 40))));
}

// Of the last item, if the pointer is on it and an arrow key is pressed.
std::optional<float> nudged(float value, const NumberStyle& style) {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return std::nullopt;
    const auto pressed = [](ImGuiKey a, ImGuiKey b) {
        return ImGui::IsKeyPressed(a) || ImGui::IsKeyPressed(b) ? 1.0 : 0.0;
    };
    const double steps =
        pressed(ImGuiKey_UpArrow, ImGuiKey_RightArrow) - pressed(ImGuiKey_DownArrow, ImGuiKey_LeftArrow);
    if (steps == 0) return std::nullopt;
    const double step = std::pow(10.0, -decimalsToDrag(style));
    return static_cast<float>((std::round(value / step) + steps * (ImGui::GetIO().KeyCtrl ? 10 : 1)) * step);
}

// What the text being typed comes to; `scanned`, which is its first number, if it is no sum. Infinite if it has
// no value.
float typedValue(ImGuiID item, float scanned) {
    const ImGuiInputTextState* state = ImGui::GetInputTextState(item);
    const std::optional<double> sum =
        state ? valueOfSum({state->TextA.Data, static_cast<std::size_t>(state->TextLen)}) : std::nullopt;
    if (!sum) return scanned;
    return std::isfinite(*sum) ? static_cast<float>(std::clamp<double>(*sum, -limits::kMagnitude, limits::kMagnitude))
                               : INFINITY;
}

void drawValue(float value, int decimals, const NumberStyle& style) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float inset = ImGui::GetStyle().FrameRounding;
    const auto xOf = [&](float v) {
        return std::lerp(min.x + inset, max.x - inset,
                         std::clamp((v - style.usual.min) / (style.usual.max - style.usual.min), 0.f, 1.f));
    };
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (style.word.empty())
        ImGui::GetWindowDrawList()->AddRectFilled({std::min(xOf(0), xOf(value)), max.y - px(2)},
                                                  {std::max(xOf(0), xOf(value)), max.y},
                                                  theme::withAlpha(theme::kAccent, lit ? 0.95f : 0.4f));

    ImVec2 at = min + ImGui::GetStyle().FramePadding;
    const float right = max.x - px(5);
    if (!style.prefix.empty()) {
        const std::string prefix = tr(style.prefix);
        drawClippedText(at, right - at.x, prefix, theme::kDim);
        at.x += textWidth(prefix) + px(4);
    }
    if (!style.word.empty() || (value == 0 && !style.zero.empty())) {
        drawClippedText(at, right - at.x, tr(style.word.empty() ? style.zero : style.word), theme::kLabel);
        return;
    }
    const std::string number =
        std::abs(value) < 1e7f ? fmt::format("{:.{}f}", value + 0.f, decimals) : fmt::format("{:g}", value);
    drawClippedName(at, right - at.x, number, value == 0 && !lit ? theme::kLabel : theme::kText);
    at.x += textWidth(number) + (style.unit.joinsNumber ? 0 : px(3));
    if (const std::string unit = tr(style.unit.label); at.x + textWidth(unit) <= right)
        drawClippedText(at, right - at.x + 1, unit, theme::kDim);
}

// ImGui's own drag, with Ctrl to snap. It draws its text only while that is being typed.
bool dragNumber(float& value, const NumberStyle& style, int decimals, bool typing, bool dragging) {
    ImGuiIO& io = ImGui::GetIO();
    const float pace =
        (style.usual.max - style.usual.min) / px(kPixelsAcrossRange) / (style.paired && io.KeyShift ? 10.f : 1.f);
    // ImGui would take Ctrl and a click for typing. A snapped drag keeps its unsnapped value apart.
    const bool snaps = !typing && io.KeyCtrl;
    const ImGuiID freeKey = ImGui::GetID("free");
    if (dragging && snaps) value = ImGui::GetStateStorage()->GetFloat(freeKey, value);
    if (snaps) io.KeyCtrl = false;
    ImGui::PushStyleColor(ImGuiCol_Text, typing ? theme::kText : 0);
    const bool changed = ImGui::DragFloat("##number", &value, pace, style.allowed.min, style.allowed.max,
                                          fmt::format("%.{}f", decimals).c_str());
    ImGui::PopStyleColor();
    io.KeyCtrl = io.KeyCtrl || snaps;
    if (ImGui::IsItemActive()) ImGui::GetStateStorage()->SetFloat(freeKey, value);
    if (snaps && changed) value = std::round(value / snapStep(style)) * snapStep(style);
    return changed;
}

float clampedTo(const NumberStyle& style, float value) {
    return std::clamp(style.whole ? std::round(value) : value, style.allowed.min, style.allowed.max) + 0.f;
}

}  // namespace

bool numberField(std::string_view id, float& value, const NumberStyle& style, float width) {
    const IdScope scope(id);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID item = ImGui::GetID("##number");
    // What has been typed so far; NaN if nothing has.
    const ImGuiID typedKey = ImGui::GetID("typed");
    const float typed = storage.GetFloat(typedKey, NAN);
    const bool hasTyped = !std::isnan(typed);
    const bool wasTyping = ImGui::TempInputIsActive(item);
    const bool dragging =
        ImGui::GetActiveID() == item && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) && !wasTyping;
    const int decimals = dragging ? decimalsToDrag(style) : decimalsToShow(value);

    float edited = hasTyped ? typed : value;
    ImGui::SetNextItemWidth(width);
    const bool changed = dragNumber(edited, style, decimals, wasTyping, dragging);
    landmark(id);
    if (ImGui::TempInputIsActive(item)) {
        const ImGuiInputTextState* state = ImGui::GetInputTextState(item);
        if (changed || (state && wasJustEdited(*state))) storage.SetFloat(typedKey, typedValue(item, edited));
        return false;
    }

    if (hasTyped) storage.SetFloat(typedKey, NAN);
    const bool cancelled = wasTyping && ImGui::IsKeyPressed(ImGuiKey_Escape);
    const std::optional<float> nudge = nudged(value, style);
    edited = nudge.value_or(wasTyping && hasTyped ? typed : edited);
    const bool counts = (changed || nudge || hasTyped) && !cancelled && std::isfinite(edited);
    const float before = value;
    if (counts) value = clampedTo(style, edited);
    if (!wasTyping) drawValue(value, decimals, style);
    if (ImGui::IsItemHovered() || dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    return counts && (value != before || !style.word.empty());
}

bool numberField(std::string_view id, int& value, NumberStyle style, float width) {
    auto number = static_cast<float>(value);
    style.whole = true;
    const bool changed = numberField(id, number, style, width);
    if (changed) value = static_cast<int>(number);
    return changed;
}

}  // namespace mote
