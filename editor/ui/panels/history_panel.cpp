#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

void drawHistoryPanel(Editor& editor) {
    History& history = editor.document().history();
    ImGui::Spacing();
    if (history.size() == 1) wrappedText("Each change will be listed here. Click one to go back to it.", theme::kDim);
    std::optional<std::size_t> wanted;
    ImGuiListClipper clipper;
    clipper.Begin(history.size() == 1 ? 0 : static_cast<int>(history.size()));
    while (clipper.Step()) {
        // The newest is on top.
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::size_t step = history.size() - 1 - static_cast<std::size_t>(row);
            const std::string label = tr(step == 0 ? "As it was opened" : history.labelOf(step));
            if (listRow(std::to_string(step), label, step == history.position(),
                        step <= history.position() ? theme::kText : theme::kDim))
                wanted = step;
            landmark("history", std::to_string(step));
        }
    }
    if (wanted) history.goTo(*wanted);
}

}  // namespace mote
