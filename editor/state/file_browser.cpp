#include "editor/state/file_browser.h"

#include "core/base/text.h"
#include "core/image/image_edits.h"
#include "core/io/texture_lookup.h"
#include "core/io/typed_path.h"

namespace mote {

FileBrowser::FileBrowser(const FileRequest& request)
    : typed(request.proposedName()), request_(request), proposedName_(typed) {
    enter(request.startFolder());
}

void FileBrowser::enter(const Path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    problem.clear();
    wantsTyping = true;
    entries_.clear();
    thumbnails_.clear();
    for (const Path& path : listFolder(folder_)) {
        const Entry entry{path, isFolder(path)};
        if (!toText(path.filename()).starts_with('.') && (entry.isFolder || isWanted(path))) entries_.push_back(entry);
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::pair(!entry.isFolder, lowercase(toText(entry.path.filename())));
    });
}

std::string FileBrowser::completed(const std::string& start) const {
    const std::string_view begun = bareName(start);
    const std::string place = start.substr(0, start.size() - begun.size());
    std::optional<std::string> common;
    for (const Path& path : listFolder(place.empty() ? folder_ : resolveTypedPath(place, folder_))) {
        const std::string name = toText(path.filename()) + (isFolder(path) ? "/" : "");
        const bool offered = (isFolder(path) || (!request_.wantsFolder() && isWanted(path))) &&
                             (!name.starts_with('.') || !begun.empty());
        if (!offered || !lowercase(name).starts_with(lowercase(begun))) continue;
        if (!common) common = name;
        common->resize(static_cast<std::size_t>(std::ranges::mismatch(*common, name).in1 - common->begin()));
    }
    // Two names may part in the middle of a character.
    while (common && !isUtf8(*common)) common->pop_back();
    return common && common->size() >= begun.size() ? place + *common : start;
}

void FileBrowser::makeFolder() {
    wantsTyping = true;
    if (trimmed(typed).empty() || typed == proposedName_) {
        typed.clear();
        problem = tr("Type the new folder's name, and then choose New folder again.");
        return;
    }
    const Path path = resolveTypedPath(typed, folder_);
    std::error_code error;
    if (std::filesystem::create_directories(path, error); error) {
        problem = tr("{} cannot be made: {}", toText(path), error.message());
        return;
    }
    enter(path);
    typed = proposedName_;
}

void FileBrowser::update() {
    if (auto read = reading_.take()) thumbnails_.insert(std::move(*read));
}

Shared<Image> FileBrowser::thumbnailOf(const Path& file) {
    constexpr int kSide = 64;
    if (const auto found = thumbnails_.find(file); found != thumbnails_.end()) return found->second;
    if (reading_.isBusy() || formatOfName(file) != nullptr) return {};
    reading_.request([file](StopToken) -> std::pair<Path, Shared<Image>> {
        try {
            return {file, Shared(shrunkToFit(*loadTexture(file).image, kSide))};
        } catch (const FileError&) {
            return {file, {}};
        }
    });
    return {};
}

std::optional<Path> FileBrowser::submit() {
    wantsTyping = true;

    if (trimmed(typed).empty()) return request_.wantsFolder() ? std::optional(folder_) : std::nullopt;
    Path path = resolveTypedPath(typed, folder_);
    if (request_.wantsFolder()) {
        if (isFolder(path) || (request_.purpose == FileRequest::Purpose::NewFolder && !pathExists(path))) return path;
        problem = tr("There is no folder {}", toText(path));
        return std::nullopt;
    }
    if (isFolder(path)) {
        enter(path);
        typed = proposedName_;
        return std::nullopt;
    }
    if (request_.purpose == FileRequest::Purpose::Save && path.has_filename())
        return isWanted(path) ? path : path += request_.extensions.front();
    if (pathExists(path)) return path;
    problem = tr("There is no {}", toText(path));
    return std::nullopt;
}

}  // namespace mote
