#pragma once

#include <list>

#include "core/io/game_code.h"
#include "core/model/property.h"
#include "editor/state/dialogs.h"
#include "editor/state/folder.h"
#include "editor/state/known_files.h"
#include "editor/state/preset_library.h"
#include "editor/state/preview_store.h"
#include "editor/state/settings.h"
#include "editor/state/system_dialog.h"
#include "editor/state/tab.h"
#include "editor/state/texture_watch.h"

namespace mote {

struct UserFolders {
    Path settings;
    Path data;  // presets, previews and autosaves
};

// A line in the status bar, for a while.
struct Notice {
    std::string text{};
    Severity severity = Severity::Note;
    float left = 0;  // s
};

struct ReplacedFile {
    Path path;
    std::optional<std::string> before;  // nothing if there was no such file
    std::string fingerprintAfter;
};

struct CopiedGroup {
    Group group;
    Layer from;
};

// All of the editor that is not drawing. The *_actions files hold what can be done with it.
class Editor {
public:
    // Starts on the fire preset.
    explicit Editor(const UserFolders& folders);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    // Call once a frame.
    void advance(float seconds);
    // What must go on while nothing is drawn: autosaves, reloads, notices. Returns whether the picture changes.
    bool updateTimers(float seconds);
    // Whether work in the background is about to change what is shown.
    bool isBusy() const;
    // Whether the artist is waiting for a dialog's work.
    bool waitsInDialog() const;

    // There always is a current tab, even while the folder is shown.
    Tab& tab() { return *current_; }
    const Tab& tab() const { return *current_; }
    std::list<Tab>& tabs() { return tabs_; }
    const std::list<Tab>& tabs() const { return tabs_; }
    Document& document() { return current_->document; }
    const Document& document() const { return current_->document; }
    Playback& playback() { return current_->playback; }
    const Playback& playback() const { return current_->playback; }
    View& view() { return current_->view; }
    // In a new tab, or in place of a disposable one.
    Tab& show(Document opened);
    void switchTo(Tab& tab);
    // Asks nothing.
    void close(Tab& tab);

    void ask(Dialog dialog) { dialogs.push_back(std::move(dialog)); }
    void tell(std::string text, Severity severity = Severity::Note);
    // Runs `action`. If it throws Error, shows that under `title` and returns false.
    bool attempt(std::string title, const Action& action);
    // Runs `work` on another thread, behind a progress bar with Cancel, and then what it returns on this one.
    void runTask(std::string title, const std::function<Action(Task&, StopToken)>& work);

    // Of the current tab.
    CheckContext context() const;

    std::string windowTitle() const;
    // For when the program must end at once: the next start offers the unsaved work.
    void autosaveNow();
    // Writes them if they have changed.
    void storeSettings();
    const Path& autosaveFolder() const { return autosaveFolder_; }

    Settings settings;
    Desktop desktop;
    PresetLibrary library;
    PreviewStore previews;
    KnownFiles files;
    TextureWatch textureWatch;
    std::optional<Folder> folder;
    bool showsFolder = false;
    std::list<Dialog> dialogs;  // the last is on top
    Notice notice;
    const CodeLanguage* codeLanguage = nullptr;  // the engine's usual one, until the artist picks
    std::optional<Effect> copiedLayers;
    std::vector<Track> copiedKeys;  // the earliest is at 0; they are newer than those layers
    std::optional<CopiedGroup> copiedGroup;
    ReduceSettings reduceSettings;
    const Property* propertyToShow = nullptr;  // the panel scrolls to it
    bool wantsTexture = false;                 // the same
    std::string_view sectionToShow;            // the same, on the Effect page
    bool wantsPropertySearch = false;
    Path fileToOpen;  // that a problem leads to
    bool quitting = false;
    bool languageChanged = false;
    float untilFileCheck = 0;             // s
    std::vector<ReplacedFile> lastBatch;  // to take it back

private:
    void updateAutosave(Tab& tab, float seconds);

    std::list<Tab> tabs_;
    Tab* current_ = nullptr;
    Path autosaveFolder_;
    Path settingsFile_;
    Settings storedSettings_;
};

}  // namespace mote
