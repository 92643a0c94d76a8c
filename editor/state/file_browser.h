#pragma once

#include "editor/state/dialogs.h"

namespace mote {

// The state of the file dialog.
class FileBrowser {
public:
    struct Entry {
        Path path;
        bool isFolder;
    };

    explicit FileBrowser(const FileRequest& request);

    const Path& folder() const { return folder_; }
    // Folders, then the files of the wanted kinds.
    const std::vector<Entry>& entries() const { return entries_; }
    void enter(const Path& folder);

    // Acts on `typed`: enters a folder, or gives the chosen file, or sets `problem`.
    std::optional<Path> submit();

    std::string typed;
    std::string problem;
    bool wantsTyping = false;  // the name field should take the keyboard

private:
    bool isWanted(const Path& path) const;

    FileRequest::Purpose purpose_;
    bool wantsFolder_;
    std::vector<std::string_view> extensions_;
    std::string proposedName_;
    Path folder_;
    std::vector<Entry> entries_;
};

}  // namespace mote
