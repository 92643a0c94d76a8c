#include "editor/state/file_actions.h"

#include "core/io/formats.h"
#include "core/io/image_codec.h"
#include "core/model/text.h"
#include "editor/state/texture_actions.h"

namespace mote {
namespace {

constexpr std::string_view kCannotSave = "The effect was not saved";

Path withExtensionOf(Format format, const Path& path) {
    return path.parent_path() / toPath(stemOf(path) + std::string(infoOf(format).extension));
}

void saveTo(Editor& editor, const Path& path, const Action& done);

void choosePlaceToSave(Editor& editor, const Path& proposed, const Action& done) {
    editor.ask(FileRequest{"Save as", FileRequest::Purpose::Save, proposed, effectExtensions(),
                           [&editor, done](const Path& path) { saveTo(editor, path, done); }});
}

void commitSave(Editor& editor, const Path& path, const SavePlan& plan, const Action& done) {
    writeAsking(editor, plan.files, [&editor, path, notes = plan.notes, done] {
        const Format format = formatOfName(path).value();
        editor.document.markSaved(path, format);
        editor.settings.noteRecent(path);
        if (format != Format::Mote) editor.settings.rememberPreview(path, editor.document.effect());
        editor.tell(fmt::format("Saved {}{}", toText(path), notes.empty() ? "" : ": " + notes[0]),
                    notes.empty() ? Severity::Note : Severity::Warning);
        if (done) done();
    });
}

void saveTo(Editor& editor, const Path& path, const Action& done) {
    editor.attempt(std::string(kCannotSave), [&] {
        const Effect& effect = editor.document.effect();
        const SavePlan plan = planSave(effect, path, SaveStyle::Plain);
        const bool tooManyLayers = !plan.emitters.empty() && effect.layers.size() > 1;
        std::vector<std::string> lost;
        if (tooManyLayers) lost.emplace_back("more than one layer");
        for (const Loss& loss : plan.losses) {
            if (loss.showsInGame) lost.push_back(loss.what);
        }
        if (lost.empty()) {
            commitSave(editor, path, plan, done);
            return;
        }
        const std::string_view label = infoOf(formatOfName(path).value()).label;
        Question question{
            "Save as a Mote effect?", fmt::format("A .mote.json keeps everything. A {} cannot hold:", label), {}, lost};
        question.answers.push_back({"Save as .mote.json…", [&editor, path, done] {
                                        choosePlaceToSave(editor, withExtensionOf(Format::Mote, path), done);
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
    return !document.path().empty() && formatOfName(document.path()) == document.format();
}

void recover(Editor& editor, AutosaveSlot& slot, const UnsavedWork& work) {
    const Shared<Source>& source = work.effect.layers[0].source;
    const bool flat = source && formatOfName(work.path) == source->format;
    editor.show(Document({.effect = work.effect, .format = flat ? source->format : Format::Mote}, work.path));
    editor.document.markUnsaved();
    editor.document.exportPath = work.exportPath;
    if (!work.path.empty()) editor.files.noteFingerprint(work.path, work.fingerprint);
    editor.autosave.adopt(std::move(slot));
}

}  // namespace

void whenWorkIsSafe(Editor& editor, const Action& proceed) {
    if (!editor.document.isModified()) {
        proceed();
        return;
    }
    editor.ask(
        Question{fmt::format("Save the changes to {}?", excerpt(editor.document.title())),
                 "They will be lost if you don't.",
                 {{"Save", [&editor, proceed] { save(editor, proceed); }}, {"Don't save", proceed, true}, {"Cancel"}}});
}

void writeAsking(Editor& editor, const std::vector<OutputFile>& files, const Action& done) {
    const Action write = [&editor, files, done] {
        if (editor.attempt("Nothing was written", [&] { editor.files.write(files); })) done();
    };
    std::vector<std::string> atRisk;
    bool changed = false;
    for (const OutputFile& file : files) {
        const KnownFiles::State state = editor.files.stateOf(file.path);
        if (state != KnownFiles::State::Safe) atRisk.push_back(toText(file.path));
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
    if (const Path& own = editor.document.path(); changed && files.back().path == own) {
        question.answers.insert(question.answers.end() - 1, {{"Save as…", [&editor] { saveAs(editor); }},
                                                             {"Reload", [&editor, own] { openFile(editor, own); }}});
    }
    editor.ask(std::move(question));
}

void newDocument(Editor& editor) {
    whenWorkIsSafe(editor, [&editor] { editor.show(Document({.effect = newEffect()})); });
}

void openFile(Editor& editor, const Path& path) {
    const std::string title = "The file cannot be opened";
    const Path file = absolutePath(path);
    const Action open = [&editor, file] {
        const std::string bytes = readFile(file);
        Loaded loaded = readEffect(bytes, file);
        if (loaded.format != Format::Mote) loaded.effect = editor.settings.withPreview(file, loaded.effect);
        editor.show(Document(std::move(loaded), file));
        editor.files.note(file, bytes);
        editor.settings.noteRecent(file);
    };
    // Tried first, so that nobody gives up their work for a file that will not open.
    if (editor.document.isModified() && !editor.attempt(title, [&] { loadEffect(file); })) return;
    whenWorkIsSafe(editor, [&editor, title, open] { editor.attempt(title, open); });
}

void chooseFileToOpen(Editor& editor) {
    editor.ask(FileRequest{"Open an effect", FileRequest::Purpose::Open, workingFolder(editor), effectExtensions(),
                           [&editor](const Path& path) { openFile(editor, path); }});
}

void openDropped(Editor& editor, const Path& path) {
    if (!editor.dialogs.empty()) {
        editor.tell("Finish with the open dialog first, then drop the file again.", Severity::Warning);
    } else if (imageFormatOf(tryReadFile(path).value_or("")) != ImageFormat::None) {
        useImageFile(editor, path);
    } else {
        openFile(editor, path);
    }
}

void save(Editor& editor, const Action& done) {
    if (savesInPlace(editor.document)) {
        saveTo(editor, editor.document.path(), done);
    } else {
        if (!editor.document.path().empty())
            editor.tell("Mote cannot write that file's format under its name, so choose where to save.");
        saveAs(editor, done);
    }
}

void saveAs(Editor& editor, const Action& done) {
    const Document& document = editor.document;
    const Path place =
        document.path().empty() ? workingFolder(editor) / toPath(slug(document.effect().name)) : document.path();
    choosePlaceToSave(editor, savesInPlace(document) ? place : withExtensionOf(document.format(), place), done);
}

void quit(Editor& editor) {
    whenWorkIsSafe(editor, [&editor] {
        editor.autosave.clear();
        editor.quitting = true;
    });
}

void offerRecovery(Editor& editor) {
    // Dialogs stack, so the newest ends up on top.
    for (AutosaveSlot& claimed : AutosaveSlot::claimAbandoned(editor.autosave.folder())) {
        const auto slot = std::make_shared<AutosaveSlot>(std::move(claimed));
        const Answer discard{"Discard", [slot] { slot->discard(); }, true};
        try {
            const UnsavedWork work = slot->read();
            const Action restore = [&editor, slot, work] {
                whenWorkIsSafe(editor, [&editor, slot, work] { recover(editor, *slot, work); });
            };
            editor.ask(Question{"Recover unsaved work?",
                                fmt::format("Mote closed while {} had unsaved changes.",
                                            work.path.empty() ? excerpt(work.effect.name) : toText(work.path)),
                                {{"Recover", restore}, discard, {"Not now"}}});
        } catch (const Error& error) {
            editor.ask(Question{"Unsaved work cannot be recovered", error.what(), {discard, {"Not now"}}});
        }
    }
}

Path workingFolder(const Editor& editor) {
    if (!editor.document.path().empty()) return editor.document.path().parent_path();
    return isFolder(editor.settings.lastFolder) ? editor.settings.lastFolder : platform::homeFolder();
}

std::vector<std::string_view> effectExtensions() {
    std::vector<std::string_view> extensions;
    std::ranges::transform(formats(), std::back_inserter(extensions), &FormatInfo::extension);
    return extensions;
}

}  // namespace mote
