#include "editor/actions/file_actions.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats.h"
#include "editor/actions/effect_actions.h"
#include "editor/actions/engine_actions.h"
#include "editor/actions/export_actions.h"
#include "editor/actions/folder_actions.h"
#include "editor/actions/texture_actions.h"

namespace mote {
namespace {

constexpr std::string_view kCannotSave = "The effect was not saved";

void saveTo(Editor& editor, const Path& path, const Action& done);

void choosePlaceToSave(Editor& editor, const Path& proposed, const Action& done) {
    std::vector<std::string_view> extensions = extensionsWhere(&Format::isSavedAs);
    if (const Format& own = editor.document().format(); !own.isWrittenAfresh()) extensions.push_back(own.extension);
    editor.ask(FileRequest{"Save as", FileRequest::Purpose::Save, proposed, extensions,
                           [&editor, done](const Path& path) { saveTo(editor, path, done); }});
}

void commitSave(Editor& editor, const Path& path, const SavePlan& plan, const Action& done) {
    const Action saved = [&editor, path, &format = *plan.format, notes = plan.notes, done] {
        if (format.holds.engine) adoptPreviewedEngine(editor.tab());
        editor.document().markSaved(path, format);
        editor.files.noteFingerprint(path, editor.files.fingerprintOf(path));
        editor.settings.noteRecent(path);
        if (!format.holds.preview)
            editor.attempt("The backdrop and the preview settings were not saved",
                           [&] { editor.previews.remember(path, editor.document().effect()); });
        editor.tell(tr("Saved {}{}", toText(path), notes.empty() ? "" : ": " + notes[0]),
                    notes.empty() ? Severity::Note : Severity::Warning);
        if (exportsOnSave(editor)) exportAgain(editor);
        if (done) done();
    };
    writeAsking(editor, plan.files, saved, {editor.document().path()});
}

void saveTo(Editor& editor, const Path& path, const Action& done) {
    editor.attempt(std::string(kCannotSave), [&] {
        Effect effect = editor.document().effect();
        effect.target = editor.tab().engine();
        const SavePlan plan = planSave(effect, path, SaveStyle::Plain);
        const bool tooManyLayers = !plan.format->holds.layers && effect.layers.size() > 1;
        std::vector<std::string> lost;
        if (tooManyLayers) lost.emplace_back("more than one layer");
        for (const Loss& loss : plan.losses) {
            if (loss.showsInGame) lost.push_back(loss.what);
        }
        if (lost.empty()) {
            commitSave(editor, path, plan, done);
            return;
        }

        Question question{"Save as a Mote effect?",
                          tr("A .mote.json keeps everything. A {} cannot hold:", tr(plan.format->label)),
                          {},
                          lost};
        question.answers.push_back({"Save as .mote.json…", [&editor, path, done] {
                                        choosePlaceToSave(editor, withExtensionOf(kMoteFormat, path), done);
                                    }});
        if (!tooManyLayers)
            question.answers.push_back(
                {"Save without them", [&editor, path, plan, done] { commitSave(editor, path, plan, done); }, true});
        question.answers.push_back({"Cancel"});
        editor.ask(std::move(question));
    });
}

// Whether saving to its path writes the format that was opened: not so for a scene, or a misnamed file.
bool savesInPlace(const Document& document) {
    return !document.path().empty() && formatOfName(document.path()) == &document.format();
}

// Throws FileError.
Document readDocument(Editor& editor, const Path& file, const LoadOptions& options = {}) {
    const std::string bytes = readFile(file);
    Loaded loaded = readEffect(bytes, file, options);
    if (!loaded.format->holds.preview) loaded.effect = editor.previews.restore(file, loaded.effect);
    editor.files.note(file, bytes);
    Document document(std::move(loaded), file);
    if (const auto found = editor.settings.exportsOnSave.find(file); found != editor.settings.exportsOnSave.end())
        document.exports.path = found->second;
    return document;
}

void reload(Editor& editor, Tab& tab, const LoadOptions& options = {}) {
    editor.attempt("The file cannot be opened", [&] { readAgain(editor, tab, options); });
}

// That tab would not know, and would save over it.
void refuseIfOpenElsewhere(const Editor& editor, const std::vector<OutputFile>& files) {
    for (const Tab& tab : editor.tabs()) {
        for (const OutputFile& file : files) {
            if (&tab != &editor.tab() && isSameFile(file.path, tab.document.path()))
                throw FileError(file.path, "it is open in another tab; close that first");
        }
    }
}

// No particle's texture is both this large and opaque.
bool isScreenshot(const std::string& bytes) {
    try {
        const Image image = decodeImage(bytes);
        return isOpaque(image) && image.size.width != image.size.height &&
               std::min(image.size.width, image.size.height) >= 320;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

void writeAsking(Editor& editor, const std::vector<OutputFile>& files, const Action& done, const std::set<Path>& own) {
    if (!editor.attempt("Nothing was written", [&] { refuseIfOpenElsewhere(editor, files); })) return;
    const Action write = [&editor, files, done] {
        std::vector<std::string> losses;
        if (editor.attempt("Nothing was written", [&] { losses = editor.files.write(files); })) done();
        if (!losses.empty()) editor.tell(losses[0], Severity::Warning);
    };
    std::vector<std::string> atRisk;
    bool changed = false;
    for (const OutputFile& file : files) {
        const KnownFiles::State state = editor.files.stateOf(file.path);
        const bool anothers = isFile(file.path) && !own.contains(file.path);
        if (state != KnownFiles::State::Safe || anothers) atRisk.push_back(toText(file.path));
        changed = changed || state == KnownFiles::State::Changed;
    }
    if (atRisk.empty()) {
        write();
        return;
    }
    Question question{"Replace what is there?", "This exists already:", {{"Replace", write, true}, {"Cancel"}}, atRisk};
    if (changed) {
        question.title = "Changed by another program";
        question.text = "This has changed on disk since Mote last read or wrote it. Replacing it loses those changes.";
    }
    if (changed && files.back().path == editor.document().path()) {
        question.answers.insert(question.answers.end() - 1,
                                {{"Save as…", [&editor] { saveAs(editor); }},
                                 {"Reload", [&editor] { reload(editor, editor.tab()); }, true}});
    }
    editor.ask(std::move(question));
}

void readAgain(Editor& editor, Tab& tab, const LoadOptions& options) {
    Document fresh = readDocument(editor, tab.document.path(), options);
    fresh.exports = tab.document.exports;
    fresh.select(tab.document.layer().id);
    tab.document = std::move(fresh);
}

void newDocument(Editor& editor) { editor.show(Document({.effect = newEffect()})); }

void openFile(Editor& editor, const Path& path, bool browsing) {
    const Path file = absolutePath(path);
    const auto open = std::ranges::find(editor.tabs(), file, [](const Tab& tab) { return tab.document.path(); });
    if (open != editor.tabs().end()) {
        editor.switchTo(*open);
        reloadUnmodifiedTabs(editor);
        return;
    }
    editor.attempt("The file cannot be opened", [&] {
        editor.show(readDocument(editor, file)).browsing = browsing;
        editor.settings.noteRecent(file);
    });
}

void reloadUnmodifiedTabs(Editor& editor) {
    for (Tab& tab : editor.tabs()) {
        if (!tab.document.isModified() && editor.files.stateOf(tab.document.path()) == KnownFiles::State::Changed)
            reload(editor, tab);
    }
}

bool isEncodingInDoubt(const Editor& editor) {
    return std::ranges::any_of(editor.document().findings(), &Finding::encodingInDoubt);
}

void chooseEncoding(Editor& editor) {
    const auto reopen = [&editor](std::string_view encoding) {
        reload(editor, editor.tab(), {.encoding = std::string(encoding)});
    };
    editor.attempt("The file cannot be opened", [&] {
        editor.ask(EncodingRequest{sampleReadings(readFile(editor.document().path())), editor.document().isModified(),
                                   reopen});
    });
}

void reopenFiles(Editor& editor, bool askFirst) {
    std::vector<Path> files;
    std::ranges::copy_if(editor.settings.openFiles, std::back_inserter(files), isFile);
    const Action reopen = [&editor, files] {
        for (const Path& file : files) openFile(editor, file);
    };
    if (!askFirst || files.empty()) {
        reopen();
        return;
    }
    Question question{"Open the same files again?",
                      "Mote did not close properly, and one of these may be why.",
                      {{"Open them", reopen}, {"Not now"}}};
    std::ranges::transform(files, std::back_inserter(question.items), toText);
    editor.ask(std::move(question));
}

void chooseFileToOpen(Editor& editor) {
    editor.ask(FileRequest{"Open an effect", FileRequest::Purpose::Open, workingFolder(editor), effectExtensions(),
                           [&editor](const Path& path) { openFile(editor, path); }});
}

void openDropped(Editor& editor, const Path& path) {
    const std::string bytes = tryReadFile(path).value_or("");
    if (!editor.dialogs.empty()) {
        editor.tell("Finish with the open dialog first, then drop the file again.", Severity::Warning);
    } else if (isFolder(path)) {
        openFolder(editor, path);
    } else if (imageFormatOf(bytes) == ImageFormat::None && !isSpriteSheet(bytes)) {
        openFile(editor, path);
    } else if (editor.showsFolder) {
        editor.tell("Open an effect first, then drop the image on it.", Severity::Warning);
    } else if (editor.document().layer().particles.extensions.emission.shape == SpawnShape::Image &&
               !isScreenshot(bytes)) {
        useImageFile(editor, path, &Layer::spawnImage);
        editor.tell("It is the shape that particles are born in. To change their own texture, click that.");
    } else if (isScreenshot(bytes)) {
        useBackdrop(editor, path);
    } else {
        useImageFile(editor, path);
    }
    editor.document().history().endGesture();
}

void save(Editor& editor, const Action& done) {
    if (isEncodingInDoubt(editor) && !editor.document().format().isFlat()) {
        editor.tell("Saving would make Mote's guess at the encoding final, so choose where to save.");
        saveAs(editor, done);
    } else if (savesInPlace(editor.document())) {
        saveTo(editor, editor.document().path(), done);
    } else {
        if (!editor.document().path().empty())
            editor.tell("Mote cannot write that file's format under its name, so choose where to save.");
        saveAs(editor, done);
    }
}

void saveAs(Editor& editor, const Action& done) {
    const Document& document = editor.document();
    const Path place =
        document.path().empty() ? workingFolder(editor) / toPath(fileStemFor(document.effect().name)) : document.path();
    choosePlaceToSave(editor, savesInPlace(document) ? place : withExtensionOf(document.format(), place), done);
}

Path currentFile(const Editor& editor) {
    return editor.showsFolder ? editor.folder->focused : editor.document().path();
}

void showInFolder(Editor& editor) {
    if (!editor.desktop.showInFolder || !editor.desktop.showInFolder(absolutePath(currentFile(editor))))
        editor.tell("No file manager could be started", Severity::Warning);
}

Path workingFolder(const Editor& editor) {
    if (!editor.document().path().empty()) return editor.document().path().parent_path();
    return isFolder(editor.settings.lastFolder) ? editor.settings.lastFolder : platform::homeFolder();
}

std::vector<std::string_view> effectExtensions() { return extensionsWhere(&Format::isRead); }

std::vector<std::string_view> imageExtensions() { return {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"}; }

}  // namespace mote
