#include "editor/ui/dialog_host.h"

#include "core/model/text.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

Outcome drawQuestion(const Question& question) {
    constexpr std::size_t kMostItems = 8;
    dialogTitle(question.title);
    wrappedText(question.text, theme::kLabel);
    for (const std::string& item : std::span(question.items).first(std::min(kMostItems, question.items.size()))) {
        text("•", theme::kDim);
        ImGui::SameLine();
        wrappedText(item);
    }
    if (question.items.size() > kMostItems)
        text(fmt::format("and {} more", question.items.size() - kMostItems), theme::kDim);
    return answerButtons(question.answers);
}

Outcome drawNameRequest(NameRequest& request) {
    dialogTitle(request.title);
    if (!request.text.empty()) wrappedText(request.text, theme::kLabel);
    dialogField(request.name, "Name", -FLT_MIN);
    const std::string name(trimmed(request.name));
    return answerButtons({{"OK", [chosen = request.chosen, name] { chosen(name); }}, {"Cancel"}}, !name.empty());
}

}  // namespace

Outcome DialogHost::drawBody(Editor& editor, Pictures& pictures, Dialog& dialog) {
    return std::visit(Overloaded{
                          [&](Question& question) { return drawQuestion(question); },
                          [&](NameRequest& request) { return drawNameRequest(request); },
                          [&](FileRequest& request) {
                              return drawFileDialog(request, browser_ ? *browser_ : browser_.emplace(request));
                          },
                          [&](ExportRequest& request) { return drawExportDialog(editor, pictures, request); },
                      },
                      dialog);
}

void DialogHost::dismissAll(Editor& editor) {
    editor.dialogs.clear();
    shown_ = nullptr;
}

void DialogHost::draw(Editor& editor, Pictures& pictures) {
    if (editor.dialogs.empty()) return;
    const auto top = std::prev(editor.dialogs.end());
    if (std::exchange(shown_, &*top) != &*top) {
        ++opened_;
        browser_.reset();
    }
    const std::string id = fmt::format("dialog {}", opened_);
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool small = std::holds_alternative<Question>(*top) || std::holds_alternative<NameRequest>(*top);
    // Hung from the top, so that the buttons above a growing list stay put.
    ImGui::SetNextWindowPos({std::floor(screen.x / 2), std::floor(screen.y * (small ? 0.28f : 0.06f))},
                            ImGuiCond_Always, {0.5f, 0});
    ImGui::SetNextWindowSize({std::min(px(small ? 480 : 620), screen.x - px(20)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(18)});
    const bool open =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(9)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(6)});
    const Outcome outcome = drawBody(editor, pictures, *top);
    ImGui::PopStyleVar(2);
    if (outcome) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();

    if (!outcome) return;
    editor.dialogs.erase(top);
    shown_ = nullptr;
    if (*outcome) editor.attempt("That did not work", *outcome);
}

}  // namespace mote
