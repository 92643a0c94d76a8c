#include "core/io/project/projects.h"

#include <charconv>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/json_text.h"

namespace mote {
namespace {

Json manifestAt(const Path& file) { return isFile(file) ? parseJsonOrNull(tryReadFile(file).value_or("")) : Json(); }

Target targetOfVersion(std::string_view version) {
    std::array<int, 3> parts{};
    for (int& part : parts) {
        const char* end = std::from_chars(version.data(), version.data() + version.size(), part).ptr;
        version.remove_prefix(std::min(version.size(), static_cast<std::size_t>(end - version.data()) + 1));
    }
    return parts[0] == 3 && parts < std::array{3, 8, 4} ? kTruncatingCreator : kCreator;
}

// The nearest folder that an engine marks as a project's, or else the furthest that has a usual name for a game's
// files. Empty if there is neither.
Path markedRootAbove(const Path& start) {
    Path named;
    for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        if (creatorVersionAt(folder) || isFile(folder / "main.lua")) return folder;
        const std::string name = lowercase(toText(folder.filename()));
        if (name == "assets" || name == "resources" || name == "res") named = folder;
    }
    return named;
}

}  // namespace

std::optional<Target> creatorVersionAt(const Path& root) {
    if (!isFolder(root / "assets")) return std::nullopt;
    const Json package = manifestAt(root / "package.json");
    if (package.contains("creator")) return targetOfVersion(textIn(package["creator"], "version"));
    // The first versions of Creator 3 wrote theirs as the package's.
    if (package.contains("uuid") && textIn(package, "version").starts_with("3.")) return kTruncatingCreator;
    if (textIn(manifestAt(root / "project.json"), "engine").starts_with("cocos")) return kCreator2;
    return std::nullopt;
}

Projects::Projects(const Path& folder, std::vector<OutputFile> pending)
    : folder_(folder.empty() ? folder : absoluteFolder(folder)), pending_(std::move(pending)) {
    for (OutputFile& file : pending_) {
        file.path = absolutePath(file.path);
        if (file.path.extension() == ".meta") pendingAssets_.merge(assetsOfMeta(file.path, file.bytes));
    }
}

const Project& Projects::around(const Path& folder) {
    const Path start = absoluteFolder(folder);
    const std::lock_guard lock(mutex_);
    const Project*& project = byFolder_[start];
    if (project != nullptr) return *project;
    Path root = markedRootAbove(start);
    if (root.empty() && !folder_.empty() && (start == folder_ || isBelow(start, folder_))) root = folder_;
    // A lone file may lie in the home folder, which is not to be searched whole.
    const int depth = root.empty() ? 1 : limits::kNesting;
    if (root.empty()) root = start;
    project = &byRoot_.try_emplace(root, root, depth, creatorVersionAt(root)).first->second;
    return *project;
}

std::vector<Path> Projects::entriesNamed(const Path& folder, std::string_view name) {
    const std::lock_guard lock(mutex_);
    const auto [listing, isNew] = listings_.try_emplace(absoluteFolder(folder));
    for (const Path& path : isNew ? listFolder(folder) : std::vector<Path>())
        listing->second.emplace(lowercase(toText(path.filename())), path.filename());
    std::vector<Path> entries;
    for (auto [entry, end] = listing->second.equal_range(lowercase(name)); entry != end; ++entry)
        entries.push_back(folder / entry->second);
    return entries;
}

const OutputFile* Projects::findPending(const Path& path) const {
    if (pending_.empty()) return nullptr;
    const auto found = std::ranges::find(pending_, absolutePath(path), &OutputFile::path);
    return found == pending_.end() ? nullptr : &*found;
}

std::string Projects::read(const Path& path) const {
    const OutputFile* pending = findPending(path);
    return pending ? pending->bytes : readFile(path);
}

const Asset* Projects::assetWith(std::string_view uuid, const Path& folder) {
    if (uuid.empty() || folder.empty()) return nullptr;
    const auto found = pendingAssets_.find(uuid);
    return found != pendingAssets_.end() ? &found->second : around(folder).assetWith(uuid);
}

Assets Projects::assetsOf(Path file) const {
    file += ".meta";
    const OutputFile* pending = findPending(file);
    return assetsOfMeta(file, pending ? pending->bytes : tryReadFile(file).value_or(""));
}

}  // namespace mote
