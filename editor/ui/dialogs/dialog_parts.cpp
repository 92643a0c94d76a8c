#include "editor/ui/dialogs/dialog_parts.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/base/text.h"
#include "editor/actions/texture_actions.h"
#include "editor/ui/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

bool pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false) && !ImGui::IsWindowAppearing(); }

}  // namespace

bool isEnterPressed() { return pressed(ImGuiKey_Enter) || pressed(ImGuiKey_KeypadEnter); }

void dialogTitle(std::string_view title) {
    boldText(title, 18);
    landmark("dialog");
}

Outcome answerButtons(const std::vector<Answer>& answers, bool canAccept, bool takesEnter) {
    float width = 0;
    for (const Answer& answer : answers) width += buttonWidth(answer.label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Spacing();
    ImGui::Dummy({0, 0});
    alignRight(width - ImGui::GetStyle().ItemSpacing.x);

    Outcome outcome;
    for (const Answer& answer : answers) {
        const bool first = &answer == &answers.front();
        const Emphasis emphasis = first ? Emphasis::Primary : Emphasis::Plain;
        if (!first) ImGui::SameLine();
        ImGui::BeginDisabled(!answer.isEnabled || (first && !canAccept));
        if (button(answer.label, answer.destroys ? Emphasis::Danger : emphasis)) outcome = answer.action;
        ImGui::EndDisabled();
    }
    if (takesEnter && isEnterPressed() && canAccept && !answers.front().destroys) outcome = answers.front().action;
    if (pressed(ImGuiKey_Escape)) outcome = answers.back().action;
    return outcome;
}

bool dialogField(std::string& value, const char* hint, float width, bool focus,
                 std::function<std::string(const std::string&)> complete) {
    const auto onTab = [](ImGuiInputTextCallbackData* field) {
        const std::string whole = (*static_cast<decltype(complete)*>(field->UserData))(field->Buf);
        field->DeleteChars(0, field->BufTextLen);
        field->InsertChars(0, whole.c_str());
        return 0;
    };
    if (focus || ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, theme::kChrome);
    const bool changed = ImGui::InputTextWithHint(
        "##field", tr(hint).c_str(), &value,
        ImGuiInputTextFlags_ElideLeft | (complete ? ImGuiInputTextFlags_CallbackCompletion : 0), onTab, &complete);
    ImGui::PopStyleColor();
    landmark("field");
    return changed;
}

PathEdit pathField(std::string& path) {
    constexpr std::string_view kBrowse = "Browse…";
    const float width = ImGui::GetContentRegionAvail().x - buttonWidth(kBrowse) - ImGui::GetStyle().ItemSpacing.x;
    const PathEdit typed =
        dialogField(path, "A file or a folder in the game", width) ? PathEdit::Typed : PathEdit::None;
    ImGui::SameLine();
    return button(kBrowse) ? PathEdit::Browse : typed;
}

void iconItem(const char* glyph, ImU32 color, std::string_view words) {
    text(glyph, color);
    ImGui::SameLine();
    wrappedText(words, theme::kLabel);
}

void comparisonPicture(Pictures& pictures, int side, const Effect* before, const Effect* after, ImVec2 size) {
    ImGui::Dummy(size);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
    if (before != nullptr && (side == 0 || after != nullptr)) {
        pictures.thumbnails().showComparison(side, *before, after ? *after : *before);
        landmark("comparison", side == 0 ? "before" : "after");
    }
    badge(ImGui::GetItemRectMin() + ImVec2(px(6), px(6)), {0, 0}, tr(side == 0 ? "Before" : "After"));
}

void progressBar(float share) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::kAccent);
    ImGui::ProgressBar(share, {-FLT_MIN, px(8)}, "");
    ImGui::PopStyleColor();
}

Outcome exportProblem(Editor& editor, const std::string& problem) {
    const std::vector<Layer>& layers = editor.document().effect().layers;
    const auto bare =
        std::ranges::find_if(layers, [](const Layer& layer) { return layer.visible && !layer.texture.image; });
    iconItem(icon::kError, theme::kError,
             bare == layers.end() ? tr("It cannot be exported: {}.", problem)
                                  : tr("The texture of {} is missing or damaged.", excerpt(bare->name)));
    landmark("problem");
    if (bare == layers.end() || !button("Relink…")) return std::nullopt;
    editor.document().select(bare->id);
    return [&editor] { chooseImageFile(editor); };
}

}  // namespace mote
