#include "editor/actions/effect_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// The field springs back when it is let go, since the amount is by then part of the values.
void adjustmentRow(Editor& editor, PanelState& state, const Adjustment& adjustment) {
    const NumberStyle percent{.usual = {0, 400}, .allowed = {1, 10'000}, .unit = unit::kPercent};
    const NumberStyle degrees{.usual = {-180, 180}, .allowed = {-360, 360}, .unit = unit::kDegrees};
    float amount = state.adjusting == adjustment.id ? state.amount : adjustment.neutral();
    const bool changed = fieldRow(adjustment.label, adjustment.help, [&](float width) {
        return numberField(fmt::format("adjust.{}", adjustment.id), amount, adjustment.isAngle ? degrees : percent,
                           width);
    });
    if (!changed) return;
    if (std::exchange(state.adjusting, adjustment.id) != adjustment.id) {
        editor.document().history().endGesture();
        state.beforeAdjusting = editor.document().effect();
    }
    adjust(editor, adjustment, state.beforeAdjusting.value(), state.amount = amount, state.adjustsEveryLayer);
}

void adjustSection(Editor& editor, PanelState& state) {
    static constexpr auto kScopes = std::to_array<Option>({{"effect", "All layers"}, {"layer", "Selected"}});
    int scope = state.adjustsEveryLayer ? 0 : 1;
    choiceField("adjust.scope", kScopes, scope, beginRow("Apply to"));
    state.adjustsEveryLayer = scope == 0;
    for (const Adjustment& adjustment : adjustments()) adjustmentRow(editor, state, adjustment);
}

void backgroundRow(Editor& editor) {
    const float step = ImGui::GetFrameHeight() + px(2);
    const float width = beginRow("Background") - 4 * step - gap();
    Color color = editor.document().effect().background;
    if (colorSwatch("scene.background", color, false, width)) setBackground(editor, color);
    ImGui::SameLine(0, gap());
    for (const auto& [id, glyph] : {std::pair("dark", icon::kDark),
                                    {"light", icon::kLight},
                                    {"checker", icon::kChecker},
                                    {"grid", icon::kGrid}}) {
        commandIcon(editor, id, glyph);
        ImGui::SameLine(0, px(2));
    }
    ImGui::NewLine();
}

void screenRows(Editor& editor) {
    constexpr auto kCommon = std::to_array<PixelSize>({{},
                                                       {480, 320},
                                                       {960, 640},
                                                       {1136, 640},
                                                       {1280, 720},
                                                       {1334, 750},
                                                       {1920, 1080},
                                                       {640, 960},
                                                       {640, 1136},
                                                       {720, 1280},
                                                       {750, 1334},
                                                       {1080, 1920}});
    const auto nameOf = [](PixelSize size) {
        return size == PixelSize{} ? tr("None") : fmt::format("{} × {}", size.width, size.height);
    };
    PixelSize screen = editor.document().effect().scene.screen;
    fieldRow("Design size", "The game's design resolution, shown as a frame. A backdrop is scaled to its width.",
             [&](float width) {
                 if (!beginDropDown("screen", nameOf(screen), width)) return false;
                 for (const PixelSize size : kCommon) {
                     if (ImGui::Selectable(nameOf(size).c_str(), size == screen)) setScreen(editor, size);
                     landmark("screen", fmt::format("{}x{}", size.width, size.height));
                 }
                 ImGui::EndCombo();
                 return true;
             });
    if (screen == PixelSize{}) return;
    const NumberStyle side{.usual = {0, 2000}, .allowed = {1, 20'000}, .unit = unit::kScreenPoints};
    const float half = halfOf(beginRow("Width, height", theme::kDim));
    const bool changed = numberField("screen.width", screen.width, side, half);
    ImGui::SameLine(0, gap());
    if (numberField("screen.height", screen.height, side, half) || changed) setScreen(editor, screen);
}

void backdropRows(Editor& editor) {
    Scene scene = editor.document().effect().scene;
    Backdrop& backdrop = scene.backdrop;
    fieldRow("Backdrop", "A screenshot of the game, to see the effect in its place. No game gets it.",
             [&](float width) {
                 const float remover = backdrop.image ? ImGui::GetFrameHeight() + gap() : 0;
                 if (button(backdrop.image ? "Change…" : "Choose…", Emphasis::Plain, width - remover))
                     chooseBackdrop(editor);
                 landmark("backdrop");
                 if (!backdrop.image) return false;
                 ImGui::SameLine(0, gap());
                 if (iconButton("backdrop.remove", icon::kRemove, theme::kDim)) backdrop = {};
                 tooltip("Remove the backdrop");
                 return true;
             });
    if (backdrop.image) {
        const float half = halfOf(beginRow("Position", theme::kDim));
        numberField("backdrop.x", backdrop.center.x, {.usual = {-500, 500}, .unit = unit::kScreenPoints, .prefix = "x"},
                    half);
        ImGui::SameLine(0, gap());
        numberField("backdrop.y", backdrop.center.y, {.usual = {-500, 500}, .unit = unit::kScreenPoints, .prefix = "y"},
                    half);
        numberField("backdrop.scale", backdrop.scale, {.usual = {0, 2}, .allowed = {0.01f, 100}, .unit = unit::kFactor},
                    beginRow("Scale", theme::kDim));
    }
    if (scene != editor.document().effect().scene) setScene(editor, "Change the backdrop", std::move(scene));
}

}  // namespace

void drawEffectPanel(Editor& editor, PanelState& state) {
    auto& folded = editor.settings.foldedSections;
    if (section("Adjust", folded)) adjustSection(editor, state);
    drawDirectionSections(editor);
    if (section("Scene", folded)) {
        backgroundRow(editor);
        screenRows(editor);
        backdropRows(editor);
    }

    ImGui::Spacing();
    if (ImGui::IsAnyItemActive()) return;
    state.adjusting = {};
    state.beforeAdjusting.reset();
}

}  // namespace mote
