#include "editor/ui/property_row.h"

#include <fmt/ranges.h>

#include "core/model/text.h"
#include "editor/state/feature_actions.h"
#include "editor/ui/blend_field.h"
#include "editor/ui/color_field.h"
#include "editor/ui/curve_editor.h"
#include "editor/ui/formula_field.h"
#include "editor/ui/gradient_editor.h"
#include "editor/ui/list_editor.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

float gap() { return ImGui::GetStyle().ItemInnerSpacing.x; }

NumberStyle styleOf(const Property& property, const Layer& layer) {
    const NumberStyle style{
        .usual = property.usual, .allowed = property.allowed, .unit = property.unit, .whole = property.whole};
    const bool ofMotion =
        property.group <= Group::Collisions && property.id != "spacing" && property.reach != Reach::Preview;
    return ofMotion ? inUnitsOf(layer, style) : style;
}

NumberStyle prefixed(NumberStyle style, std::string_view prefix) {
    style.prefix = prefix;
    return style;
}

// Pairs split at the same place on every row, whatever stands at the row's end.
struct Widths {
    float whole;
    float first;

    float second() const { return whole - first - gap(); }
};

void variedFields(std::string_view id, Varied& value, const NumberStyle& style, Widths widths) {
    numberField(id, value.base, style, widths.first);
    ImGui::SameLine(0, gap());
    const NumberStyle variance{
        .usual = {0, (style.usual.max - style.usual.min) / 2}, .allowed = {0, limits::kMagnitude}, .prefix = "±"};
    numberField(fmt::format("{}.variance", id), value.variance, variance, widths.second());
}

void vectorFields(std::string_view id, Vec2& value, const NumberStyle& style, Widths widths) {
    numberField(fmt::format("{}.x", id), value.x, prefixed(style, "x"), widths.first);
    ImGui::SameLine(0, gap());
    numberField(fmt::format("{}.y", id), value.y, prefixed(style, "y"), widths.second());
}

void rateBeside(const Layer& layer) {
    const float rate = layer.particles.emissionRate();
    ImGui::SameLine(0, gap() + ImGui::GetStyle().FramePadding.x);
    const std::string steady =
        std::isinf(rate) ? "all at once" : fmt::format("{:.{}f} a second", rate, rate < 10 ? 1 : 0);
    text(layer.particles.extensions.emission.rate != kAutomaticRate || rate == 0 ? "at most" : steady, theme::kDim);
    landmark("rate");
}

void valueFields(const Editor& editor, const Property& property, Value& value, Widths widths) {
    const Layer& layer = editor.document.layer();
    const NumberStyle style = styleOf(property, layer);
    std::visit(Overloaded{
                   [&](float& v) { numberField(property.id, v, style, widths.whole); },
                   [&](int& v) { numberField(property.id, v, style, widths.first); },
                   [&](bool& v) {
                       ImGui::Checkbox("##flag", &v);
                       landmark(property.id);
                   },
                   [&](Choice& v) { choiceField(property.id, property.options, v.index, widths.whole); },
                   [&](Varied& v) { variedFields(property.id, v, style, widths); },
                   [&](Vec2& v) { vectorFields(property.id, v, style, widths); },
                   [&](VariedColor& v) { variedColorField(property.id, v, widths.whole); },
                   [&](BlendPair& v) { blendField(property.id, v, widths.whole); },
                   [&](std::string& v) { formulaField(property.id, v, widths.whole); },
                   [&](Curve& v) { curveEditor(property, v, widths.whole); },
                   [&](Gradients& v) { gradientEditor(property, v, widths.whole); },
                   [&](Rows& v) { listEditor(editor, property, v, widths.whole); },
               },
               value);
    if (property.id == "maxParticles") rateBeside(layer);
}

// -1 shows as a word, with a switch beside it.
void sentinelFields(const Editor& editor, const Property& property, Value& value, Widths widths) {
    const Layer& layer = editor.document.layer();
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
        valueFields(editor, property, value, widths);
    }
    ImGui::SameLine(0, gap());
    const char* glyph = std::holds_alternative<float>(value) ? icon::kEndless : icon::kLink;
    toggled = iconButton(fmt::format("{}.sentinel", property.id), glyph, on ? theme::kAccent : theme::kDim) || toggled;
    if (!toggled) return;
    numbers[0] = on ? std::max(0.0, numbersOf(propertyWithId(property.sentinelSource).get(layer))[0]) : -1;
    assignNumbers(value, numbers);
}

std::string footnoteOf(const Property& property) {
    if (property.isFeature())
        return fmt::format("A plist cannot hold this. In an export: {}.",
                           property.inPlist.empty() ? "dropped" : property.inPlist);
    if (property.reach == Reach::Extension) return "A plist cannot hold this.";
    if (property.reach == Reach::Preview) return "For the preview only. It is never exported.";
    if (property.reach == Reach::Manifest) return "No plist key: an export gives it to the game's code.";
    const std::string keys = property.plistKeys.size() > 2
                                 ? fmt::format("{}, …, {}, …", property.plistKeys[0], property.plistKeys[4])
                                 : fmt::format("{}", fmt::join(property.plistKeys, ", "));
    return fmt::format("In the plist: {}{}", keys,
                       property.sentinel.empty() ? "" : fmt::format(" ({} is -1)", lowercase(property.sentinel)));
}

void resetMenu(const Property& property, const Value& saved, Value& value) {
    if (!beginMenuPopup("reset")) return;
    const auto item = [&](const char* label, const Value& to, std::string_view part) {
        if (ImGui::MenuItem(label, describeValue(property, to).c_str(), false, value != to)) value = to;
        landmark(property.id, part);
    };
    item("Reset to the saved value", saved, "toSaved");
    item("Reset to the default", property.defaultValue(), "toDefault");
    endMenuPopup();
}

// In the margin, left of the label.
void markAsExtension() {
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(-px(6), ImGui::GetFrameHeight() / 2);
    const float radius = px(3);
    ImGui::GetWindowDrawList()->AddQuadFilled(at - ImVec2(radius, 0), at - ImVec2(0, radius), at + ImVec2(radius, 0),
                                              at + ImVec2(0, radius), theme::kExtension);
}

}  // namespace

float beginRow(std::string_view label, ImU32 color) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const float labelWidth = std::floor(std::clamp(whole * 0.365f, px(96), px(150)));
    const float indent = color == theme::kDim ? px(9) : 0;
    drawClippedText(ImGui::GetCursorScreenPos() + ImVec2(indent, ImGui::GetStyle().FramePadding.y),
                    labelWidth - gap() - indent, label, color);
    ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    return whole - labelWidth;
}

float halfOf(float width) { return std::floor((width - gap()) / 2); }

NumberStyle inUnitsOf(const Layer& layer, NumberStyle style) {
    static const std::map<std::string_view, std::string_view> kSceneUnits{
        {"pt", "u"}, {"pt/s", "u/s"}, {"pt/s²", "u/s²"}};
    const auto unit = kSceneUnits.find(style.unit);
    if (unit == kSceneUnits.end() || !propertyWithId("perspective").isUsedBy(layer)) return style;
    style.unit = unit->second;
    style.usual = {style.usual.min / 200, style.usual.max / 200};
    return style;
}

void propertyRow(Editor& editor, const Property& property) {
    const IdScope scope(property.id);
    const Value before = property.get(editor.document.layer());
    const Value saved = property.get(editor.document.savedLayer());
    Value value = before;
    // These have rows of their own below, with their own tooltips and right-clicks.
    const bool tall = numbersOf(value).empty() && !std::holds_alternative<std::string>(value);
    const auto explain = [&] {
        landmark(property.id, "row");
        tooltip(property.label, property.help, footnoteOf(property));
        ImGui::OpenPopupOnItemClick("reset");
    };

    const bool extension = property.reach == Reach::Extension;
    if (extension) markAsExtension();
    const ImVec2 end =
        ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), 0);
    ImGui::BeginGroup();
    float width = beginRow(property.label, extension ? theme::kExtension : theme::kLabel);
    if (tall) explain();
    const ImVec2 fields = ImGui::GetCursorScreenPos();
    bool removed = false;
    if (property.isFeature()) {
        ImGui::SetCursorScreenPos(end);
        removed = iconButton(fmt::format("{}.remove", property.id), icon::kRemove, theme::kDim);
        width -= ImGui::GetFrameHeight() + gap();
    } else if (value != saved) {
        ImGui::SetCursorScreenPos(fields - ImVec2(ImGui::GetFrameHeight(), 0));
        if (iconButton(fmt::format("{}.reset", property.id), icon::kReset, theme::kAccent)) value = saved;
    }
    ImGui::SameLine();
    ImGui::SetCursorScreenPos(fields);
    (property.sentinel.empty() ? valueFields : sentinelFields)(editor, property, value, {width, halfOf(width)});
    ImGui::EndGroup();
    if (!tall) explain();
    resetMenu(property, saved, value);

    if (removed) {
        removeFeature(editor, property);
    } else if (value != before) {
        setProperty(editor, property, value);
    }
}

}  // namespace mote
