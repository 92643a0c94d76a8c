#include <ranges>

#include <fmt/ranges.h>

#include "core/analysis/cost.h"
#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/io/formats/flat/axes.h"
#include "core/io/formats/flat/flat_format.h"
#include "core/transform/exact_burst.h"
#include "core/transform/for_engine.h"
#include "editor/actions/direction/spawn_image_actions.h"
#include "editor/actions/feature_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// Only for a layer from a format whose files may be either way up.
void axesRow(Editor& editor) {
    const Layer& layer = editor.document().layer();
    if (!layer.source || !formatOf(*layer.source).flat->hasAnyAxes()) return;
    std::vector<Option> options;
    for (const AxesInfo& info : axesConventions()) options.push_back({info.id, info.label});
    auto index = static_cast<int>(layer.source->axes);
    ImGui::BeginGroup();
    const bool changed = choiceField("axes", options, index, beginRow("File's axes"));
    ImGui::EndGroup();
    tooltip("File's axes",
            "Which way is up in the file that this layer came from. Change it if the effect is upside down.");
    if (changed) editor.document().editLayer("Change axes", withAxes(layer, static_cast<Axes>(index)));
}

void gpuStatus(const Document& document) {
    if (!document.layer().particles.extensions.space.onGpu) return;
    const std::vector<std::string> obstacles = gpuObstacles(document.layer(), document.effect());
    if (obstacles.empty()) return;
    wrappedText(
        tr("Computed on the CPU, because of: {}.",
           fmt::join(obstacles | std::views::transform([](const std::string& obstacle) { return tr(obstacle); }),
                     ", ")),
        theme::kWarning);
    for (const std::string& obstacle : obstacles) landmark("gpuObstacle", obstacle);
}

// How many a short emitter really gives, which is not its Particles.
void burstRow(Editor& editor) {
    Layer layer = editor.document().layer();
    if (layer.particles.duration == kEndless) return;
    const ResolvedLayer played = resolve(layer, editor.tab().played());
    const ParticleDescription& p = played.particles;
    if (played.extended || p.duration == kEndless || p.duration >= std::min(p.lifespan.base, 10.f)) return;
    auto count = static_cast<int>(birthsOf(played, editor.tab().preview.fps));
    const auto field = [&](float width) {
        return numberField("births", count, {.usual = {1, 200}, .allowed = {1, 100'000}}, halfOf(width));
    };
    if (!fieldRow("Emits in all",
                  "A plist has no burst: it emits Particles ÷ Lifespan a second, for its Duration. Type a number, and "
                  "Mote sets those to emit exactly that many at 30, 60 and 120 frames a second.",
                  field))
        return;
    const bool mustRunOn = played.engine->has(Quirk::HidesFirstStepBurst) && !isShownAdapted(layer, *played.engine);
    layer.particles = emittingExactly(layer.particles, count, mustRunOn ? kShortestDrawnDuration : 0);
    if (played.engine->has(Quirk::EmitsOneFewer) && layer.source) ++layer.particles.maxParticles;
    editor.attempt("That did not work", [&] { editor.document().editLayer("Emit an exact number", std::move(layer)); });
}

void spawnTextRow(Editor& editor) {
    SpawnText text = editor.document().layer().spawnText;
    const auto fields = [&](float width) {
        const bool typed = nameField("spawnText", text.words, width - buttonWidth("Font…") - gap());
        ImGui::SameLine(0, gap());
        ImGui::BeginDisabled(text.words.empty());
        if (button("Font…")) chooseSpawnFont(editor);
        ImGui::EndDisabled();
        return typed;
    };
    if (!fieldRow("Text",
                  "Draws a word as the spawn image. It is kept as an image, so the effect opens without its font.",
                  fields, theme::kExtension))
        return;
    if (!text.font.empty() && !isFile(toPath(text.font))) {
        editor.tell(tr("{} is not on this computer, so the text is in Mote's own font", text.font), Severity::Warning);
        text.font.clear();
    }
    setSpawnText(editor, text);
}

// What a property's row does not say about this layer.
void drawAfter(const Property& property, Editor& editor, Pictures& pictures) {
    const Document& document = editor.document();
    if (property.companion == Companion::BirthCount) burstRow(editor);
    if (property.companion == Companion::GpuObstacles) gpuStatus(document);
    if (property.companion == Companion::SpawnImage &&
        document.layer().particles.extensions.emission.shape == SpawnShape::Image) {
        drawTextureSection(editor, pictures, &Layer::spawnImage);
        spawnTextRow(editor);
    }
}

// For the last item, which is the group's heading.
void groupMenu(Editor& editor, Group group) {
    const IdScope scope(labelOf(group));
    if (group == Group::SubEmitters) return;  // they name other layers
    tooltip("Right-click to copy or paste these values");
    ImGui::OpenPopupOnItemClick("menu");
    if (!beginMenuPopup("menu")) return;
    const std::string name = lowercase(tr(labelOf(group)));
    if (menuItem(tr("Copy {}", name))) editor.copiedGroup = {group, editor.document().subject()};
    landmark("group", "copy");
    if (menuItem(tr("Paste {}", name), "", false, editor.copiedGroup && editor.copiedGroup->group == group))
        pasteGroup(editor);
    landmark("group", "paste");
    endMenuPopup();
}

bool matches(const Property& property, std::string_view search) {
    return containsWords(fmt::format("{} {} {} {} {}", property.label, tr(property.label), labelOf(property.group),
                                     tr(labelOf(property.group)), fmt::join(property.plistKeys, " ")),
                         search);
}

// Features that are not in use are offered too.
void searchResults(Editor& editor, Pictures& pictures, std::string_view search) {
    std::optional<Group> group;
    ImGui::Spacing();
    for (const Property& property : properties()) {
        if (!property.appliesTo(editor.document().subject()) || property.companion == Companion::EditedOnStage ||
            !matches(property, search))
            continue;
        if (std::exchange(group, property.group) != property.group) heading(labelOf(property.group));
        if (showsProperty(editor, property)) {
            propertyRow(editor, property);
            continue;
        }
        if (listRow(property.id, fmt::format("{} {}", icon::kAdd, tr(property.label)), false, theme::kExtension))
            addFeature(editor, property);
        landmark("feature", property.id);
        tooltip(property.label, property.help);
    }
    if (!editor.document().subject().isGroup && containsWords(tr("texture image"), search)) {
        heading("Texture");
        drawTextureSection(editor, pictures, &Layer::texture);
    } else if (!group) {
        wrappedText("No property matches.", theme::kDim);
    }
}

void textureSection(Editor& editor, Pictures& pictures) {
    const bool wanted = std::exchange(editor.wantsTexture, false);
    if (wanted) editor.settings.foldedSections.erase("Texture");
    if (section("Texture", editor.settings.foldedSections)) drawTextureSection(editor, pictures, &Layer::texture);
    if (wanted) ImGui::SetScrollHereY();
}

void groupSection(Editor& editor, Pictures& pictures, Group group) {
    const auto inGroup = [&](const Property& property) {
        return property.group == group && showsProperty(editor, property);
    };
    if (std::ranges::none_of(properties(), inGroup)) return;
    const bool wanted = editor.propertyToShow != nullptr && editor.propertyToShow->group == group;
    if (wanted) editor.settings.foldedSections.erase(std::string(labelOf(group)));
    const bool open = section(labelOf(group), editor.settings.foldedSections);
    groupMenu(editor, group);
    if (!open) return;
    const Layer* parent = parentOf(editor.document().effect(), editor.document().layer());
    if (group == Group::Emission && parent != nullptr)
        wrappedText(tr("This layer emits only when {} triggers it.", parent->name), theme::kExtension);
    if (group == Group::Motion) axesRow(editor);
    for (const Property& property : properties()) {
        if (!inGroup(property)) continue;
        propertyRow(editor, property);
        if (editor.propertyToShow == &property) ImGui::SetScrollHereY();
        drawAfter(property, editor, pictures);
    }
}

}  // namespace

void drawPropertiesPanel(Editor& editor, Pictures& pictures, std::string_view search) {
    const float footer = ImGui::GetFrameHeight() + ImGui::GetTextLineHeightWithSpacing() + px(12);
    const bool isGroup = editor.document().subject().isGroup;
    if (editor.document().effect().layers.size() > 1 || !editor.document().effect().groups.empty()) {
        const std::size_t others = editor.document().selection().size() - 1;
        const std::string& own = editor.document().subject().name;
        const std::string name = others == 0 ? own : tr("{} and {} more", own, others);
        drawClippedName(ImGui::GetCursorScreenPos() + ImVec2(px(12), px(2)), ImGui::GetContentRegionAvail().x - px(24),
                        name, theme::kAccent);
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
        landmark("properties.layer", name);
    }
    beginPane("rows", {0, -footer}, {px(12), px(2)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const bool searching = !trimmed(search).empty();
    const bool wasAsked = editor.propertyToShow != nullptr;
    if (searching) searchResults(editor, pictures, search);
    for (const Group group : searching ? std::span<const Group>() : groups()) {
        groupSection(editor, pictures, group);
        if (group == Group::Color && !isGroup) textureSection(editor, pictures);
    }
    if (wasAsked) editor.propertyToShow = {};
    ImGui::Spacing();
    ImGui::EndChild();

    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    beginPane("footer", {0, footer}, {px(12), px(6)}, kFixedPane);
    if (!isGroup) {
        drawLayerCost(editor.tab());
        drawFeatureMenu(editor);
    }
    ImGui::EndChild();
}

}  // namespace mote
