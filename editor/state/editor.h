#pragma once

#include <list>

#include "editor/state/autosave.h"
#include "editor/state/dialogs.h"
#include "editor/state/document.h"
#include "editor/state/known_files.h"
#include "editor/state/library.h"
#include "editor/state/playback.h"
#include "editor/state/settings.h"
#include "editor/state/view.h"

namespace mote {

struct UserFolders {
    Path settings;
    Path data;  // presets and autosaves
};

// A line in the status bar, which fades.
struct Notice {
    std::string text{};
    Severity severity = Severity::Note;
    float age = 0;  // s
};

// All of the editor that is not drawing. The *_actions files hold what can be done with it.
class Editor {
public:
    // Starts on the fire preset.
    explicit Editor(const UserFolders& folders);

    // Call once a frame.
    void advance(float seconds);

    // Replaces the open effect, asking nothing.
    void show(Document opened);
    // The open effect as it is played: with only the solo layer, if there is one.
    Effect played() const;
    void fitView();

    void ask(Dialog dialog) { dialogs.push_back(std::move(dialog)); }
    void tell(std::string text, Severity severity = Severity::Note) { notice = {std::move(text), severity}; }
    // Runs `action`. If it throws Error, shows that under `title` and returns false.
    bool attempt(std::string title, const Action& action);

    std::string windowTitle() const;
    // Writes them if they have changed.
    void storeSettings();

    Settings settings;
    Library library;
    Document document;
    Playback playback;
    View view;
    KnownFiles files;
    Autosave autosave;
    std::list<Dialog> dialogs;  // the last is on top
    Notice notice;
    std::optional<int> soloLayer;
    std::optional<Layer> copiedLayer;
    std::string_view propertyToShow;  // the panel scrolls to it
    bool quitting = false;

private:
    void startPlaying();

    Path settingsFile_;
    Settings storedSettings_;
};

}  // namespace mote
