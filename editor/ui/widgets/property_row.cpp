#include "editor/ui/widgets/property_row.h"

#include <fmt/ranges.h>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/direction/keying.h"
#include "core/model/perspective.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/path_actions.h"
#include "editor/actions/direction/shown_effect.h"
#include "editor/actions/feature_actions.h"
#include "editor/ui/widgets/blend_field.h"
#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/curve_editor.h"
#include "editor/ui/widgets/formula_field.h"
#include "editor/ui/widgets/gradient_editor.h"
#include "editor/ui/widgets/key_widgets.h"
#include "editor/ui/widgets/list_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

NumberStyle styleOf(const Property& property, const Layer& layer) {
    return inUnitsOf(
        layer, {.usual = property.usual, .allowed = property.allowed, .unit = property.unit, .whole = property.whole});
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

// With Shift, a drag of either moves both.
void pairFields(const std::array<std::string, 2>& ids, const std::array<std::string_view, 2>& prefixes,
                std::array<float, 2>& pair, NumberStyle style, Widths widths) {
    style.paired = true;
    for (std::size_t i = 0; i < 2; ++i) {
        if (i == 1) ImGui::SameLine(0, gap());
        const float before = pair[i];
        const bool changed =
            numberField(ids[i], pair[i], prefixed(style, prefixes[i]), i == 0 ? widths.first : widths.second());
        if (changed && ImGui::GetIO().KeyShift && !ImGui::GetIO().WantTextInput)
            pair[1 - i] = std::clamp(pair[1 - i] + pair[i] - before, style.allowed.min, style.allowed.max);
    }
}

void vectorFields(std::string_view id, Vec2& value, const NumberStyle& style, Widths widths) {
    std::array pair{value.x, value.y};
    pairFields({fmt::format("{}.x", id), fmt::format("{}.y", id)}, {"x", "y"}, pair, style, widths);
    value = {pair[0], pair[1]};
}

void rangeFields(std::string_view id, Varied& value, NumberStyle style, Widths widths) {
    const std::array before{value.base - std::abs(value.variance), value.base + std::abs(value.variance)};
    std::array ends = before;
    style.allowed.min = std::min(style.allowed.min, before[0]);
    pairFields({fmt::format("{}.least", id), fmt::format("{}.most", id)}, {"", "to"}, ends, style, widths);
    if (ends == before) return;
    // One end pushes the other along.
    if (ends[0] > ends[1]) ends.fill(ends[0] != before[0] ? ends[0] : ends[1]);
    value = {tidied((double{ends[0]} + ends[1]) / 2), tidied((double{ends[1]} - ends[0]) / 2)};
}

void rateBeside(const Layer& layer) {
    const float rate = layer.particles.emissionRate();
    ImGui::SameLine(0, gap() + ImGui::GetStyle().FramePadding.x);
    const std::string steady = std::isinf(rate) ? tr("all at once") : tr("{:.{}f} a second", rate, rate < 10 ? 1 : 0);
    const bool hasRate = layer.particles.extensions.emission.rate != kAutomaticRate || layer.particles.ownRate != 0;
    text(hasRate || rate == 0 ? tr("at most") : steady, theme::kDim);
    landmark("rate");
}

void pathKindField(Editor& editor, const Property& property, Choice& kind, float width) {
    choiceField(property.id, property.options, kind.index,
                width - (kind.index == 0 ? 0 : ImGui::GetFrameHeight() + gap()));
    if (kind.index == 0) return;
    ImGui::SameLine(0, gap());
    const std::optional<PathTool> tool = editor.tab().widgets.pathTool;
    if (iconButton(fmt::format("{}.draw", property.id), icon::kDraw,
                   tool && tool->use == useOf(property) ? theme::kAccent : theme::kLabel))
        takePathTool(editor, useOf(property));
    tooltip("Draw it again on the stage");
}

void plainFields(Editor& editor, const Property& property, Value& value, Widths widths) {
    WidgetState& state = editor.tab().widgets;
    const Layer& layer = editor.document().subject();
    const NumberStyle style = styleOf(property, layer);
    std::visit(Overloaded{
                   [&](float& v) { numberField(property.id, v, style, widths.whole); },
                   [&](int& v) { numberField(property.id, v, style, widths.first); },
                   [&](bool& v) {
                       ImGui::Checkbox("##flag", &v);
                       landmark(property.id);
                   },
                   [&](Choice& v) {
                       property.companion == Companion::PathTool
                           ? pathKindField(editor, property, v, widths.whole)
                           : void(choiceField(property.id, property.options, v.index, widths.whole));
                   },
                   [&](Varied& v) {
                       editor.settings.showsRanges ? rangeFields(property.id, v, style, widths)
                                                   : variedFields(property.id, v, style, widths);
                   },
                   [&](Vec2& v) { vectorFields(property.id, v, style, widths); },
                   [&](VariedColor& v) { variedColorField(property.id, v, widths.whole); },
                   [&](BlendPair& v) { blendField(property.id, v, widths.whole); },
                   [&](std::string& v) { formulaField(property.id, v, state.formulas[&property], widths.whole); },
                   [&](Curve& v) { curveEditor(property, v, state.curves[&property], widths.whole); },
                   [&](Gradients& v) {
                       gradientEditor(property, v, editor.settings.gradients, state.gradients[&property], widths.whole);
                   },
                   [&](Rows& v) { listEditor(editor, property, v, widths.whole); },
               },
               value);
    if (property.companion == Companion::EmissionRate) rateBeside(layer);
}

// -1 shows as a word, with a switch beside it.
void sentinelFields(Editor& editor, const Property& property, Value& value, Widths widths) {
    const Layer& layer = editor.document().subject();
    std::vector<double> numbers = numbersOf(value);
    const bool on = numbers[0] == -1;
    widths.whole -= ImGui::GetFrameHeight() + gap();
    auto number = static_cast<float>(std::max(0.0, numbersOf(property.sentinelSource.get(layer))[0]));
    bool toggled = false;
    if (on) {
        // It is a field like any other: a click only starts typing.
        NumberStyle style = styleOf(property, layer);
        style.word = property.sentinel;
        toggled = numberField(property.id, number, style, widths.whole);
        landmark(property.id, "word");
    } else {
        plainFields(editor, property, value, widths);
    }
    ImGui::SameLine(0, gap());
    const char* glyph = std::holds_alternative<float>(value) ? icon::kEndless : icon::kLink;
    toggled = iconButton(fmt::format("{}.sentinel", property.id), glyph, on ? theme::kAccent : theme::kDim) || toggled;
    tooltip(property.sentinel);
    if (!toggled) return;
    numbers[0] = on ? number : -1;
    assignNumbers(value, numbers);
}

std::string footnoteOf(const Property& property) {
    if (property.isFeature())
        return tr("A plist cannot hold this. In an export: {}.",
                  tr(property.inPlist.empty() ? "is dropped" : property.inPlist));
    if (property.reach == Reach::Extension) return "A plist cannot hold this.";
    if (property.reach == Reach::OwnRate) return "For other engines, an export changes Particles to match.";
    if (property.reach == Reach::Preview) return "For the preview only. It is never exported.";
    if (property.reach == Reach::Manifest) return "No plist key: an export gives it to the game's code.";
    const std::string keys = property.plistKeys.size() > 2
                                 ? fmt::format("{}, …, {}, …", property.plistKeys[0], property.plistKeys[4])
                                 : fmt::format("{}", fmt::join(property.plistKeys, ", "));
    return tr("In the plist: {}{}", keys,
              property.sentinel.empty() ? "" : tr(" ({} is -1)", lowercase(tr(property.sentinel))));
}

void resetMenu(Editor& editor, const Property& property, const Value& saved, Value& value) {
    if (!beginMenuPopup("reset")) return;
    const auto item = [&](const char* label, const Value& to, std::string_view part) {
        if (menuItem(label, describeValue(property, to), false, value != to)) value = to;
        landmark(property.id, part);
    };
    item("Reset to the saved value", saved, "toSaved");
    item("Reset to the default", property.defaultValue(), "toDefault");
    if (std::holds_alternative<Varied>(value)) {
        ImGui::Separator();
        commandMenuItem(editor, "ranges");
    }
    driverMenuItems(editor, property);
    endMenuPopup();
}

// In the margin, left of the label.
void markAsExtension() {
    drawDiamond(ImGui::GetCursorScreenPos() + ImVec2(-px(6), ImGui::GetFrameHeight() / 2), px(3), theme::kExtension);
}

}  // namespace

float beginRow(std::string_view label, ImU32 color) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const float labelWidth = std::floor(std::clamp(whole * 0.365f, px(96), px(150)));
    const float indent = color == theme::kDim ? px(9) : 0;
    drawClippedText(ImGui::GetCursorScreenPos() + ImVec2(indent, ImGui::GetStyle().FramePadding.y),
                    labelWidth - gap() - indent, tr(label), color);
    ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    return whole - labelWidth;
}

bool fieldRow(std::string_view label, std::string_view help, const std::function<bool(float width)>& draw,
              ImU32 color) {
    ImGui::BeginGroup();
    const bool changed = draw(beginRow(label, color));
    ImGui::EndGroup();
    tooltip(label, help);
    return changed;
}

bool flagRow(std::string_view id, std::string_view label, std::string_view help, bool& flag, ImU32 color) {
    const IdScope scope(id);
    return fieldRow(
        label, help,
        [&](float) {
            const bool changed = ImGui::Checkbox("##flag", &flag);
            landmark(id);
            return changed;
        },
        color);
}

float halfOf(float width) { return std::floor((width - gap()) / 2); }

NumberStyle inUnitsOf(const Layer& layer, NumberStyle style) {
    if (style.unit.sceneLabel.empty() || !inPerspective(layer)) return style;
    style.unit.label = style.unit.sceneLabel;
    style.usual = {style.usual.min / 200, style.usual.max / 200};
    return style;
}

void propertyRow(Editor& editor, const Property& property) {
    const IdScope scope(property.id);
    const Layer& subject = editor.document().subject();
    const bool driven = isDriven(subject, property);
    const Value before = driven ? property.get(shownLayer(editor.tab(), subject)) : property.get(subject);
    const Value saved = driven ? before : property.get(editor.document().savedSubject());
    const bool removable = property.isFeature() && !subject.isGroup;
    Value value = before;
    // These have rows of their own below, with their own tooltips and right-clicks.
    const bool tall = numbersOf(value).empty() && !std::holds_alternative<std::string>(value);
    const auto explain = [&] {
        landmark(property.id, "row");
        tooltip(property.label, property.help,
                fmt::format("{}{}{}", tr(footnoteOf(property)), property.keying ? "\n" : "", tr(keyReachOf(property))));
        ImGui::OpenPopupOnItemClick("reset");
    };

    const bool extension = property.reach == Reach::Extension;
    if (!keyDiamond(editor, property) && extension) markAsExtension();
    const ImU32 idle = extension ? theme::kExtension : theme::kLabel;
    const ImVec2 end =
        ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), 0);
    ImGui::BeginGroup();
    float width = beginRow(property.label, driven ? theme::kAccent : idle);
    if (tall) explain();
    const ImVec2 fields = ImGui::GetCursorScreenPos();
    bool removed = false;
    if (removable) {
        ImGui::SetCursorScreenPos(end);
        removed = iconButton(fmt::format("{}.remove", property.id), icon::kRemove, theme::kDim);
        width -= ImGui::GetFrameHeight() + gap();
    } else if (value != saved) {
        ImGui::SetCursorScreenPos(fields - ImVec2(ImGui::GetFrameHeight(), 0));
        if (iconButton(fmt::format("{}.reset", property.id), icon::kReset, theme::kAccent)) value = saved;
    }
    ImGui::SameLine();
    ImGui::SetCursorScreenPos(fields);
    (property.sentinel.empty() ? plainFields : sentinelFields)(editor, property, value, {width, halfOf(width)});
    ImGui::EndGroup();
    if (!tall) explain();
    resetMenu(editor, property, saved, value);

    if (removed) {
        removeFeature(editor, property);
    } else if (value != before) {
        setProperty(editor, property, value);
    }
    bindingRow(editor, property);
}

}  // namespace mote
