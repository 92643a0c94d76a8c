#include "editor/actions/preset_actions.h"

#include "core/base/text.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

void addToLibrary(Editor& editor, const Effect& effect, const std::function<void(const std::string& id)>& done) {
    const Action add = [&editor, effect, done] {
        editor.attempt("The preset was not saved", [&] {
            const std::string id = editor.library.add(effect);
            editor.tell(tr("{} is in the library, under {}", excerpt(effect.name), tr(kOwnCategory)));
            if (done) done(id);
        });
    };
    if (pathExists(editor.library.fileFor(effect.name))) {
        editor.ask(Question{"Replace your preset?",
                            tr("You have a preset called {} already.", excerpt(effect.name)),
                            {{"Replace", add, true}, {"Cancel"}}});
    } else {
        add();
    }
}

// The work is safe in the library, so a document that has no file of its own has nothing left to save.
void becomePreset(Document& document, const Effect& effect, const std::string& id) {
    if (!document.path().empty()) return;
    document.edit("Rename effect", effect);
    document.markSaved({}, kMoteFormat);
    document.presetId = id;
}

}  // namespace

void openPreset(Editor& editor, const Preset& preset) {
    editor.show(Document({.effect = preset.effect()})).browsing = true;
    editor.document().presetId = preset.id;
}

void saveAsPreset(Editor& editor) {
    editor.ask(NameRequest{"Save as preset", "It will be in the library, with the bundled presets.",
                           editor.document().effect().name, [&editor](const std::string& name) {
                               Effect effect = editor.document().effect();
                               effect.name = name;
                               addToLibrary(editor, effect, [&editor, effect](const std::string& id) {
                                   becomePreset(editor.document(), effect, id);
                               });
                           }});
}

void importPreset(Editor& editor) {
    editor.ask(FileRequest{"Import a preset", FileRequest::Purpose::Open, workingFolder(editor), effectExtensions(),
                           [&editor](const Path& path) {
                               editor.attempt("The preset cannot be imported",
                                              [&] { addToLibrary(editor, loadEffect(path).effect, {}); });
                           }});
}

void exportPreset(Editor& editor, const Effect& effect) {
    const auto write = [&editor, effect](const Path& path) {
        editor.attempt("The preset was not exported", [&] {
            writeAsking(editor, planSave(effect, path, SaveStyle::Plain).files,
                        [&editor, path] { editor.tell(tr("Exported {}", toText(path))); });
        });
    };
    editor.ask(FileRequest{"Export the preset",
                           FileRequest::Purpose::Save,
                           workingFolder(editor) / editor.library.fileFor(effect.name).filename(),
                           {kMoteFormat.extension},
                           write});
}

void deletePreset(Editor& editor, const Preset& preset) {
    const Action remove = [&editor, preset] {
        if (!editor.attempt("The preset was not deleted", [&] { editor.library.remove(preset.file); })) return;
        if (editor.document().presetId == preset.id) editor.document().markUnsaved();
    };
    editor.ask(Question{
        tr("Delete {}?", excerpt(preset.title)), "This cannot be undone.", {{"Delete", remove, true}, {"Cancel"}}});
}

}  // namespace mote
