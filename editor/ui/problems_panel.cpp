#include "core/model/engine_profile.h"
#include "editor/state/engine_actions.h"
#include "editor/ui/command_widgets.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

// Continues the line if there is room.
bool flowingButton(std::string_view label, bool first) {
    if (!first) {
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < buttonWidth(label)) ImGui::NewLine();
    }
    return button(label, Emphasis::Plain, std::min(buttonWidth(label), ImGui::GetContentRegionAvail().x));
}

void comparedImages(const Problem& problem, Pictures& pictures) {
    for (const Shared<Image>& image : problem.images) {
        const bool used = &image == problem.images.data();
        ImGui::Dummy({px(56), px(56)});
        landmark("problem.image", used ? "used" : "unused");
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
        pictures.image(image);
        if (used) canvas.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kAccent, px(5), px(2));
        ImGui::SameLine();
        text(tr(used ? "Shown" : "Ignored"), used ? theme::kAccent : theme::kDim);
        if (used) ImGui::SameLine(0, px(16));
    }
}

void remedies(Editor& editor, const Problem& problem) {
    for (int i = 0; const Fix& fix : problem.fixes) {
        if (flowingButton(fix.label, i == 0)) applyFix(editor, problem, fix);
        landmark("fix", fmt::format("{}.{}", problem.rule, i++));
    }
    if (problem.rule == "texture-missing" && button("Relink…")) {
        editor.document().select(problem.layerId);
        runCommand(editor, commandWithId("chooseImage"));
    }
    if (!problem.forProgrammer.empty()) programmerNoteButton(editor, 0);
    for (const Fix& fix : problem.fixes) {
        if (!fix.harm.empty()) wrappedText(fix.harm, theme::kWarning);
    }
}

void row(Editor& editor, Pictures& pictures, Problem problem) {
    const Effect& effect = editor.document().effect();
    const Layer* layer = effect.layers.size() > 1 ? findLayer(effect, problem.layerId) : nullptr;
    findingText(problem, ImGui::GetContentRegionAvail().x, layer ? layer->name : "");
    if (ImGui::IsItemHovered() && !problem.key.empty()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) showProblem(editor, problem);
    if (!problem.key.empty()) tooltip(problem.key, {}, "Click to go to it");
    ImGui::Indent(px(23));
    comparedImages(problem, pictures);
    remedies(editor, problem);
    ImGui::Unindent(px(23));
}

}  // namespace

void programmerNoteButton(Editor& editor, float width) {
    if (!button("Copy a note for the programmer", Emphasis::Plain, width)) return;
    ImGui::SetClipboardText(noteForProgrammer(editor).c_str());
    editor.tell("The note is on the clipboard");
}

void drawProblemsPanel(Editor& editor, Pictures& pictures) {
    const Problems& problems = editor.tab().problems();
    const bool open = section("Problems", editor.settings.foldedSections);
    const Severity worst = problems[0].severity;
    badge({ImGui::GetItemRectMax().x - px(24), ImGui::GetItemRectMax().y - px(1)}, {1, 1},
          fmt::format("{}  {} {}", profileOf(editor.tab().engine()).label, theme::iconOf(worst), problems.size()),
          theme::colorOf(worst));
    if (!open) return;
    for (int i = 0; const Problem& problem : problems) {
        const IdScope scope(i++);
        row(editor, pictures, problem);
    }
    if (std::ranges::count_if(problems, &Problem::automaticFix) > 1)
        commandButton(editor, "fixAll", "Fix all that are safe", 0);
}

}  // namespace mote
