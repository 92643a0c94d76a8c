#include "editor/ui/command_widgets.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

void row(Editor& editor, const Finding& finding) {
    const std::vector<Layer>& layers = editor.document().effect().layers;
    const auto layer = std::ranges::find(layers, finding.layerId, &Layer::id);
    const bool relinks = layer != layers.end() && !layer->texture.image && finding.key.starts_with("texture");
    constexpr std::string_view kRelink = "Relink…";
    const float width = ImGui::GetContentRegionAvail().x - (relinks ? buttonWidth(kRelink) + px(8) : 0);

    findingText(finding, width);
    if (!relinks) return;
    alignRight(buttonWidth(kRelink));
    if (button(kRelink)) {
        editor.document().select(finding.layerId);
        runCommand(editor, commandWithId("chooseImage"));
    }
}

}  // namespace

void drawFindingsPanel(Editor& editor, const Findings& findings) {
    if (!section("Found on opening", editor.settings.foldedSections)) return;
    for (int i = 0; const Finding& finding : findings) {
        const IdScope scope(i++);
        row(editor, finding);
    }
}

}  // namespace mote
