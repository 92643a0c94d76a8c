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
    const auto effectOn = [&](std::size_t side) { return request.pictures ? &(*request.pictures)[side] : nullptr; };
    for (const int side : {0, 1}) comparisonPicture(pictures, side, effectOn(0), effectOn(1), size);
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
