#include "editor/actions/file_watch.h"

#include "editor/actions/file_actions.h"

namespace mote {
namespace {

constexpr float kFileCheckInterval = 0.5f;  // s

bool followFile(Editor& editor, Tab& tab) {
    const Path path = tab.document.path();
    if (path.empty() || !editor.files.wasTouched(path)) return false;
    const bool wasGone = std::exchange(tab.document.isFileGone, !isFile(path));
    if (tab.document.isFileGone)
        editor.tell(tr("{} is no longer on the disk. Save to write it again.", toText(path)), Severity::Warning);
    if (tab.document.isEdited() || editor.files.stateOf(path) != KnownFiles::State::Changed)
        return wasGone != tab.document.isFileGone;
    try {
        readAgain(editor, tab);
        editor.tell(tr("Reloaded {}", toText(path.filename())));
    } catch (const FileError& error) {
        // It may be half written, and is tried again when it next changes.
        editor.tell(tr("A file has changed, and was not reloaded. {}", error.what()), Severity::Warning);
    }
    return true;
}

void rewordFindings(Editor& editor) {
    if (editor.folder) editor.folder->reload();
    for (Tab& tab : editor.tabs()) {
        tab.analysis.forgetCheck();
        try {
            if (!tab.document.findings().empty()) tab.document.rewordFindings(loadEffect(tab.document.path()).findings);
        } catch (const FileError&) {
            continue;  // the old words are still true
        }
    }
}

}  // namespace

bool followFiles(Editor& editor, float seconds) {
    if (std::exchange(editor.languageChanged, false)) rewordFindings(editor);
    // A dialog may be about the very document.
    if ((editor.untilFileCheck -= seconds) > 0 || !editor.dialogs.empty()) return false;
    editor.untilFileCheck = kFileCheckInterval;
    bool changed = false;
    for (Tab& tab : editor.tabs()) changed = followFile(editor, tab) || changed;
    return changed;
}

}  // namespace mote
