#include "editor/ui/color_field.h"
#include "editor/ui/command_widgets.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

// In a slot of fixed width, so that changing figures do not jostle their neighbours.
void readout(std::string_view id, const std::string& figure, std::string_view unit, float width,
             std::string_view help) {
    ImGui::SameLine(0, 0);
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetStyle().FramePadding.y);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const float unitLeft = width - textWidth(unit);
    drawClippedText(at + ImVec2(unitLeft - textWidth(figure) - px(4), 0), width, figure, theme::kLabel);
    drawClippedText(at + ImVec2(unitLeft, 0), width, unit, theme::kDim);
    landmark(id);
    tooltip(help);
}

void viewControls(Editor& editor, float zoomWidth) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::kLabel);
    const Command& actualSize = commandWithId("actualSize");
    if (ImGui::Button(fmt::format("{:.0f}%###zoom", editor.view.camera().zoom * 100).c_str(), {zoomWidth, 0}))
        runCommand(editor, actualSize);
    ImGui::PopStyleColor(2);
    landmark(actualSize.id);
    tooltip("Zoom", "Click for one pixel a point.", shortcutOf(actualSize));
    ImGui::SameLine();
    commandIcon(editor, "fit", icon::kFit);
    ImGui::SameLine();
    Color background = editor.document.effect().background;
    if (colorSwatch("background", background, false, ImGui::GetFrameHeight())) {
        Effect effect = editor.document.effect();
        effect.background = parseHexColor(toHex(background)).value();  // as it will be saved
        editor.document.edit("Change background", std::move(effect));
    }
    tooltip("Background", "For the preview only. It is never exported.");
}

}  // namespace

void drawTransportBar(Editor& editor, float frameMilliseconds) {
    commandIcon(editor, "restart", icon::kRestart);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "stepBack", icon::kStepBack);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "play", editor.playback.isPlaying() ? icon::kPause : icon::kPlay);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "step", icon::kStep);

    const float zoomWidth = px(58);
    const float controls = zoomWidth + 2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
    const float room = ImGui::GetContentRegionAvail().x - 4 * ImGui::GetFrameHeight() - controls - px(12);
    const EffectPlayer& player = editor.playback.player();
    if (room > px(64))
        readout("time", fmt::format("{:.2f}", player.time()), "s", px(64), "Time since the effect started");
    if (room > px(184)) readout("count", std::to_string(player.count()), "particles", px(120), "Particles alive now");
    if (room > px(268))
        readout("frameTime", fmt::format("{:.1f}", frameMilliseconds), "ms", px(84),
                "Time to simulate and draw one frame of the editor");
    alignRight(controls);
    viewControls(editor, zoomWidth);
}

}  // namespace mote
