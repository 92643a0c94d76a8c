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
    editor.document().exportPath = request.destination;
    editor.document().exportLosses = request.plan.losses;
    tellOfExport(editor, request.plan.files);
}

// A sheet's plist must not take the name of the particles' own.
Path proposedFlipbook(const Editor& editor) {
    const Path plist = proposedPath(editor);
    const Path& opened = editor.document().path();
    return plist.parent_path() / toPath(stemOf(opened.empty() ? plist : opened) + "-flipbook.png");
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

void chooseFlipbookExport(Editor& editor) { editor.ask(FlipbookRequest{toText(proposedFlipbook(editor))}); }

Path flipbookDestination(const Editor& editor, const std::string& typed, std::string_view extension) {
    const Path proposed = proposedFlipbook(editor);
    Path path = resolveTypedPath(typed, proposed.parent_path());
    if (!path.has_filename() || isFolder(path)) path /= proposed.filename();
    const std::string own = lowercase(toText(path.extension()));
    return own == ".png" || own == ".gif" || own == ".webp" ? path.replace_extension(extension) : path += extension;
}

void tellOfExport(Editor& editor, const std::vector<OutputFile>& files) {
    const Path& last = files.back().path;
    editor.settings.exportFolder = last.parent_path();
    editor.tell(files.size() == 1 ? tr("Exported {}", toText(last))
                                  : tr("Exported {} to {}", counted(files.size(), "{} file", "{} files"),
                                       toText(last.parent_path())));
}

}  // namespace mote
