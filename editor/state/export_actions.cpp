#include "editor/state/export_actions.h"

#include "core/io/formats.h"
#include "core/model/text.h"
#include "editor/state/file_actions.h"
#include "editor/state/typed_path.h"

namespace mote {
namespace {

Path proposedPath(const Editor& editor) {
    const Document& document = editor.document();
    if (!document.exportPath.empty()) return document.exportPath;
    const Path folder = isFolder(editor.settings.exportFolder) ? editor.settings.exportFolder : workingFolder(editor);
    const std::string stem = document.path().empty() ? slug(document.effect().name) : stemOf(document.path());
    const Path path = folder / toPath(stem + ".plist");
    return path == document.path() ? folder / toPath(stem + "-game.plist") : path;
}

Path destinationOf(const Editor& editor, const std::string& typed) {
    const Path proposed = proposedPath(editor);
    Path path = resolveTypedPath(typed, proposed.parent_path());
    if (!path.has_filename() || isFolder(path)) return path / proposed.filename();
    return formatOfName(path) ? path : path += ".plist";
}

void noteExport(Editor& editor, const ExportRequest& request) {
    const Path& path = request.destination;
    const SavePlan& plan = request.plan;
    editor.document().exportPath = path;
    editor.document().exportLosses = plan.losses;
    editor.settings.exportFolder = path.parent_path();
    editor.tell(plan.files.size() == 1 ? tr("Exported {}", toText(path))
                                       : tr("Exported {} to {}", counted(plan.files.size(), "{} file", "{} files"),
                                            toText(path.parent_path())));
}

}  // namespace

void chooseExport(Editor& editor) { editor.ask(planExport(editor, toText(proposedPath(editor)))); }

ExportRequest planExport(const Editor& editor, std::string path) {
    ExportRequest request{.path = std::move(path)};
    request.destination = destinationOf(editor, request.path);
    try {
        request.plan = planSave(editor.document().effect(), request.destination, SaveStyle::Portable);
    } catch (const Error& error) {
        request.problem = error.what();
    }
    return request;
}

void carryOutExport(Editor& editor, const ExportRequest& request) {
    if (editor.attempt("Nothing was exported", [&] { editor.files.write(request.plan.files); }))
        noteExport(editor, request);
}

void exportAgain(Editor& editor) {
    const ExportRequest request = planExport(editor, toText(proposedPath(editor)));
    const Losses& seen = editor.document().exportLosses;
    const auto isNews = [&](const Loss& loss) {
        return loss.showsInGame && std::ranges::find(seen, loss) == seen.end();
    };
    if (editor.document().exportPath.empty() || !request.problem.empty() ||
        std::ranges::any_of(request.plan.losses, isNews)) {
        editor.ask(request);
    } else {
        writeAsking(editor, request.plan.files, [&editor, request] { noteExport(editor, request); });
    }
}

}  // namespace mote
