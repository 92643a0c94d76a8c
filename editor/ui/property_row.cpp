#include "editor/ui/property_row.h"

#include <fmt/ranges.h>

#include "core/model/text.h"
#include "editor/ui/blend_field.h"
#include "editor/ui/color_field.h"
#include "editor/ui/number_field.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

float gap() { return ImGui::GetStyle().ItemInnerSpacing.x; }

NumberStyle styleOf(const Property& property, std::string_view prefix = {}) {
    return {.usual = property.usual, .allowed = property.allowed, .unit = property.unit, .prefix = prefix};
}

// Pairs split at the same place on every row, whatever stands at the row's end.
struct Widths {
    float whole;
    float first;

    float second() const { return whole - first - gap(); }
};

void variedFields(const Property& property, Varied& value, Widths widths) {
    numberField(property.id, value.base, styleOf(property), widths.first);
    ImGui::SameLine(0, gap());
    const NumberStyle variance{
        .usual = {0, (property.usual.max - property.usual.min) / 2}, .allowed = {0, limits::kMagnitude}, .prefix = "±"};
    numberField(fmt::format("{}.variance", property.id), value.variance, variance, widths.second());
}

void vectorFields(const Property& property, Vec2& value, Widths widths) {
    numberField(fmt::format("{}.x", property.id), value.x, styleOf(property, "x"), widths.first);
    ImGui::SameLine(0, gap());
    numberField(fmt::format("{}.y", property.id), value.y, styleOf(property, "y"), widths.second());
}

void rateBeside(const Layer& layer) {
    const float rate = layer.particles.emissionRate();
    ImGui::SameLine(0, gap() + ImGui::GetStyle().FramePadding.x);
    text(std::isinf(rate) ? "all at once" : fmt::format("{:.{}f} a second", rate, rate < 10 ? 1 : 0), theme::kDim);
    landmark("rate");
}

void valueFields(const Property& property, const Layer& layer, Value& value, Widths widths) {
    std::visit(Overloaded{
                   [&](float& v) { numberField(property.id, v, styleOf(property), widths.whole); },
                   [&](int& v) { numberField(property.id, v, styleOf(property), widths.first); },
                   [&](bool& v) {
                       ImGui::Checkbox("##flag", &v);
                       landmark(property.id);
                   },
                   [&](Choice& v) { choiceField(property.id, property.options, v.index, widths.whole); },
                   [&](Varied& v) { variedFields(property, v, widths); },
                   [&](Vec2& v) { vectorFields(property, v, widths); },
                   [&](VariedColor& v) { variedColorField(property.id, v, widths.whole); },
                   [&](BlendPair& v) { blendField(property.id, v, widths.whole); },
[](auto&) {},
               },
               value);
    if (property.id == "maxParticles") rateBeside(layer);
}

// -1 shows as a word, with a switch beside it.
void sentinelFields(const Property& property, const Layer& layer, Value& value, Widths widths) {
    std::vector<double> numbers = numbersOf(value);
    const bool on = numbers[0] == -1;
    widths.whole -= ImGui::GetFrameHeight() + gap();
    bool toggled = false;
    if (on) {
        ImGui::PushStyleVarX(ImGuiStyleVar_ButtonTextAlign, 0);
        toggled = ImGui::Button(std::string(property.sentinel).c_str(), {widths.whole, 0});
        ImGui::PopStyleVar();
        landmark(property.id, "word");
    } else {
        valueFields(property, layer, value, widths);
    }
    ImGui::SameLine(0, gap());
    const char* glyph = std::holds_alternative<float>(value) ? icon::kEndless : icon::kLink;
    toggled = iconButton(fmt::format("{}.sentinel", property.id), glyph, on ? theme::kAccent : theme::kDim) || toggled;
    if (!toggled) return;
    numbers[0] = on ? std::max(0.0, numbersOf(propertyWithId(property.sentinelSource).get(layer))[0]) : -1;
    assignNumbers(value, numbers);
}

std::string footnoteOf(const Property& property) {
    if (property.reach == Reach::Preview) return "For the preview only. It is never exported.";
    if (property.reach == Reach::Manifest) return "No plist key: an export gives it to the game's code.";
    const std::string keys = property.plistKeys.size() > 2
                                 ? fmt::format("{}, …, {}, …", property.plistKeys[0], property.plistKeys[4])
                                 : fmt::format("{}", fmt::join(property.plistKeys, ", "));
    return fmt::format("In the plist: {}{}", keys,
                       property.sentinel.empty() ? "" : fmt::format(" ({} is -1)", lowercase(property.sentinel)));
}

void resetMenu(const Property& property, const Value& saved, Value& value) {
    if (!ImGui::BeginPopup("reset")) return;
    const auto item = [&](const char* label, const Value& to, std::string_view part) {
        if (ImGui::MenuItem(label, describeValue(property, to).c_str(), false, value != to)) value = to;
        landmark(property.id, part);
    };
    item("Reset to the saved value", saved, "toSaved");
    item("Reset to the default", property.defaultValue(), "toDefault");
    ImGui::EndPopup();
}

}  // namespace

float beginRow(std::string_view label) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const float labelWidth = std::floor(std::clamp(whole * 0.345f, px(96), px(150)));
    drawClippedText(ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetStyle().FramePadding.y), labelWidth - gap(),
                    label, theme::kLabel);
    ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    return whole - labelWidth;
}

void propertyRow(Editor& editor, const Property& property) {
    const IdScope scope(property.id);
    const Layer& layer = editor.document.layer();
    const Value before = property.get(layer);
    const Value saved = property.get(editor.document.savedLayer());
    Value value = before;

    ImGui::BeginGroup();
    const float width = beginRow(property.label);
    const ImVec2 fields = ImGui::GetCursorScreenPos();
    if (value != saved) {
        ImGui::SetCursorScreenPos(fields - ImVec2(ImGui::GetFrameHeight(), 0));
        if (iconButton(fmt::format("{}.reset", property.id), icon::kReset, theme::kAccent)) value = saved;
        ImGui::SameLine(0, 0);
    }
    (property.sentinel.empty() ? valueFields : sentinelFields)(property, layer, value,
                                                               {width, std::floor((width - gap()) / 2)});
    ImGui::EndGroup();
    landmark(property.id, "row");
    tooltip(property.label, property.help, footnoteOf(property));
    ImGui::OpenPopupOnItemClick("reset");
    resetMenu(property, saved, value);

    if (value == before) return;
    Layer edited = layer;
    property.set(edited, value);
    try {
        editor.document.editLayer(fmt::format("Change {}", lowercase(property.label)), std::move(edited));
    } catch (const Error& error) {
        editor.tell(fmt::format("The effect cannot take that: {}.", error.what()), Severity::Warning);
    }
}

}  // namespace mote
