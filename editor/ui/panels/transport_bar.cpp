#include "editor/actions/effect_actions.h"
#include "editor/actions/playback_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// In a slot of fixed width, so that changing figures do not jostle their neighbours. Left out if `room` is used up.
void readout(std::string_view id, const std::string& words, float width, float& room, std::string_view help) {
    if ((room -= width) < 0) return;
    ImGui::SameLine(0, 0);
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetStyle().FramePadding.y);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    drawClippedText(at + ImVec2(std::max(0.f, width - textWidth(words)), 0), width + 1, words, theme::kLabel);
    landmark(id);
    tooltip(help);
}

bool flatButton(std::string_view id, const std::string& label, float width, ImU32 color = theme::kLabel) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
    const bool pressed = ImGui::Button(fmt::format("{}###{}", label, id).c_str(), {width, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    landmark(id);
    return pressed;
}

void speedMenu(Playback& playback) {
    const float now = playback.speed * playback.speedBoost;
    if (flatButton("playSpeed", fmt::format("{:.2g}×", now), px(44), now == 1 ? theme::kLabel : theme::kAccent))
        ImGui::OpenPopup("speeds");
    tooltip("Playback speed", "Hold F to speed up, or G to slow down.", "[  ]");
    if (!beginMenuPopup("speeds")) return;
    for (const float speed : kSpeeds) {
        if (menuItem(fmt::format("{:g}×", speed), "", speed == playback.speed)) playback.speed = speed;
        landmark("playSpeed", fmt::format("{:g}", speed));
    }
    endMenuPopup();
}

void viewControls(Editor& editor, float zoomWidth) {
    commandIcon(editor, "timeline", icon::kTimeline);
    ImGui::SameLine(0, px(2));
    const Command& actualSize = commandWithId("actualSize");
    if (flatButton(actualSize.id, fmt::format("{:.0f}%", editor.view().camera().zoom * 100), zoomWidth))
        runCommand(editor, actualSize);
    tooltip("Zoom", "Click for one pixel a point.", shortcutOf(actualSize));
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "fit", icon::kFit);
    ImGui::SameLine(0, px(4));
    Color background = editor.document().effect().background;
    if (colorSwatch("background", background, false, ImGui::GetFrameHeight())) setBackground(editor, background);
    tooltip("Background", "For the preview only. It is never exported.");
}

}  // namespace

void drawTransportBar(Editor& editor) {
    Playback& playback = editor.playback();
    for (const auto& [id, glyph] : {std::pair("restart", icon::kRestart),
                                    {"stepBack", icon::kStepBack},
                                    {"play", playback.isPlaying() ? icon::kPause : icon::kPlay},
                                    {"step", icon::kStep},
                                    {"loop", icon::kLoop}}) {
        commandIcon(editor, id, glyph);
        ImGui::SameLine(0, px(2));
    }
    speedMenu(playback);

    const float zoomWidth = px(50);
    const float controls = zoomWidth + 3 * ImGui::GetFrameHeight() + px(8);
    float room = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetItemRectMax().x - controls - px(16);
    readout("time", fmt::format("{:.2f} s", playback.time()), px(62), room, "Time since the effect started");
    readout("count", counted(playback.count(0), "{} particle", "{} particles"), px(118), room, "Particles alive now");
    readout("frame", tr("frame {}", playback.frame()), px(92), room, "Steps since the effect started");
    alignRight(controls);
    viewControls(editor, zoomWidth);
}

}  // namespace mote
