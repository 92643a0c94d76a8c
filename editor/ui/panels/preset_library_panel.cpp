

#include "core/base/text.h"
#include "core/model/property.h"
#include "editor/actions/layer_actions.h"
#include "editor/actions/preset_actions.h"
#include "editor/state/preset_library.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

bool matches(const Preset& preset, std::string_view search) {
    return containsWords(
        fmt::format("{} {} {} {} {}", preset.title, preset.id, preset.category, tr(preset.title), tr(preset.category)),
        search);
}

void tileMenu(Editor& editor, const Preset& preset) {
    ImGui::OpenPopupOnItemClick("menu");
    if (beginMenuPopup("menu")) {
        if (menuItem("Add to this effect as layers")) addLayersOf(editor, preset.effect());
        landmark("presetMenu", "add");
        if (menuItem("Export as a preset file…")) exportPreset(editor, preset.effect());
        landmark("presetMenu", "export");
        if (menuItem("Delete…", "", false, !preset.file.empty())) deletePreset(editor, preset);
        landmark("presetMenu", "delete");
        endMenuPopup();
    }
}

void tile(Editor& editor, Pictures& pictures, const Preset& preset, float width) {
    const IdScope scope(preset.id);
    ImGui::BeginGroup();
    const bool clicked = ImGui::InvisibleButton("tile", {width, std::floor(width * 0.78f)});
    landmark("preset", preset.id);
    const bool hovered = ImGui::IsItemHovered();
    const bool isOpen = editor.document().presetId == preset.id;
    if (ImGui::IsItemVisible()) {
        if (pictures.thumbnails().isReadyFor(preset.id))
            pictures.thumbnails().show(preset.id, preset.effect(), hovered || editor.playback().isPlaying());
        const ImU32 idle = hovered ? theme::kDim : theme::kField;
        drawOutline(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                    isOpen ? theme::kAccent : idle, px(5), isOpen ? px(2) : px(1));
    }
    // Only once its thumbnail has loaded it.
    if (preset.loaded && !isPlain(*preset.loaded)) {
        drawClippedText({ImGui::GetItemRectMax().x - px(17), ImGui::GetItemRectMin().y + px(3)}, px(16), "◆",
                        theme::kExtension);
        tooltip("Uses features beyond the plist");
    }
    tileMenu(editor, preset);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    drawClippedName(ImGui::GetCursorScreenPos(), width, preset.file.empty() ? tr(preset.title) : preset.title,
                    isOpen || hovered ? theme::kText : theme::kLabel);
    ImGui::Dummy({width, ImGui::GetTextLineHeight() + px(3)});
    ImGui::PopFont();
    ImGui::EndGroup();
    if (clicked) openPreset(editor, preset);
}

void grid(Editor& editor, Pictures& pictures, std::string_view search) {
    const float gap = px(8);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(1, static_cast<int>(room / (px(92) + gap)));
    const float width = std::floor(room / static_cast<float>(columns) - gap);
    std::optional<std::string_view> category;
    int placed = 0;
    for (const Preset& preset : editor.library.presets()) {
        if (!matches(preset, search)) continue;
        if (category != preset.category) {
            category = preset.category;
            placed = 0;
            heading(preset.category);
        }
        if (placed++ % columns != 0) ImGui::SameLine(0, gap);
        tile(editor, pictures, preset, width);
    }
    if (!category) wrappedText("No preset matches.", theme::kDim);
}

}  // namespace

void drawPresetLibraryPanel(Editor& editor, Pictures& pictures, std::string& search) {
    const float icons = 2 * ImGui::GetFrameHeight() + px(2);
    beginPane("head", {0, 2 * ImGui::GetFrameHeight() + px(22)}, {px(12), px(8)}, kFixedPane);
    ImGui::AlignTextToFramePadding();
    boldText("Presets");
    alignRight(icons);
    commandIcon(editor, "importPreset", icon::kImport);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "savePreset", icon::kSavePreset);
    if (searchField("search", search, -FLT_MIN)) {
        const auto& presets = editor.library.presets();
        const auto first = std::ranges::find_if(presets, [&](const Preset& preset) { return matches(preset, search); });
        if (first != presets.end()) openPreset(editor, *first);
    }
    ImGui::EndChild();

    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    beginPane("tiles", {0, 0}, {px(12), px(2)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    grid(editor, pictures, search);
    ImGui::EndChild();
}

}  // namespace mote
