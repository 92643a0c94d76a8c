#include "editor/ui/dialogs/dialog_host.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

Outcome drawQuestion(const Question& question) {
    dialogTitle(question.title);
    if (!question.text.empty()) wrappedText(question.text, theme::kLabel);
    if (!question.items.empty()) {
        ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y * 0.4f});
        ImGui::BeginChild("items", {0, 0}, ImGuiChildFlags_AutoResizeY);
        for (const std::string& item : question.items) {
            text("•", theme::kDim);
            ImGui::SameLine();
            wrappedText(item);
        }
        ImGui::EndChild();
    }
    return answerButtons(question.answers);
}

Outcome drawProgress(const Progress& progress) {
    dialogTitle(progress.title);
    progressBar(progress.task->progress);
    if (answerButtons({{"Cancel", {}, true}})) progress.task->cancelled = true;
    return progress.task->job.take();
}

// Unscaled.
float widthOf(const Dialog& dialog) {
    if (const auto* question = std::get_if<Question>(&dialog)) return question->items.size() > 4 ? 620 : 480;
    if (std::holds_alternative<NameRequest>(dialog) || std::holds_alternative<Progress>(dialog)) return 480;
    if (std::holds_alternative<FlipbookRequest>(dialog) || std::holds_alternative<EncodingRequest>(dialog)) return 800;
    if (const auto* request = std::get_if<ReduceRequest>(&dialog)) return request->effect ? 800 : 480;
    if (std::holds_alternative<ExportRequest>(dialog)) return 1040;
    if (std::holds_alternative<BatchRequest>(dialog)) return 900;
    return std::holds_alternative<ShortcutList>(dialog) ? 980 : 620;
}

Outcome drawNameRequest(NameRequest& request) {
    dialogTitle(request.title);
    if (!request.text.empty()) wrappedText(request.text, theme::kLabel);
    dialogField(request.name, "Name", -FLT_MIN);
    const std::string name(trimmed(request.name));
    return answerButtons({{"OK", [chosen = request.chosen, name] { chosen(name); }}, {"Cancel"}}, !name.empty());
}

Outcome answerFromSystem(const Desktop& desktop, const FileRequest& request) {
    const std::optional<Path> path = askSystem(desktop, request);
    return path ? [chosen = request.chosen, path] { chosen(*path); } : Action();
}

}  // namespace

Outcome DialogHost::drawBody(Editor& editor, Pictures& pictures, Dialog& dialog) {
    return std::visit(Overloaded{
                          [&](Question& question) { return drawQuestion(question); },
                          [&](NameRequest& request) { return drawNameRequest(request); },
                          [&](FileRequest& request) {
                              return drawFileDialog(pictures, request,
                                                    browser_ ? *browser_ : browser_.emplace(request));
                          },
                          [&](ExportRequest& request) { return drawExportDialog(editor, pictures, request); },
                          [&](FlipbookRequest& request) { return flipbook_.draw(editor, pictures, request); },
                          [&](FrameRequest& request) { return drawFrameDialog(pictures, request); },
                          [&](EncodingRequest& request) { return drawEncodingDialog(request); },
                          [&](BatchRequest& request) { return drawBatchDialog(editor, pictures, request); },
                          [&](ReduceRequest& request) { return drawReduceDialog(editor, pictures, request); },
                          [&](Progress& progress) { return drawProgress(progress); },
                          [&](CommandPalette& palette) { return drawPalette(editor, palette); },
                          [&](ShortcutList&) { return drawShortcutList(); },
                      },
                      dialog);
}

void DialogHost::dismissAll(Editor& editor) {
    editor.dialogs.clear();
    flipbook_.close();
    browser_.reset();
    shown_ = nullptr;
}

void DialogHost::draw(Editor& editor, Pictures& pictures) {
    if (editor.dialogs.empty()) return;
    const auto top = std::prev(editor.dialogs.end());
    const bool isNew = std::exchange(shown_, &*top) != &*top;
    if (isNew) {
        ++opened_;
        browser_.reset();
    }
    const auto* request = editor.desktop.showFileDialog ? std::get_if<FileRequest>(&*top) : nullptr;
    // The window stays as it is behind the system's dialog, so first a frame is drawn with the menus closed.
    if (request != nullptr && isNew) return;
    const Outcome outcome =
        request != nullptr ? answerFromSystem(editor.desktop, *request) : drawPopup(editor, pictures, *top);
    if (!outcome) return;
    editor.dialogs.erase(top);
    browser_.reset();
    shown_ = nullptr;
    if (*outcome) editor.attempt("That did not work", *outcome);
}

Outcome DialogHost::drawPopup(Editor& editor, Pictures& pictures, Dialog& dialog) {
    const std::string id = fmt::format("dialog{}", opened_);
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool small = widthOf(dialog) < 500;
    // Hung from the top, so that the buttons above a growing list stay put.
    ImGui::SetNextWindowPos({std::floor(screen.x / 2), std::floor(screen.y * (small ? 0.28f : 0.06f))},
                            ImGuiCond_Always, {0.5f, 0});
    ImGui::SetNextWindowSize({std::min(px(widthOf(dialog)), screen.x - px(20)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(18)});
    const bool open =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return std::nullopt;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(9)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(6)});
    Outcome outcome = drawBody(editor, pictures, dialog);
    ImGui::PopStyleVar(2);
    if (outcome) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return outcome;
}

}  // namespace mote
