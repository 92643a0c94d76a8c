#pragma once

#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/dialogs/flipbook_dialog.h"

namespace mote {

// Draws the editor's topmost dialog, and acts on its answer.
class DialogHost {
public:
    void draw(Editor& editor, Pictures& pictures);
    // As if each had been cancelled.
    void dismissAll(Editor& editor);

    bool isBusy() const { return flipbook_.isBusy() || (browser_ && browser_->isBusy()); }
    const FlipbookDialog& flipbook() const { return flipbook_; }

private:
    Outcome drawPopup(Editor& editor, Pictures& pictures, Dialog& dialog);
    Outcome drawBody(Editor& editor, Pictures& pictures, Dialog& dialog);

    const Dialog* shown_ = nullptr;
    int opened_ = 0;  // so that each dialog is a new window to ImGui
    std::optional<FileBrowser> browser_;
    FlipbookDialog flipbook_;
};

}  // namespace mote
