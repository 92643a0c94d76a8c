#include <sstream>

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/game_code.h"
#include "core/model/property.h"
#include "editor/actions/export_actions.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void engineRow(Editor& editor, ExportRequest& request) {
    const std::vector<const Format*> exported = formatsWhere(&Format::isExported);
    std::vector<std::string> labels;
    for (const Format* format : exported) labels.push_back(fmt::format("{} ({})", format->engines, format->extension));
    std::vector<Option> options;
    for (std::size_t i = 0; i < exported.size(); ++i) options.push_back({exported[i]->extension, labels[i]});
    const auto found = std::ranges::find(exported, formatOfName(request.destination));
    int index = found == exported.end() ? 0 : static_cast<int>(found - exported.begin());
    if (!choiceField("engine", options, index, ImGui::GetContentRegionAvail().x)) return;
    const Path name = nameIn(*exported[static_cast<std::size_t>(index)], request.destination);
    request = planExport(editor, toText(request.destination.parent_path() / name));
}

void pathRow(Editor& editor, ExportRequest& request) {
    const PathEdit edit = pathField(request.path);
    if (edit == PathEdit::Typed) request = planExport(editor, request.path);
    if (edit != PathEdit::Browse) return;
    const std::string_view extension = formatOfName(request.destination)->extension;
    // The browser opens over this dialog, which outlives it.
    editor.ask(FileRequest{"Export to",
                           FileRequest::Purpose::Save,
                           request.destination,
                           {extension},
                           [&editor, &request](const Path& path) { request = planExport(editor, toText(path)); }});
}

void lossList(const SavePlan& plan) {
    heading("Changed or dropped");
    if (plan.losses.empty()) wrappedText("Nothing: the game gets all of it.", theme::kLabel);
    for (const Loss& loss : plan.losses) {
        const Severity severity = loss.showsInGame ? Severity::Warning : Severity::Note;
        iconItem(theme::iconOf(severity), theme::colorOf(severity), loss.what);
        landmark("loss", loss.what);
    }
    if (!plan.notes.empty()) heading("Notes");
    for (const std::string& note : plan.notes) iconItem(icon::kInfo, theme::kLabel, note);
}

void fileList(const ExportRequest& request) {
    const Path folder = request.destination.parent_path();
    heading(isFolder(folder) ? "Files" : "Files, in a new folder");
    for (const OutputFile& file : request.plan.files) {
        const bool replaces = pathExists(file.path);
        text(icon::kFile, theme::kDim);
        ImGui::SameLine();
        text(toText(file.path.filename()));
        landmark(replaces ? "replaces" : "writes", toText(file.path.filename()));
        const std::string fate = fmt::format("{}, {:.1f} KB", tr(replaces ? "replaces the file there" : "a new file"),
                                             static_cast<double>(file.bytes.size()) / 1000);
        alignRight(textWidth(fate));
        text(fate, replaces ? theme::kWarning : theme::kDim);
    }
}

void sideBySide(const Effect& effect, Pictures& pictures) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    for (const int side : {0, 1}) {
        if (side == 1) ImGui::SameLine();
        ImGui::Dummy({width, std::floor(ImGui::GetIO().DisplaySize.y * 0.23f)});
        landmark("comparison", side == 0 ? "mote" : "game");
        pictures.thumbnails().showComparison(side, effect);
        drawClippedText(ImGui::GetItemRectMin() + ImVec2(px(8), px(6)), width,
                        tr(side == 0 ? "In Mote" : "In the game"), theme::kText);
    }
}

void codeBox(Editor& editor, const ExportRequest& request) {
    const CodeLanguage& language = editor.codeLanguage ? *editor.codeLanguage : usualLanguage(editor.tab().engine());
    if (request.plan.format->loadingCode.empty()) {
        std::vector<Option> options;
        for (const CodeLanguage& each : codeLanguages()) options.push_back({each.id, each.label});
        auto index = static_cast<int>(&language - codeLanguages().data());
        if (choiceField("code", options, index, px(360)))
            editor.codeLanguage = &codeLanguages()[static_cast<std::size_t>(index)];
    } else {
        ImGui::AlignTextToFramePadding();
        text(tr("In the game"), theme::kLabel);
    }
    const std::string code = gameCode(request.plan, language);
    alignRight(buttonWidth("Copy the code"));
    if (button("Copy the code")) {
        ImGui::SetClipboardText(code.c_str());
        editor.tell("The code is on the clipboard");
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kChrome);
    beginPane("code", {0, 0}, {px(10), px(8)}, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleColor();
    ImGui::PushFont(theme::codeFont(), 13);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(4)});
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);)
        text(line, line.starts_with("//") || line.starts_with("--") ? theme::kDim : theme::kText);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::EndChild();
}

// What the game will show on the left, and what it gets on the right.
void planColumns(Editor& editor, Pictures& pictures, const ExportRequest& request) {
    const bool plain = isPlain(editor.document().effect());
    const bool brief = plain && request.plan.emitters.size() == 1;
    const float height =
        std::max(px(100), std::min(px(brief ? 190 : 420), ImGui::GetIO().DisplaySize.y * 0.9f - px(230)));
    ImGui::BeginChild("outcome", {std::floor(ImGui::GetContentRegionAvail().x * 0.42f), height});
    plain ? fileList(request) : sideBySide(editor.document().effect(), pictures);
    if (!plain) ImGui::BeginChild("losses");
    lossList(request.plan);
    if (!plain) ImGui::EndChild();
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("handOver", {0, height});
    if (!plain) {
        ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, height * 0.42f});
        ImGui::BeginChild("files", {0, 0}, ImGuiChildFlags_AutoResizeY);
        fileList(request);
        ImGui::EndChild();
    }
    codeBox(editor, request);
    ImGui::EndChild();
}

}  // namespace

Outcome drawExportDialog(Editor& editor, Pictures& pictures, ExportRequest& request) {
    dialogTitle("Export for a game");
    engineRow(editor, request);
    pathRow(editor, request);
    ImGui::Spacing();
    if (request.problem.empty()) {
        planColumns(editor, pictures, request);
    } else if (Outcome relink = exportProblem(editor, request.problem)) {
        return relink;
    }
    std::vector<Answer> answers{{"Export", [&editor, request] { carryOutExport(editor, request); }}, {"Cancel"}};
    if (!isPlain(editor.document().effect()))
        answers.insert(answers.begin() + 1, {"Bake a flipbook instead…", [&editor] { chooseFlipbookExport(editor); }});
    return answerButtons(answers, request.problem.empty());
}

}  // namespace mote
