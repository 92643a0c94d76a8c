#include <fmt/ranges.h>

#include "core/io/formats.h"
#include "core/model/engine_profile.h"
#include "editor/state/feature_actions.h"
#include "editor/ui/panels.h"
#include "editor/ui/property_row.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

// Only for a layer from a pex or Solar2D file.
void axesRow(Editor& editor) {
    const Layer& layer = editor.document.layer();
    if (!layer.source || layer.source->format == Format::Plist) return;
    std::vector<Option> options;
    for (const AxesInfo& info : axesConventions()) options.push_back({info.id, info.label});
    auto index = static_cast<int>(layer.source->axes);
    ImGui::BeginGroup();
    const bool changed = choiceField("axes", options, index, beginRow("File's axes"));
    ImGui::EndGroup();
    tooltip("File's axes",
            "Which way is up in the file that this layer came from. Change it if the effect is upside down.");
    if (changed) editor.document.editLayer("Change axes", withAxes(layer, static_cast<Axes>(index)));
}

void gpuStatus(const Document& document) {
    if (!document.layer().particles.extensions.space.onGpu) return;
    const std::vector<std::string> obstacles = gpuObstacles(document.layer(), document.effect());
    if (obstacles.empty()) return;
    wrappedText(fmt::format("Computed on the CPU, because of: {}.", fmt::join(obstacles, ", ")), theme::kWarning);
    for (const std::string& obstacle : obstacles) landmark("gpuObstacle", obstacle);
}

// What a property's row does not say about this layer.
void drawAfter(const Property& property, Editor& editor, Pictures& pictures) {
    const Document& document = editor.document;
    if (property.id == "onGpu") gpuStatus(document);
    if (property.id == "shape" && document.layer().particles.extensions.emission.shape == SpawnShape::Image) {
        drawTextureSection(editor, pictures, &Layer::spawnImage);
    }
}

void groupSection(Editor& editor, Pictures& pictures, Group group) {
    const auto inGroup = [&](const Property& property) {
        return property.group == group && showsProperty(editor, property);
    };
    if (std::ranges::none_of(properties(), inGroup)) return;
    const bool wanted = !editor.propertyToShow.empty() && propertyWithId(editor.propertyToShow).group == group;
    if (!section(labelOf(group), wanted)) return;
    const Layer* parent = parentOf(editor.document.effect(), editor.document.layer());
    if (group == Group::Emission && parent != nullptr)
        wrappedText(fmt::format("This layer emits only when {} triggers it.", parent->name), theme::kExtension);
    if (group == Group::Motion) axesRow(editor);
    for (const Property& property : properties()) {
        if (!inGroup(property)) continue;
        propertyRow(editor, property);
        if (editor.propertyToShow == property.id) ImGui::SetScrollHereY();
        drawAfter(property, editor, pictures);
    }
}

}  // namespace

void drawPropertiesPanel(Editor& editor, Pictures& pictures) {
    const float footer = ImGui::GetFrameHeight() + px(12);
    beginPane("rows", {0, -footer}, {px(12), px(2)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    for (const Group group : groups()) {
        groupSection(editor, pictures, group);
        if (group == Group::Colour && section("Texture")) drawTextureSection(editor, pictures, &Layer::texture);
    }
    editor.propertyToShow = {};
    ImGui::Spacing();
    ImGui::EndChild();

    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    beginPane("footer", {0, footer}, {px(12), px(6)},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawFeatureMenu(editor);
    ImGui::EndChild();
}

}  // namespace mote
