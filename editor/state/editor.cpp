#include "editor/state/editor.h"

#include "core/sim/survey.h"

namespace mote {

Editor::Editor(const UserFolders& folders)
    : library(folders.data / "presets"),
      document({.effect = library.find("fire")->effect()}),
      playback(document.effect()),
      autosave(folders.data / "autosave"),
      settingsFile_(folders.settings / "settings.json") {
    document.presetId = "fire";
    startPlaying();
    try {
        settings = storedSettings_ = loadSettings(settingsFile_);
    } catch (const Error& error) {
        tell(fmt::format("Using the default settings. {}", error.what()), Severity::Warning);
    }
    if (!library.problems().empty())
        ask(Question{.title = "Some of your presets cannot be opened",
                     .text = "They are left as they are.",
                     .items = library.problems()});
}

void Editor::advance(float seconds) {
    notice.age += seconds;
    playback.follow(played());
    playback.advance(seconds);
    std::optional<UnsavedWork> work;
    if (document.isModified())
        work = {document.effect(), document.path(), files.fingerprintOf(document.path()), document.exportPath};
    try {
        autosave.update(work, seconds);
    } catch (const Error& error) {
        tell(fmt::format("Autosave is not working. {}", error.what()), Severity::Error);
    }
}

void Editor::show(Document opened) {
    document = std::move(opened);
    soloLayer.reset();
    startPlaying();
}

void Editor::startPlaying() {
    const Effect& effect = document.effect();
    const Survey seen = survey(effect);
    view.fit(seen.bounds);
    playback = Playback(effect);
    // Snow takes seconds to fill the sky. A huge effect is not worth the wait.
    if (isEndless(effect) && thinned(effect) == effect) playback.skipTo(seen.bestTime);
}

Effect Editor::played() const {
    Effect effect = document.effect();
    if (soloLayer && std::ranges::find(effect.layers, *soloLayer, &Layer::id) != effect.layers.end()) {
        for (Layer& layer : effect.layers) layer.visible = layer.id == *soloLayer;
    }
    return effect;
}

void Editor::fitView() {
    playback.dragTo({});
    view.fit(survey(played()).bounds);
}

bool Editor::attempt(std::string title, const Action& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        ask(Question{std::move(title), error.what()});
        return false;
    }
}

std::string Editor::windowTitle() const {
    return fmt::format("{}{} - Mote", document.title(), document.isModified() ? " *" : "");
}

void Editor::storeSettings() {
    if (settings == storedSettings_) return;
    storedSettings_ = settings;
    try {
        saveSettings(settings, settingsFile_);
    } catch (const Error& error) {
        tell(fmt::format("The settings were not saved. {}", error.what()), Severity::Warning);
    }
}

}  // namespace mote
