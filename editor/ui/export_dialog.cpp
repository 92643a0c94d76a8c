#include "core/io/formats.h"
#include "core/io/game_code.h"
#include "core/model/nearest_plain.h"
#include "core/model/text.h"
#include "editor/state/export_actions.h"
#include "editor/state/texture_actions.h"
#include "editor/ui/dialog_parts.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

void engineRow(Editor& editor, ExportRequest& request) {
    static constexpr auto kEngines = std::to_array<Option>(
        {{".plist", "cocos2d (.plist)"}, {".pex", "Starling (.pex)"}, {".json", "Solar2D (.json)"}});
    const Path path = toPath(request.path);
    const auto found = std::ranges::find(kEngines, lowercase(toText(path.extension())), &Option::id);
    int index = found == kEngines.end() ? 0 : static_cast<int>(found - kEngines.begin());
    if (!choiceField("engine", kEngines, index, ImGui::GetContentRegionAvail().x)) return;
    const Path destination = request.destination.parent_path() / toPath(stemOf(request.destination));
    request = planExport(editor, toText(destination).append(kEngines[static_cast<std::size_t>(index)].id));
}

void pathRow(Editor& editor, ExportRequest& request) {
    const PathEdit edit = pathField(request.path);
    if (edit == PathEdit::Typed) request = planExport(editor, request.path);
    if (edit != PathEdit::Browse) return;
    const std::string_view extension = infoOf(formatOfName(request.destination).value_or(Format::Plist)).extension;
    // The browser opens over this dialog, which outlives it.
    editor.ask(FileRequest{"Export to",
                           FileRequest::Purpose::Save,
                           request.destination,
                           {extension},
                           [&editor, &request](const Path& path) { request = planExport(editor, toText(path)); }});
}

void planSummary(const ExportRequest& request) {
    if (!request.plan.losses.empty()) heading("Changed or dropped");
    for (const Loss& loss : request.plan.losses) {
        const Severity severity = loss.showsInGame ? Severity::Warning : Severity::Note;
        iconItem(theme::iconOf(severity), theme::colorOf(severity), loss.what);
        landmark("loss", loss.what);
    }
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
    if (!request.plan.notes.empty()) heading("Notes");
    for (const std::string& note : request.plan.notes) iconItem(icon::kInfo, theme::kLabel, note);
}

void sideBySide(const Effect& effect, Pictures& pictures) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    for (const int side : {0, 1}) {
        if (side == 1) ImGui::SameLine();
        ImGui::Dummy({width, std::floor(ImGui::GetIO().DisplaySize.y * 0.24f)});
        landmark("comparison", side == 0 ? "mote" : "game");
        pictures.comparison(side, effect);
        drawClippedText(ImGui::GetItemRectMin() + ImVec2(px(8), px(6)), width,
                        tr(side == 0 ? "In Mote" : "In the game"), theme::kText);
    }
}

void codeBox(Editor& editor, const ExportRequest& request) {
    auto language = static_cast<int>(editor.codeLanguage.value_or(usualLanguage(editor.tab().engine())));
    if (formatOfName(request.destination) == Format::Plist) {
        std::vector<Option> languages;
        for (const CodeLanguageInfo& info : codeLanguages()) languages.push_back({info.id, info.label});
        if (choiceField("code", languages, language, px(360)))
            editor.codeLanguage = static_cast<CodeLanguage>(language);
    } else {
        heading("In the game");
    }
    const std::string code = gameCode(request.plan, static_cast<CodeLanguage>(language));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kChrome);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y * (isPlain(editor.document().effect()) ? 0.2f : 0.09f)});
    ImGui::BeginChild("code", {ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(6), 0},
                      ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    wrappedText(trimmed(code));
    ImGui::EndChild();
    ImGui::SameLine(0, px(6));
    if (iconButton("copyCode", icon::kCopy)) {
        ImGui::SetClipboardText(code.c_str());
        editor.tell("The code is on the clipboard");
    }
    tooltip("Copy the code");
}

}  // namespace

Outcome drawExportDialog(Editor& editor, Pictures& pictures, ExportRequest& request) {
    dialogTitle("Export for a game");
    engineRow(editor, request);
    pathRow(editor, request);
    ImGui::Spacing();
    if (request.problem.empty()) {
        const bool plain = isPlain(editor.document().effect());
        if (!plain) sideBySide(editor.document().effect(), pictures);
        ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y * (plain ? 0.3f : 0.17f)});
        ImGui::BeginChild("plan", {0, 0}, ImGuiChildFlags_AutoResizeY);
        planSummary(request);
        ImGui::EndChild();
        codeBox(editor, request);
    } else {
        iconItem(icon::kError, theme::kError, request.problem);
        landmark("problem");
        const std::vector<Layer>& layers = editor.document().effect().layers;
        const auto bare = std::ranges::find_if(layers, [](const Layer& layer) { return !layer.texture.image; });
        if (bare != layers.end() && button("Relink…")) {
            editor.document().select(bare->id);
            return [&editor] { chooseImageFile(editor); };
        }
    }
    std::vector<Answer> answers{{"Export", [&editor, request] { carryOutExport(editor, request); }}, {"Cancel"}};
    if (!isPlain(editor.document().effect()))
        answers.insert(answers.begin() + 1, {"Bake a flipbook instead…", [&editor] { chooseFlipbookExport(editor); }});
    return answerButtons(answers, request.problem.empty());
}

}  // namespace mote
