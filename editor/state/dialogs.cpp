#include "editor/state/dialogs.h"

#include "core/base/text.h"

namespace mote {

Path FileRequest::startFolder() const {
    Path folder = absolutePath(start);
    while (!isFolder(folder) && folder.has_relative_path()) folder = folder.parent_path();
    return folder;
}

std::string FileRequest::proposedName() const {
    return isFolder(absolutePath(start)) ? "" : toText(absolutePath(start).filename());
}

std::optional<std::size_t> FileRequest::typeOf(const Path& path) const {
    const std::string name = lowercase(toText(path.filename()));
    std::optional<std::size_t> type;
    for (std::size_t i = 0; i < extensions.size(); ++i) {
        if (name.ends_with(extensions[i]) && (!type || extensions[i].size() > extensions[*type].size())) type = i;
    }
    return type;
}

}  // namespace mote
