#include "core/model/engine_profile.h"
#include "editor/actions/engine_actions.h"
#include "editor/actions/file_actions.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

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
    if (problem.images.empty()) return;
    ImGui::Spacing();
    for (const ComparedImage& compared : problem.images) {
        const bool used = &compared == problem.images.data();
        ImGui::Dummy({px(48), px(48)});
        landmark("problem.image", used ? "used" : "unused");
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
        pictures.image(compared.image);
        if (used) drawOutline(canvas, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kAccent, px(5), px(2));
        ImGui::SameLine(0, px(8));
        ImGui::BeginGroup();
        text(tr(compared.label), theme::kLabel);
        text(tr(used ? "Shown" : "Ignored"), used ? theme::kAccent : theme::kDim);
        ImGui::EndGroup();
        if (used) ImGui::SameLine(0, px(20));
    }
    ImGui::Spacing();
}

void fixButtons(Editor& editor, const Problem& problem) {
    for (int i = 0; const Fix& fix : problem.fixes) {
        if (flowingButton(fix.label, i == 0)) applyFix(editor, problem, fix);
        landmark("fix", fmt::format("{}.{}", problem.rule, i++));
    }
    if (problem.rule == "texture-missing" && button("Relink…")) {
        editor.document().select(problem.layerId);
        runCommand(editor, commandWithId("chooseImage"));
    }
    if (const Path other = toPath(problem.otherFile); !other.empty()) {
        if (flowingButton(tr("Open {}", toText(other.filename())), true)) editor.fileToOpen = other;
        landmark("problem", "otherFile");
    }
    if (!problem.forProgrammer.empty()) programmerNoteButton(editor, 0);
    for (const Fix& fix : problem.fixes) {
        if (!fix.sideEffect.empty()) wrappedText(fix.sideEffect, theme::kWarning);
    }
}

void row(Editor& editor, Pictures& pictures, const Problem& problem) {
    const Effect& effect = editor.document().effect();
    const Layer* layer = effect.layers.size() > 1 ? findLayer(effect, problem.layerId) : nullptr;
    findingText(problem, ImGui::GetContentRegionAvail().x, layer ? layer->name : "");
    if (ImGui::IsItemHovered() && !problem.key.empty()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) showProblem(editor, problem);
    if (!problem.key.empty()) tooltip(problem.key, {}, "Click to go to it");
    ImGui::Indent(px(23));
    comparedImages(problem, pictures);
    fixButtons(editor, problem);
    ImGui::Unindent(px(23));
}

void rows(Editor& editor, Pictures& pictures, const Problems& problems, Target engine) {
    if (problems.empty()) return;
    const IdScope side(&problems == &editor.tab().analysis.problems() ? "own" : "beside");
    if (editor.tab().preview.beside) heading(profileOf(engine).label);
    for (int i = 0; const Problem& problem : problems) {
        const IdScope scope(i++);
        row(editor, pictures, problem);
    }
}

bool hasChangedUnderPointer(const Tab& tab, PanelState& state) {
    std::vector<std::string> listed;
    for (const Problems* problems : {&tab.analysis.problems(), &tab.analysis.problemsBeside()})
        std::ranges::transform(*problems, std::back_inserter(listed), &Problem::message);
    const Vec2 pointer = toVec2(ImGui::GetMousePos());
    if (std::exchange(state.listedProblems, listed) != listed) state.pointerWhenListed = pointer;
    if (state.pointerWhenListed && (*state.pointerWhenListed - pointer).length() > px(2))
        state.pointerWhenListed.reset();
    return state.pointerWhenListed.has_value();
}

// At the right end of the last item.
void severityBadges(const Tab& tab) {
    ImVec2 corner = ImGui::GetItemRectMax() - ImVec2(px(24), px(1));
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
        const std::ptrdiff_t count = std::ranges::count(tab.analysis.problems(), severity, &Problem::severity) +
                                     std::ranges::count(tab.analysis.problemsBeside(), severity, &Problem::severity);
        if (count == 0) continue;
        corner.x -=
            badge(corner, {1, 1}, fmt::format("{} {}", theme::iconOf(severity), count), theme::colorOf(severity)).x +
            px(4);
    }
    if (!tab.preview.beside) badge(corner, {1, 1}, profileOf(tab.engine()).label, theme::kLabel);
}

}  // namespace

void programmerNoteButton(Editor& editor, float width) {
    if (!button("Copy a note for the programmer", Emphasis::Plain, width)) return;
    ImGui::SetClipboardText(noteForProgrammer(editor).c_str());
    editor.tell("The note is on the clipboard");
}

void drawProblemsPanel(Editor& editor, Pictures& pictures, PanelState& state) {
    const Tab& tab = editor.tab();
    const bool open = section("Problems", editor.settings.foldedSections);
    severityBadges(tab);
    if (!open) return;
    if (tab.analysis.problems().empty() && tab.analysis.problemsBeside().empty()) text(tr("None"), theme::kDim);
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 1);
    ImGui::BeginDisabled(hasChangedUnderPointer(tab, state));
    rows(editor, pictures, tab.analysis.problems(), tab.engine());
    if (tab.preview.beside) rows(editor, pictures, tab.analysis.problemsBeside(), tab.preview.beside->engine);
    if (std::ranges::count_if(tab.analysis.problems(), &Problem::automaticFix) > 1)
        commandButton(editor, "fixAll", "Fix all that are safe", 0);
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    // Last, since it may close this tab.
    if (const Path file = std::exchange(editor.fileToOpen, {}); !file.empty()) openFile(editor, file);
}

}  // namespace mote
