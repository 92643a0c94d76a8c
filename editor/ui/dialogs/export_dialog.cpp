#include <sstream>

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/game_code.h"
#include "core/model/property.h"
#include "core/transform/variants.h"
#include "editor/actions/export_actions.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// With no engine, those of Mote's runtime.
std::vector<Option> formatOptions(const EngineProfile* engine) {
    std::vector<Option> options;
    const auto offer = [&](const Format* format) { options.push_back({format->id, format->label}); };
    if (engine == nullptr) {
        std::ranges::for_each(formatsWhere(&Format::isForRuntime), offer);
        return options;
    }
    if (engine->playsRuntimePrefabs) offer(findFormat("mote-prefab"));
    for (const std::string_view id : engine->exportFormats) {
        if (!id.empty()) offer(findFormat(id));
    }
    return options;
}

void formatChoice(Editor& editor, ExportRequest& request, const std::vector<Option>& options, const Format& format) {
    if (options.size() < 2) return;
    ImGui::SameLine();
    auto index = static_cast<int>(std::ranges::find(options, format.id, &Option::id) - options.begin());
    if (choiceField("format", options, index, ImGui::GetContentRegionAvail().x))
        planExportAs(editor, request, *findFormat(options[static_cast<std::size_t>(index)].id));
}

void engineRow(Editor& editor, ExportRequest& request) {
    const Format* typed = formatOfName(request.destination);
    const Target previewed = editor.tab().engine();
    const bool isKnown = typed != nullptr && (typed->isExported() || typed->isForRuntime());
    const Format& format = isKnown ? *typed : exportFormatOf(previewed);
    const EngineProfile& engine = format.isForRuntime() ? profileOf(previewed) : engineLoading(format.id, previewed);
    const Format& runtimePrefab = *findFormat("mote-prefab");
    const bool isForEngine = !format.isForRuntime() || (&format == &runtimePrefab && engine.playsRuntimePrefabs);
    const std::string label = isForEngine ? fmt::format("{} {}", engine.label, engine.version) : tr("Mote's runtime");
    if (button(fmt::format("{} {}", label, icon::kExpanded), Emphasis::Plain, px(300))) ImGui::OpenPopup("engines");
    landmark("export", "engine");
    tooltip("Export for", "Mote writes whatever gives the effect's look in this engine.");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(4)});
    if (beginMenuPopup("engines")) {
        if (const std::optional<Target> chosen =
                engineItems(isForEngine ? std::optional(engine.target) : std::nullopt, false))
            planExportFor(editor, request, *chosen);
        ImGui::Separator();
        if (menuItem("Mote's runtime", tr("loses nothing"), !isForEngine))
            planExportAs(editor, request, *findFormat("motefx"));
        landmark("engine", "runtime");
        endMenuPopup();
    }
    const std::vector<Option> options = formatOptions(isForEngine ? &engine : nullptr);
    formatChoice(editor, request, options, format);
    const Effect& effect = editor.document().effect();
    if (options.size() > 1 || (isPlain(effect) && effect.direction.qualityLevels.empty())) return;
    ImGui::SameLine();
    if (button("Keep all of it, with Mote's runtime")) planExportAs(editor, request, *findFormat("motefx"));
}

// Returns whether the choice changed.
bool qualityChooser(const std::vector<QualityLevel>& levels, std::size_t& quality) {
    const auto labelOf = [&](std::size_t level) {
        return level == 0 ? tr("The full effect")
                          : tr("Level {}", level) + " · " + describeShares(levels[level - 1].shares);
    };
    if (!beginDropDown("export.quality", labelOf(quality), px(300))) return false;
    const std::size_t before = quality;
    for (std::size_t level = 0; level <= levels.size(); ++level) {
        const IdScope scope(static_cast<int>(level));
        if (listRow("item", labelOf(level), level == before, theme::kText)) {
            quality = level;
            ImGui::CloseCurrentPopup();
        }
        landmark("export.level", std::to_string(level));
    }
    ImGui::EndCombo();
    return quality != before;
}

// For a format that holds one variant at one quality level.
void versionRow(Editor& editor, ExportRequest& request) {
    const Effect& effect = editor.document().effect();
    const Direction& direction = effect.direction;
    bool changed =
        !direction.variants.empty() && variantChooser(effect, request.variants.name, &request.variants.all, px(300));
    if (!direction.qualityLevels.empty()) {
        if (!direction.variants.empty()) ImGui::SameLine();
        changed = qualityChooser(direction.qualityLevels, request.quality) || changed;
    }
    if (changed) planExport(editor, request, request.path);
}

void pathRow(Editor& editor, ExportRequest& request) {
    const PathEdit edit = pathField(request.path);
    if (edit == PathEdit::Typed) planExport(editor, request, request.path);
    if (edit != PathEdit::Browse) return;
    const std::string_view extension = formatOfName(request.destination)->extension;
    // The browser opens over this dialog, which outlives it.
    editor.ask(FileRequest{"Export to",
                           FileRequest::Purpose::Save,
                           request.destination,
                           {extension},
                           [&editor, &request](const Path& path) { planExport(editor, request, toText(path)); }});
}

void lossList(const ExportRequest& request) {
    const SavePlan& plan = request.plan;
    if (!request.outcome.problems.empty()) heading("Problems");
    for (const Problem& problem : request.outcome.problems) {
        iconItem(theme::iconOf(problem.severity), theme::colorOf(problem.severity), problem.message);
        landmark("export.problem", problem.rule);
    }
    heading("Changed or dropped");
    if (plan.losses.empty())
        wrappedText(request.isPage() ? "Nothing." : "Nothing: the game gets all of it.", theme::kLabel);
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
        if (file.path.extension() == ".meta") continue;
        const bool replaces = pathExists(file.path);
        text(icon::kFile, theme::kDim);
        ImGui::SameLine();
        text(toText(file.path.filename()));
        landmark(replaces ? "replaces" : "writes", toText(file.path.filename()));
        const std::string status = fmt::format("{}, {:.1f} KB", tr(replaces ? "replaces the file there" : "a new file"),
                                               static_cast<double>(file.bytes.size()) / 1000);
        alignRight(textWidth(status));
        text(status, replaces ? theme::kWarning : theme::kDim);
    }
}

void sideBySide(const Effect& effect, const Effect& inGame, Pictures& pictures) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    for (const int side : {0, 1}) {
        if (side == 1) ImGui::SameLine();
        ImGui::Dummy({width, std::floor(ImGui::GetIO().DisplaySize.y * 0.23f)});
        landmark("comparison", side == 0 ? "mote" : "game");
        pictures.thumbnails().showComparison(side, effect, inGame);
        drawClippedText(ImGui::GetItemRectMin() + ImVec2(px(8), px(6)), width,
                        tr(side == 0 ? "In Mote" : "In the game"), theme::kText);
    }
}

// Mote's runtime shows what the editor does, so there is nothing to compare.
void pictureAlone(const Effect& effect, Pictures& pictures) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, std::floor(ImGui::GetIO().DisplaySize.y * 0.23f)});
    landmark("comparison", "mote");
    pictures.thumbnails().showComparison(0, effect, effect);
}

void codeBox(Editor& editor, const ExportRequest& request) {
    if (request.isPage()) {
        heading("Send this one file");
        wrappedText("It plays the effect and its variants in any browser, on a computer or a phone, with no network.",
                    theme::kLabel);
        return;
    }
    const CodeLanguage& language = editor.codeLanguage ? *editor.codeLanguage : usualLanguage(request.plan.engine);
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
    const std::string code = gameCode(request.plan, language, request.plan.engine);
    alignRight(buttonWidth("Copy the code"));
    if (button("Copy the code")) {
        ImGui::SetClipboardText(code.c_str());
        editor.tell("The code is on the clipboard");
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kChrome);
    beginPane("code", {0, 0}, {px(10), px(8)}, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleColor();
    ImGui::PushFont(theme::codeFont(), 15);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(4)});
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);)
        text(line, line.starts_with("//") || line.starts_with("--") ? theme::kDim : theme::kText);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::EndChild();
}

void onSaveCheckbox(const Editor& editor, ExportRequest& request) {
    const bool hasFile = !editor.document().path().empty();
    ImGui::BeginDisabled(!hasFile);
    ImGui::Checkbox(
        tr(hasFile ? "Export again on every save" : "Export again on every save (save the effect first)").c_str(),
        &request.onEverySave);
    landmark("export", "onSave");
    ImGui::EndDisabled();
}

// What the game will show on the left, and what it gets on the right.
void planColumns(Editor& editor, Pictures& pictures, const ExportRequest& request) {
    const Direction& direction = editor.document().effect().direction;
    const float around = px(direction.variants.empty() && direction.qualityLevels.empty() ? 260 : 296);
    const float height = std::max(px(100), std::min(px(400), ImGui::GetIO().DisplaySize.y * 0.9f - around));
    ImGui::BeginChild("outcome", {std::floor(ImGui::GetContentRegionAvail().x * 0.42f), height});
    if (request.plan.format->isForRuntime()) {
        pictureAlone(editor.document().effect(), pictures);
    } else {
        sideBySide(withVariant(editor.document().effect(), request.variants.name), request.outcome.inGame, pictures);
    }
    ImGui::BeginChild("losses");
    lossList(request);
    ImGui::EndChild();
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("handOver", {0, height});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, height * 0.42f});
    ImGui::BeginChild("files", {0, 0}, ImGuiChildFlags_AutoResizeY);
    fileList(request);
    ImGui::EndChild();
    codeBox(editor, request);
    ImGui::EndChild();
}

}  // namespace

Outcome drawExportDialog(Editor& editor, Pictures& pictures, ExportRequest& request) {
    if (followPlanning(editor, request)) return [&editor, request] { carryOutExport(editor, request); };
    dialogTitle(request.isPage() ? "Export a page to review" : "Export for a game");
    const bool forRuntime = isForRuntime(request.destination);
    engineRow(editor, request);
    if (!forRuntime) versionRow(editor, request);
    pathRow(editor, request);
    ImGui::Spacing();
    if (request.isPlanning()) {
        text(tr("Working out the changes…"), theme::kLabel);
    } else if (request.problem.empty()) {
        planColumns(editor, pictures, request);
        if (!request.isPage()) onSaveCheckbox(editor, request);
    } else if (Outcome relink = exportProblem(editor, request.problem)) {
        return relink;
    }
    std::vector<Answer> answers{{request.outcome.hasError() ? "Export anyway" : "Export", [] {}}, {"Cancel"}};
    bool bakes = false;
    if (!isPlain(editor.document().effect()) && !forRuntime)
        answers.insert(answers.begin() + 1, {"Bake a flipbook instead…", [&bakes] { bakes = true; }});
    Outcome answer = answerButtons(answers, request.problem.empty() && !request.isPlanning());
    if (!answer || !*answer) return answer;
    // A copy of the request holds every file, so it is made only now.
    (*answer)();
    return [&editor, request, bakes] { bakes ? chooseFlipbookExport(editor) : carryOutExport(editor, request); };
}

}  // namespace mote
