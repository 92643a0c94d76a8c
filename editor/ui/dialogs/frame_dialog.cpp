#include "core/base/text.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

Outcome drawFrameDialog(Pictures& pictures, FrameRequest& request) {
    constexpr int kColumns = 6;
    dialogTitle("Choose a frame");
    dialogField(request.search, "Search", -FLT_MIN);
    std::vector<const SpriteSheet::Frame*> frames;
    for (const SpriteSheet::Frame& frame : request.sheet.frames()) {
        if (containsWords(frame.name, request.search)) frames.push_back(&frame);
    }

    Outcome outcome;
    beginPane("frames", {0, std::min(px(330), ImGui::GetIO().DisplaySize.y - px(220))}, {px(8), px(8)},
              ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const float side = std::floor((ImGui::GetContentRegionAvail().x + px(6)) / kColumns - px(6));
    const auto count = static_cast<int>(frames.size());
    ImGuiListClipper clipper;
    clipper.Begin((count + kColumns - 1) / kColumns);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart * kColumns; i < std::min(count, clipper.DisplayEnd * kColumns); ++i) {
            const SpriteSheet::Frame& frame = *frames[static_cast<std::size_t>(i)];
            const IdScope scope(i);
            if (i % kColumns != 0) ImGui::SameLine(0, px(6));
            ImGui::BeginGroup();
            if (ImGui::InvisibleButton("frame", {side, side}))
                outcome = [chosen = request.chosen, texture = request.sheet.texture(frame.name)] { chosen(texture); };
            landmark("frame", frame.name);
            ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                      ImGui::IsItemHovered() ? theme::kHover : theme::kChrome, px(5));
            pictures.frame(request.sheet, frame);
            tooltip(frame.name, fmt::format("{} × {}", frame.original.width, frame.original.height));
            ImGui::PushFont(nullptr, theme::kSmallFontSize - 1);
            drawClippedName(ImGui::GetCursorScreenPos() - ImVec2(0, px(6)), side, frame.name, theme::kLabel);
            ImGui::Dummy({side, px(6)});
            ImGui::PopFont();
            ImGui::EndGroup();
        }
    }
    ImGui::EndChild();
    const Outcome cancelled = answerButtons({{"Cancel"}});
    return outcome ? outcome : cancelled;
}

}  // namespace mote
