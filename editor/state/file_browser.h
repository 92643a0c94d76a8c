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
    bool listsImages() const { return !request_.wantsFolder() && isWanted("a.png"); }
    void enter(const Path& folder);

    // Call it once a frame.
    void update();

    // Acts on `typed`: enters a folder, or gives the chosen file, or sets `problem`.
    std::optional<Path> submit();

    // As much more of the name as all that begin so have in common; with a slash, if that is a whole folder's.
    std::string completed(const std::string& start) const;
    // Makes and enters the folder that `typed` names, or sets `problem`.
    void makeFolder();

    // Of an image, once another thread has read it; nothing until then, and for any other file. Ask every frame.
    Shared<Image> thumbnailOf(const Path& file);
    bool isBusy() const { return reading_.isBusy(); }

    std::string typed;
    std::string problem;
    bool wantsTyping = false;  // the name field should take the keyboard

private:
    bool isWanted(const Path& path) const { return request_.typeOf(path).has_value(); }

    FileRequest request_;
    std::string proposedName_;
    Path folder_;
    std::vector<Entry> entries_;
    std::map<Path, Shared<Image>> thumbnails_;
    LatestJob<std::pair<Path, Shared<Image>>> reading_;
};

}  // namespace mote
