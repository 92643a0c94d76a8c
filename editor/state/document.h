#pragma once

#include <set>

#include "core/io/load.h"
#include "core/model/bake_settings.h"
#include "core/model/property.h"
#include "editor/state/history.h"
#include "editor/state/preview_options.h"

namespace mote {

// What an effect has been exported as.
struct Exports {
    Path path{};      // of the last export for a game
    Losses losses{};  // what the artist was told that it left out
    std::set<Path> files{};
    VariantChoice variants{};
    std::size_t quality = 0;

    BakeSettings bake{};  // as the dialog has them
    std::string bakeVariant{};
    Path bakePath{};
    std::set<Path> bakedFiles{};
    std::optional<BakeSettings> bakedLast{};  // if the last export was a bake
};

// An open effect, and where it came from.
class Document {
public:
    // `path` is empty for a new effect or a preset, which Save must ask a place for.
    explicit Document(Loaded loaded, Path path = {});

    const Effect& effect() const { return history_.current(); }
    History& history() { return history_; }
    const History& history() const { return history_; }

    // The layer or the group that the panel shows. There always is one.
    const Layer& subject() const;
    // That, or if it is a group, its front layer.
    const Layer& layer() const;
    void select(int id) { selection_ = {id}; }
    // Makes it the subject. The others stay selected if it was among them.
    void focusOn(int id);
    void toggleSelected(int id);
    // The ids of layers and groups, with the subject's first.
    std::vector<int> selection() const;
    bool isSelected(int id) const { return std::ranges::count(selection(), id) > 0; }
    // The subject as it was last opened or saved; as it is now, if it is newer than that.
    const Layer& savedSubject() const;
    const Effect& saved() const { return saved_; }

    // Both throw Error, and change nothing, if the effect would be past a limit.
    void edit(std::string label, Effect effect);
    void editLayer(std::string label, Layer layer);
    // Gives every texture that has its link its image. That is no edit, so no undo brings the old image back.
    void repaint(const Texture& fresh);

    const Path& path() const { return path_; }
    const Format& format() const { return *format_; }
    // The file's name, or else the effect's.
    std::string title() const;
    bool isEdited() const { return unsaved_ || effect() != saved_; }
    // Whether no file holds it as it is.
    bool isModified() const { return isEdited() || isFileGone; }
    void markSaved(Path path, const Format& format);
    // It holds work that no file has, whatever is undone.
    void markUnsaved() { unsaved_ = true; }

    // In which its images were looked for; null for an effect that was not opened from a file.
    const std::shared_ptr<Projects>& projects() const { return projects_; }

    // What was found on opening, less what has been changed or saved away since.
    Findings findings() const;
    // Takes the messages of the same findings in another language.
    void rewordFindings(const Findings& again);

    // By layer and property: features that stay in the panel even at their default.
    std::set<std::pair<int, const Property*>> keptFeatures;
    std::string presetId;  // of the library entry that it was opened from
    Exports exports;
    bool isFileGone = false;

private:
    History history_;
    Effect opened_;
    Effect saved_;
    Findings findings_;
    Path path_;
    const Format* format_;
    std::shared_ptr<Projects> projects_;
    std::vector<int> selection_;
    bool unsaved_ = false;
};

}  // namespace mote
