#pragma once

#include "core/platform/desktop.h"
#include "editor/state/dialogs.h"

namespace mote {

// What the window lends the editor of the system's own. Either may be empty.
struct Desktop {
    std::function<std::optional<platform::FileChoice>(const platform::FileDialog&)> showFileDialog;
    std::function<bool(const Path&)> showInFolder;
};

// Asks with the system's dialog. Nothing if it was cancelled.
std::optional<Path> askSystem(const Desktop& desktop, const FileRequest& request);

}  // namespace mote
