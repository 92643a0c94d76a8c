#pragma once

#include "editor/ui/dialog_parts.h"

namespace mote {

// Draws the editor's topmost dialog, and acts on its answer.
class DialogHost {
public:
    void draw(Editor& editor, Pictures& pictures);
    // As if each had been cancelled.
    void dismissAll(Editor& editor);

private:
    Outcome drawBody(Editor& editor, Pictures& pictures, Dialog& dialog);

    const Dialog* shown_ = nullptr;
    int opened_ = 0;  // so that each dialog is a new window to ImGui
    std::optional<FileBrowser> browser_;
};

}  // namespace mote
