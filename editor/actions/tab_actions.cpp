#include "editor/actions/tab_actions.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

void recover(Editor& editor, AutosaveSlot& slot, const UnsavedWork& work) {
    const Shared<Source>& source = work.effect.layers[0].source;
    const Format* imported = source ? findFormat(source->format) : nullptr;
    Loaded recovered{.effect = work.effect};
    if (imported != nullptr && imported == formatOfName(work.path)) recovered.format = imported;
    if (const Format* format = formatOfName(work.path); format != nullptr && format->forCocos && format->holds.layers) {
        // An autosave has the layers, and the file the rest of the scene.
        editor.attempt("The file cannot be opened", [&] {
            recovered.effect.openedScene = loadEffect(work.path).effect.openedScene;
            recovered.format = format;
        });
    }
    for (Tab& tab : editor.tabs()) {
        if (tab.document.path() != work.path || work.path.empty() || tab.document.isModified()) continue;
        editor.close(tab);  // the recovered work takes over from the file
        break;
    }
    editor.show(Document(std::move(recovered), work.path));
    editor.document().markUnsaved();
    editor.document().exports.path = work.exportPath;
    if (!work.path.empty()) editor.files.noteFingerprint(work.path, work.fingerprint);
    editor.tab().autosave.adopt(std::move(slot));
}

// Runs `proceed` once the current tab is saved, or the artist has agreed to lose the changes.
void whenWorkIsSafe(Editor& editor, const Action& proceed) {
    if (!editor.document().isModified()) {
        proceed();
        return;
    }
    editor.ask(
        Question{tr("Save the changes to {}?", excerpt(editor.document().title())),
                 "They will be lost if you don't.",
                 {{"Save", [&editor, proceed] { save(editor, proceed); }}, {"Don't save", proceed, true}, {"Cancel"}}});
}

// Asks about each unsaved tab from `next` on. All stay open until the last answer, so Cancel loses nothing.
void quitFrom(Editor& editor, std::list<Tab>::iterator next) {
    next = std::find_if(next, editor.tabs().end(), [](const Tab& tab) { return tab.document.isModified(); });
    if (next != editor.tabs().end()) {
        editor.switchTo(*next);
        whenWorkIsSafe(editor, [&editor, next] { quitFrom(editor, std::next(next)); });
        return;
    }
    for (Tab& tab : editor.tabs()) tab.autosave.clear();
    editor.quitting = true;
}

}  // namespace

void quit(Editor& editor) { quitFrom(editor, editor.tabs().begin()); }

void closeTab(Editor& editor, Tab& tab) {
    if (!tab.document.isModified()) {
        editor.close(tab);
        return;
    }
    editor.switchTo(tab);
    whenWorkIsSafe(editor, [&editor] { editor.close(editor.tab()); });
}

void cycleTabs(Editor& editor, int direction) {
    std::vector<Tab*> order(editor.folder ? 1 : 0, nullptr);
    for (Tab& tab : editor.tabs()) order.push_back(&tab);
    const std::ptrdiff_t now = std::ranges::find(order, editor.showsFolder ? nullptr : &editor.tab()) - order.begin();
    Tab* next = order[static_cast<std::size_t>((now + direction + std::ssize(order)) % std::ssize(order))];
    if (next) editor.switchTo(*next);
    editor.showsFolder = next == nullptr;
}

void offerRecovery(Editor& editor) {
    // Dialogs stack, so the newest ends up on top.
    for (AutosaveSlot& claimed : AutosaveSlot::claimAbandoned(editor.autosaveFolder())) {
        const auto slot = std::make_shared<AutosaveSlot>(std::move(claimed));
        const Answer discard{"Discard", [slot] { slot->discard(); }, true};
        try {
            const UnsavedWork work = slot->read();
            const Action restore = [&editor, slot, work] { recover(editor, *slot, work); };
            editor.ask(Question{"Recover unsaved work?",
                                tr("Mote closed while {} had unsaved changes.",
                                   work.path.empty() ? excerpt(work.effect.name) : toText(work.path)),
                                {{"Recover", restore}, discard, {"Not now"}}});
        } catch (const Error& error) {
            editor.ask(Question{"Unsaved work cannot be recovered", error.what(), {discard, {"Not now"}}});
        }
    }
}

}  // namespace mote
