#include "core/base/text.h"
#include "editor/actions/reduce_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/property_row.h"

namespace mote {
namespace {

void figure(std::string_view label, const std::string& value, std::string_view help) {
    fieldRow(label, help, [&](float width) {
        drawClippedText(ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding, width, value, theme::kText);
        ImGui::Dummy({width, ImGui::GetFrameHeight()});
        return false;
    });
    landmark("cost", fmt::format("{}.{}", label, value));
}

// The costliest first.
void layerShares(Editor& editor) {
    const Effect& effect = editor.document().effect();
    if (effect.layers.size() < 2) return;
    const std::map<int, Peak>& peaks = editor.tab().analysis.cost().layers;
    std::vector<std::pair<int, Peak>> layers(peaks.begin(), peaks.end());
    std::ranges::stable_sort(layers, std::greater(), [](const auto& layer) { return layer.second.pixels; });
    heading("Each layer at its peak");
    for (const auto& [id, peak] : layers) {
        const Layer* layer = findLayer(effect, id);
        if (layer == nullptr) continue;
        const IdScope scope(id);
        if (listRow("layer", layer->name, editor.document().isSelected(id), theme::kText,
                    describePeak(peak, screenOf(effect))))
            editor.document().select(id);
        landmark("cost.layer", layer->name);
    }
}

void qualityLevels(Editor& editor) {
    Tab& tab = editor.tab();
    const std::vector<QualityLevel> levels = tab.document.effect().direction.qualityLevels;
    if (levels.empty()) return;
    heading("Quality levels");
    for (std::size_t level = 0; level <= levels.size(); ++level) {
        const IdScope scope(static_cast<int>(level));
        if (listRow("level", tr("Level {}", level), tab.quality() == level, theme::kText,
                    level == 0 ? tr("The full effect") : describeShares(levels[level - 1].shares)))
            tab.preview.quality = level;
        landmark("quality", std::to_string(level));
        tooltip("Show this level on the stage", "Your edits go to the full effect, and the levels follow.");
    }
    if (tab.quality() > 0 && button("Remove this level", Emphasis::Plain, ImGui::GetContentRegionAvail().x))
        removeQualityLevel(editor, tab.quality());
}

}  // namespace

void drawCostSection(Editor& editor, float frameMilliseconds) {
    Tab& tab = editor.tab();
    fieldRow("Copies", "Plays this many at once, as a game might. The figures below count them all.", [&](float width) {
        return numberField("copies", tab.preview.copies, {.usual = {1, 20}, .allowed = {1, 50}}, width) &&
               (tab.fitView(), true);
    });
    const PixelSize screen = screenOf(tab.document.effect());
    const double pixels = tab.analysis.cost().peak.pixels * tab.preview.copies;
    figure("Peak particles",
           std::to_string(tab.analysis.cost().peak.particles * static_cast<std::size_t>(tab.preview.copies)),
           "The most that are alive at once.");
    figure("Covered pixels",
           pixels < 1e6 ? fmt::to_string(fmt::group_digits(std::lround(pixels))) : tr("{:.2f} million", pixels / 1e6),
           "The areas of all particles added up, in the busiest frame. Clear parts of a texture cost as much as any.");
    const double screens = overdrawOf({.pixels = pixels}, screen);
    figure("Overdraw", tr("{:.{}f} screens of {} × {}", screens, screens < 0.1 ? 3 : 2, screen.width, screen.height),
           "How many times those pixels would fill the screen. This is what slows a phone.");
    figure("Texture memory",
           fmt::format("{:.0f} KB", std::ceil(static_cast<double>(tab.analysis.cost().textureBytes) / 1024)),
           "Four bytes a pixel, each image once.");
    figure("Editor's frame", fmt::format("{:.1f} ms", frameMilliseconds),
           "Time to simulate and draw one frame of the editor");
    bool overdraw = tab.preview.showsOverdraw;
    if (flagRow("showOverdraw", "Show overdraw", "Colours each pixel by how often it is drawn.", overdraw))
        tab.preview.showsOverdraw = overdraw;
    commandButton(editor, "reduce", "Reduce to a budget…", ImGui::GetContentRegionAvail().x);
    qualityLevels(editor);
    layerShares(editor);
}

void drawLayerCost(const Tab& tab) {
    const auto describe = [&](const Cost& cost) {
        const auto found = cost.layers.find(tab.document.subject().id);
        return found == cost.layers.end() ? "" : describePeak(found->second, screenOf(tab.document.effect()));
    };
    const std::string now = describe(tab.analysis.cost());
    const std::string saved = describe(tab.analysis.savedCost());
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool differs = !now.empty() && !saved.empty() && saved != now;
    std::string beside = differs ? tr("was {}", saved) : "";
    if (tab.quality() > 0) beside = tr("Level {}", tab.quality());
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    drawClippedText(corner, width, now, beside.empty() ? theme::kDim : theme::kAccent);
    const float left = textWidth(now) + px(8);
    drawClippedText(corner + ImVec2(left, 0), width - left, beside, theme::kDim);
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    ImGui::PopFont();
    landmark("layerCost", now);
    if (differs) landmark("layerCost.saved", saved);
    tooltip("This layer's cost",
            "The most particles that it has at once, and how many times they would fill the screen. After an edit, the "
            "saved version's figures stand beside them.");
}

}  // namespace mote
