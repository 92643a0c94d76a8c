#include "editor/state/file_browser.h"

#include "core/base/text.h"
#include "core/io/typed_path.h"

namespace mote {

FileBrowser::FileBrowser(const FileRequest& request)
    : purpose_(request.purpose), wantsFolder_(request.wantsFolder()), extensions_(request.extensions) {
    Path folder = absolutePath(request.start);
    if (!isFolder(folder)) typed = proposedName_ = toText(folder.filename());
    while (!isFolder(folder) && folder.has_relative_path()) folder = folder.parent_path();
    enter(folder);
}

bool FileBrowser::isWanted(const Path& path) const {
    const std::string name = lowercase(toText(path.filename()));
    return std::ranges::any_of(extensions_, [&](std::string_view extension) { return name.ends_with(extension); });
}

void FileBrowser::enter(const Path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    problem.clear();
    wantsTyping = true;
    entries_.clear();
    for (const Path& path : listFolder(folder_)) {
        const Entry entry{path, isFolder(path)};
        if (!toText(path.filename()).starts_with('.') && (entry.isFolder || isWanted(path))) entries_.push_back(entry);
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::pair(!entry.isFolder, lowercase(toText(entry.path.filename())));
    });
}

std::optional<Path> FileBrowser::submit() {
    wantsTyping = true;

    if (trimmed(typed).empty()) return wantsFolder_ ? std::optional(folder_) : std::nullopt;
    Path path = resolveTypedPath(typed, folder_);
    if (wantsFolder_) {
        if (isFolder(path) || (purpose_ == FileRequest::Purpose::NewFolder && !pathExists(path))) return path;
        problem = tr("There is no folder {}", toText(path));
        return std::nullopt;
    }
    if (isFolder(path)) {
        enter(path);
        typed = proposedName_;
        return std::nullopt;
    }
    if (purpose_ == FileRequest::Purpose::Save && path.has_filename())
        return isWanted(path) ? path : path += extensions_.front();
    if (pathExists(path)) return path;
    problem = tr("There is no {}", toText(path));
    return std::nullopt;
}

}  // namespace mote
