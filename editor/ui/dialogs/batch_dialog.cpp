#include "editor/actions/batch.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void changeList(BatchRequest& request, ImVec2 size) {
    beginPane("changes", size, {px(8), px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(4), px(1)});
    for (std::size_t i = 0; i < request.changes.size(); ++i) {
        PlannedChange& change = request.changes[i];
        const IdScope scope(static_cast<int>(i));
        const std::string name = toText(change.input.filename());
        if (ImGui::Checkbox("##ticked", &change.ticked)) request.focused = i;
        landmark("batch.tick", name);
        ImGui::SameLine();
        wrappedText(change.line, request.focused == i ? theme::kAccent : theme::kLabel);
        landmark("batch.change", name);
        if (ImGui::IsItemClicked()) request.focused = i;
    }
    for (const std::string& line : request.leftAlone) wrappedText(line, theme::kDim);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void beforeAndAfterPictures(const BatchRequest& request, Pictures& pictures, ImVec2 size) {
    ImGui::BeginGroup();
    for (const int side : {0, 1}) {
        ImGui::Dummy(size);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome,
                                                  px(5));
        if (request.pictures) {
            pictures.thumbnails().showComparison(side, (*request.pictures)[0], (*request.pictures)[1]);
            landmark("batch", side == 0 ? "before" : "after");
        }
        drawClippedText(ImGui::GetItemRectMin() + ImVec2(px(8), px(6)), size.x, tr(side == 0 ? "Before" : "After"),
                        theme::kText);
    }
    ImGui::EndGroup();
}

}  // namespace

Outcome drawBatchDialog(Editor& editor, Pictures& pictures, BatchRequest& request) {
    dialogTitle(request.title);
    const auto ticked = static_cast<std::size_t>(std::ranges::count(request.changes, true, &PlannedChange::ticked));
    bool all = ticked == request.changes.size();
    if (ImGui::Checkbox((counted(ticked, "{} effect", "{} effects") + "###all").c_str(), &all)) {
        for (PlannedChange& change : request.changes) change.ticked = all;
    }
    landmark("batch.all");
    const float side = std::floor(std::min(px(190), ImGui::GetIO().DisplaySize.y * 0.25f));
    changeList(request, {ImGui::GetContentRegionAvail().x - px(260), 2 * side + ImGui::GetStyle().ItemSpacing.y});
    ImGui::SameLine();
    followFocus(request, editor.settings.engine);
    beforeAndAfterPictures(request, pictures, {ImGui::GetContentRegionAvail().x, side});
    wrappedText("Until the next batch, or until Mote closes, Take back undoes this.", theme::kDim);
    Outcome answer = answerButtons({{"Write", [] {}, true}, {"Cancel"}}, ticked > 0);
    if (answer && *answer) answer = [write = request.write, changes = request.changes] { write(changes); };
    return answer;
}

}  // namespace mote
