#include "editor/state/editor.h"

#include "core/base/overloaded.h"
#include "editor/state/languages.h"

namespace mote {

Editor::Editor(const UserFolders& folders)
    : library(folders.data / "presets"),
      previews(folders.data / "previews"),
      autosaveFolder_(folders.data / "autosave"),
      settingsFile_(folders.settings / "settings.json") {
    try {
        settings = storedSettings_ = loadSettings(settingsFile_);
    } catch (const Error& error) {
        tell(tr("Using the default settings. {}", error.what()), Severity::Warning);
    }
    useLanguage(settings.language);
    show(Document({.effect = library.find("fire")->effect()})).browsing = true;
    document().presetId = "fire";
    if (!library.problems().empty())
        ask(Question{.title = "Some of your presets cannot be opened",
                     .text = "They are left as they are.",
                     .items = library.problems()});
}

Editor::~Editor() { useCatalogue(nullptr); }

void Editor::advance(float seconds) {
    updateTimers(seconds);
    if (folder) folder->update(settings.engine, settings.budget);
    if (!showsFolder) tab().advance(seconds, context());
}

CheckContext Editor::context() const {
    const Document& open = document();
    return {open.path(),
            &open.format(),
            open.findings(),
            settings.budget,
            folder ? folder->checker().textureNames : Shared<TextureNames>(),
            open.projects()};
}

bool Editor::updateTimers(float seconds) {
    const bool wasTelling = notice.left > 0;
    const std::string told = notice.text;
    notice.left -= seconds;
    for (Tab& open : tabs_) updateAutosave(open, seconds);
    bool reloaded = false;
    try {
        for (const std::string& name : textureWatch.update(document(), seconds)) {
            tell(tr("Reloaded {}", name));
            reloaded = true;
        }
    } catch (const Error& error) {
        tell(tr("A texture was not reloaded. {}", error.what()), Severity::Warning);
    }
    return reloaded || wasTelling != (notice.left > 0) || told != notice.text;
}

void Editor::updateAutosave(Tab& tab, float seconds) {
    const Document& open = tab.document;
    std::optional<UnsavedWork> work;
    if (open.isModified()) work = {open.effect(), open.path(), files.fingerprintOf(open.path()), open.exports.path};
    try {
        tab.autosave.update(work, seconds);
    } catch (const Error& error) {
        tell(tr("Autosave is not working. {}", error.what()), Severity::Error);
    }
}

void Editor::autosaveNow() {
    for (Tab& open : tabs_) {
        open.autosave.finish();
        updateAutosave(open, std::numeric_limits<float>::infinity());
        open.autosave.finish();
    }
}

bool Editor::waitsInDialog() const {
    const Overloaded isAtWork{
        [](const Progress&) { return true; }, [](const BatchRequest& request) { return !request.pictures; },
        [](const ExportRequest& request) { return request.isPlanning(); },
        [](const ReduceRequest& request) { return request.isSearching(); }, [](const auto&) { return false; }};
    return !dialogs.empty() && std::visit(isAtWork, dialogs.back());
}

bool Editor::isBusy() const {
    return waitsInDialog() || languageChanged || (folder && folder->isLoading()) || (!showsFolder && tab().isBusy());
}

Tab& Editor::show(Document opened) {
    const auto disposable = std::ranges::find_if(tabs_, &Tab::isDisposable);
    switchTo(*tabs_.emplace(disposable, std::move(opened), autosaveFolder_));
    if (disposable != tabs_.end()) tabs_.erase(disposable);
    const bool remembersEngine = document().format().holds.engine && !document().path().empty();
    if (remembersEngine || document().effect().target != kCocos2dX) return tab();
    const Target madeFor = document().effect().layers[0].madeFor;
    tab().preview.engine = madeFor != kCocos2dX ? madeFor : settings.engine;
    return tab();
}

void Editor::switchTo(Tab& tab) {
    current_ = &tab;
    showsFolder = false;
    textureWatch = {};
}

void Editor::close(Tab& tab) {
    tab.autosave.clear();
    const bool folderShown = showsFolder || (folder && tabs_.size() == 1);
    if (tabs_.size() == 1) tabs_.emplace_back(Document({.effect = newEffect()}), autosaveFolder_).browsing = true;
    const bool wasCurrent = current_ == &tab;
    const auto next = tabs_.erase(std::ranges::find_if(tabs_, [&](const Tab& open) { return &open == &tab; }));
    if (wasCurrent) switchTo(next == tabs_.end() ? tabs_.back() : *next);
    showsFolder = folderShown;
}

void Editor::tell(std::string text, Severity severity) {
    notice = {std::move(text), severity, severity == Severity::Note ? 8.f : 30.f};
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

void Editor::runTask(std::string title, const std::function<Action(Task&, StopToken)>& work) {
    const auto task = std::make_shared<Task>();
    task->job.request([this, work, running = task.get()](StopToken stop) -> Action {
        try {
            return work(*running, stop);
        } catch (const Error& error) {
            return [this, cause = std::string(error.what())] { ask(Question{"That did not work", cause}); };
        }
    });
    ask(Progress{std::move(title), task});
}

std::string Editor::windowTitle() const {
    if (showsFolder) return tr("{} - Mote", folder->title());
    const std::string title = document().path().empty() ? tr(document().title()) : document().title();
    return tr("{}{} - Mote", title, document().isModified() ? " *" : "");
}

void Editor::storeSettings() {
    settings.openFiles.clear();
    for (const Tab& open : tabs_) {
        if (!open.document.path().empty() && !open.isDisposable()) settings.openFiles.push_back(open.document.path());
    }
    if (settings == storedSettings_) return;
    useLanguage(settings.language);
    languageChanged = languageChanged || settings.language != storedSettings_.language;
    storedSettings_ = settings;
    try {
        saveSettings(settings, settingsFile_);
    } catch (const Error& error) {
        tell(tr("The settings were not saved. {}", error.what()), Severity::Warning);
    }
}

}  // namespace mote
