

#include "core/base/text.h"
#include "core/model/property.h"
#include "core/model/timing.h"
#include "editor/actions/layer_actions.h"
#include "editor/actions/preset_actions.h"
#include "editor/state/preset_library.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr Color kSkyBlue{126 / 255.f, 200 / 255.f, 240 / 255.f, 1};

struct PresetFilter {
    std::string_view id;
    std::string_view label;
    bool (*admits)(const Preset&);
};

constexpr auto kPresetFilters = std::to_array<PresetFilter>({
    {"all", "All presets", [](const Preset&) { return true; }},
    {"plain", "Plain plists", [](const Preset& preset) { return isPlain(preset.effect()); }},
    {"once", "One-shots", [](const Preset& preset) { return !isEndless(preset.effect()); }},
    {"looping", "Looping", [](const Preset& preset) { return isEndless(preset.effect()); }},
});

bool matches(const Preset& preset, const LibraryView& view) {
    const std::string words =
        fmt::format("{} {} {} {} {}", preset.title, preset.id, preset.category, tr(preset.title), tr(preset.category));
    return containsWords(words, view.search) && kPresetFilters[view.filter].admits(preset);
}

void libraryViewButtons(LibraryView& view) {
    if (iconButton("library.filter", icon::kFilter, view.filter == 0 ? theme::kLabel : theme::kAccent))
        ImGui::OpenPopup("filters");
    tooltip(kPresetFilters[view.filter].label);
    if (beginMenuPopup("filters")) {
        for (std::size_t i = 0; i < kPresetFilters.size(); ++i) {
            if (menuItem(kPresetFilters[i].label, "", i == view.filter)) view.filter = i;
            landmark("library.filter", kPresetFilters[i].id);
        }
        endMenuPopup();
    }
    ImGui::SameLine(0, px(2));
    if (iconButton("library.light", icon::kSun, view.isLight ? theme::kAccent : theme::kLabel))
        view.isLight = !view.isLight;
    tooltip("Show them on a bright sky");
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

void tile(Editor& editor, Pictures& pictures, const Preset& preset, float width, bool isLight) {
    const IdScope scope(preset.id);
    ImGui::BeginGroup();
    const bool clicked = ImGui::InvisibleButton("tile", {width, std::floor(width * 0.78f)});
    landmark("preset", preset.id);
    const bool hovered = ImGui::IsItemHovered();
    const bool isOpen = editor.document().presetId == preset.id;
    if (ImGui::IsItemVisible()) {
        if (pictures.thumbnails().isReadyFor(preset.id))
            pictures.thumbnails().show(preset.id, preset.effect(), hovered || editor.playback().isPlaying(), nullptr,
                                       isLight ? std::optional(kSkyBlue) : std::nullopt);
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

void grid(Editor& editor, Pictures& pictures, const LibraryView& view) {
    const float gap = px(8);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(1, static_cast<int>(room / (px(92) + gap)));
    const float width = std::floor(room / static_cast<float>(columns) - gap);
    std::optional<std::string_view> category;
    int placed = 0;
    for (const Preset& preset : editor.library.presets()) {
        if (!matches(preset, view)) continue;
        if (category != preset.category) {
            category = preset.category;
            placed = 0;
            heading(preset.category);
        }
        if (placed++ % columns != 0) ImGui::SameLine(0, gap);
        tile(editor, pictures, preset, width, view.isLight);
    }
    if (!category) wrappedText("No preset matches.", theme::kDim);
}

}  // namespace

void drawPresetLibraryPanel(Editor& editor, Pictures& pictures, LibraryView& view) {
    const float icons = 2 * ImGui::GetFrameHeight() + px(2);
    beginPane("head", {0, 2 * ImGui::GetFrameHeight() + px(22)}, {px(12), px(8)}, kFixedPane);
    ImGui::AlignTextToFramePadding();
    boldText("Presets");
    alignRight(icons);
    commandIcon(editor, "importPreset", icon::kImport);
    ImGui::SameLine(0, px(2));
    commandIcon(editor, "savePreset", icon::kSavePreset);
    if (searchField("search", view.search, ImGui::GetContentRegionAvail().x - icons - px(4))) {
        const auto& presets = editor.library.presets();
        const auto first = std::ranges::find_if(presets, [&](const Preset& preset) { return matches(preset, view); });
        if (first != presets.end()) openPreset(editor, *first);
    }
    alignRight(icons);
    libraryViewButtons(view);
    ImGui::EndChild();

    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    beginPane("tiles", {0, 0}, {px(12), px(2)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    grid(editor, pictures, view);
    ImGui::EndChild();
}

}  // namespace mote
