#include "editor/actions/reduce_actions.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void shareRow(std::string_view id, std::string_view label, std::string_view help, float& share) {
    fieldRow(label, help, [&](float width) {
        auto percent = static_cast<int>(std::lround(100 * share));
        if (numberField(id, percent, {.usual = {0, 100}, .allowed = {100 * kLeastShare, 100}, .unit = unit::kPercent},
                        width))
            share = static_cast<float>(percent) / 100;
        return false;
    });
}

// Returns whether one has the keyboard: Enter then finishes a number, and does not accept the dialog.
bool budgetRows(ReduceSettings& settings, float width) {
    ImGui::BeginChild("budget", {width, 0}, ImGuiChildFlags_AutoResizeY);
    const bool typesNumber = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    shareRow("reduce.overdraw", "Overdraw", "The share of the covered pixels to keep. This is what slows a phone.",
             settings.shares.overdraw);
    shareRow("reduce.particles", "Peak particles", "The share of the particles to keep, at most.",
             settings.shares.particles);
    flagRow("reduce.crops", "Crop textures",
            "Cuts off faint borders, which often costs the least. A cropped texture is embedded.",
            settings.cropsTextures);
    ImGui::EndChild();
    return typesNumber;
}

// A line for each layer, as "Flames: Count 41%, Size 92%".
void changeList(const Reduced& reduced) {
    ImGui::BeginChild("changes", {0, 3 * ImGui::GetTextLineHeightWithSpacing()});
    for (const auto& [id, reduction] : reduced.level.layers) {
        std::string line = findLayer(reduced.effect, id)->name + ':';
        for (const ReductionFactor& factor : kReductionFactors) {
            if (const long percent = std::lround(100 * (reduction.*factor.member)); percent != 100)
                line += fmt::format("{} {} {}%", line.ends_with(':') ? "" : ",", tr(factor.label), percent);
        }
        if (line.ends_with('%')) text(line, theme::kDim);
    }
    ImGui::EndChild();
}

void sideOfReduction(Pictures& pictures, const ReduceRequest& request, int side, ImVec2 size) {
    const std::optional<Reduced>& result = request.result;
    ImGui::BeginGroup();
    comparisonPicture(pictures, side, &*request.effect, result ? &result->effect : nullptr, size);
    ImGui::PushID(side);
    ImGui::BeginChild("cost", {size.x, 2 * ImGui::GetTextLineHeightWithSpacing()});
    if (result) {
        const std::string cost = describePeak(side == 0 ? result->before : result->after, screenOf(result->effect));
        text(cost, side == 0 ? theme::kLabel : theme::kAccent);
        landmark(side == 0 ? "reduce.before" : "reduce.after", cost);
    } else if (side == 1 && request.isSearching()) {
        progressBar(request.search->progress);
    } else if (side == 1) {
        wrappedText(tr("That cannot be done: {}.", request.problem), theme::kWarning);
    }
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::EndGroup();
}

}  // namespace

Outcome drawReduceDialog(Editor& editor, Pictures& pictures, ReduceRequest& request) {
    constexpr std::string_view kAbout =
        "Mote tries other counts, sizes, opacities, brightnesses and lifespans, and keeps what looks most like the "
        "original.";
    dialogTitle("Reduce to a budget");
    if (!request.effect) {
        wrappedText(kAbout, theme::kLabel);
        const bool typesNumber = budgetRows(editor.reduceSettings, 0);
        return answerButtons(
            {{"Reduce", [&editor, reducer = request.reducer] { reduceChosen(editor, reducer); }}, {"Cancel"}},
            editor.reduceSettings.shares != CostShares(), !typesNumber);
    }
    const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const bool typesNumber = budgetRows(editor.reduceSettings, half);
    ImGui::SameLine(0, px(20));
    const bool hasRoom = hasRoomForLevel(request.effect->direction, editor.reduceSettings.shares);
    wrappedText(hasRoom
                    ? kAbout
                    : "It has all the quality levels that it can. To keep another, first remove one on the Game page.",
                theme::kDim);
    followSearch(request, editor.reduceSettings, !ImGui::IsAnyMouseDown());
    const ImVec2 size(half, std::clamp(ImGui::GetIO().DisplaySize.y - px(440), px(80), px(300)));
    sideOfReduction(pictures, request, 0, size);
    ImGui::SameLine();
    sideOfReduction(pictures, request, 1, size);

    const Reduced result = request.result.value_or(Reduced{});
    changeList(result);
    return answerButtons({{"Apply", [&editor, result] { applyReduction(editor, result); }},
                          {.label = "Keep as a quality level",
                           .action = [&editor, level = result.level] { keepAsQualityLevel(editor, level); },
                           .isEnabled = request.result && hasRoom},
                          {"Cancel"}},
                         request.result.has_value(), !typesNumber);
}

}  // namespace mote
