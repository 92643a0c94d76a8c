#include "core/base/text.h"
#include "core/model/engine_profile.h"
#include "core/model/property.h"
#include "editor/actions/engine_actions.h"
#include "editor/ui/icons.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void frameRateRow(float& fps) {
    static constexpr auto kRates = std::to_array<Option>({{"30", "30"}, {"60", "60"}, {"120", "120"}});
    heading("Frames a second");
    auto index = static_cast<int>(std::lround(std::log2(fps / 30)));
    if (choiceField("fps", kRates, index, px(270))) fps = static_cast<float>(30 << index);
}

}  // namespace

std::optional<Target> engineItems(std::optional<Target> current, bool withMote) {
    std::optional<Target> chosen;
    for (const EngineProfile& engine : engineProfiles()) {
        if (!engine.playsPlists() && !withMote) continue;
        const char* trust = engine.wasRun ? "checked by running it" : "modelled from source";
        const std::string label = fmt::format("{} {}", engine.label, engine.version);
        if (menuItem(trimmed(label), engine.playsPlists() ? tr(trust) : "", engine.target == current))
            chosen = engine.target;
        landmark("engine", engine.target.name);
        tooltip(engine.label, engine.evidence);
    }
    return chosen;
}

void drawEngineChooser(Editor& editor, int side) {
    Tab& tab = editor.tab();
    const IdScope scope(side);
    EngineChoice* beside = side == 1 && tab.preview.beside ? &*tab.preview.beside : nullptr;
    const Target engine = beside ? beside->engine : tab.engine();
    float& fps = beside ? beside->fps : tab.preview.fps;
    const std::string version = tab.preview.comparesSaved ? tr(side == 0 ? "Now" : "Saved") + " · " : "";
    const std::string level =
        tab.quality() > 0 && (side == 0 || !tab.preview.comparesSaved) ? tr("Level {}", tab.quality()) + " · " : "";
    const std::string label =
        fmt::format("{}{}{} · {} {}", version, level, profileOf(engine).label, tr("{:g} fps", fps), icon::kExpanded);

    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed =
        ImGui::InvisibleButton("engine", {textWidth(label) + px(12), ImGui::GetTextLineHeight() + px(6)});
    ImGui::PopFont();
    landmark("preview", side == 0 ? "engine" : "other");
    badge(corner, {0, 0}, label, ImGui::IsItemHovered() ? theme::kText : theme::kLabel);
    if (profileOf(engine).playsPlists() && !isPlain(tab.document.effect())) {
        const bool exported = side == 1 && tab.showsExportBeside();
        badge({corner.x, ImGui::GetItemRectMax().y + px(3)}, {0, 0},
              tr(exported ? "As exported to plists" : "With features that a plist cannot hold"), theme::kExtension);
    }
    tooltip("Preview as", "Engines play the same file differently. The stage and the problems follow this one.");
    if (pressed) ImGui::OpenPopup("engines");
    ImGui::SetNextWindowPos({corner.x, ImGui::GetItemRectMax().y + px(4)});
    if (!beginMenuPopup("engines")) return;
    heading("Preview as");
    if (const std::optional<Target> chosen = engineItems(engine, true))
        beside ? void(beside->engine = *chosen) : chooseEngine(editor, *chosen);
    frameRateRow(fps);
    ImGui::Separator();
    commandMenuItem(editor, "sideBySide");
    endMenuPopup();
}

}  // namespace mote
