#include "core/io/formats.h"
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

void groupSection(Editor& editor, Group group) {
    if (!section(labelOf(group))) return;
    if (group == Group::Motion) axesRow(editor);
    for (const Property& property : properties()) {
        if (property.group == group && property.appliesTo(editor.document.layer())) propertyRow(editor, property);
    }
}

}  // namespace

void drawPropertiesPanel(Editor& editor, Pictures& pictures) {
    for (const Group group : groups()) {
        groupSection(editor, group);
        if (group == Group::Colour && section("Texture")) drawTextureSection(editor, pictures);
    }
}

}  // namespace mote
