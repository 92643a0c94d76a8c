#include "core/io/files.h"

#include <algorithm>
#include <cerrno>
#include <random>
#include <utility>

#include <set>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeld = "another program has it open";

std::string lastError() { return errno == EBUSY ? tr(kHeld) : std::generic_category().message(errno); }

[[noreturn]] void cannotWrite(const Path& path, std::string_view cause) {
    throw FileError(path, tr("cannot be written: {}", tr(cause)));
}

bool writeAll(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && platform::flushToDisk(file);
}

// Why it cannot be listed; empty if it can.
std::string obstacleToListing(const Path& folder) {
    std::error_code error;
    const fs::directory_iterator first(folder, error);
    return error ? error.message() : "";
}

// Lists each folder once, whatever links lead to it.
class FolderWalk {
public:
    FolderWalk(const Path& root, StopToken stop, Path (*inPlaceOf)(const Path&))
        : root_(platform::realPath(root)), stop_(stop), inPlaceOf_(inPlaceOf) {
        enter(root);
    }

    std::vector<Path> files;

private:
    void enter(const Path& folder) {
        if (stop_.isStopped() || !entered_.insert(platform::realPath(folder)).second) return;
        for (const Path& path : listFolder(inPlaceOf_ ? inPlaceOf_(folder) : folder)) {
            if (isFile(path)) {
                files.push_back(path);
            } else if (!toText(path.filename()).starts_with('.')) {
                visit(path);
            }
        }
    }

    void visit(const Path& path) {
        std::error_code ignored;
        const bool isLink = platform::isLink(path);
        // What lies below the root is listed under its own name.
        if (isLink && isFolder(path) && (platform::realPath(path) == root_ || isBelow(platform::realPath(path), root_)))
            return;
        const bool leadsAbove = isLink && isFolder(path) && isBelow(root_, platform::realPath(path));
        if (leadsAbove || !obstacleToListing(path).empty()) {
            if (!fs::is_other(path, ignored)) files.push_back(path);
        } else {
            enter(path);
        }
    }

    Path root_;
    StopToken stop_;
    Path (*inPlaceOf_)(const Path&);
    std::set<Path> entered_;
};

// A finished file beside its destination, which is removed unless it is put in place.
class StagedFile {
public:
    explicit StagedFile(const Path& path) : shown_(path) {
        std::error_code error;
        // Through a link, so that the link survives.
        destination_ = platform::isLink(path) ? platform::realPath(path) : path;
        if (destination_.empty()) destination_ = fs::weakly_canonical(path, error);
        if (destination_.empty()) cannotWrite(shown_, error.message());
        for (const Path& part : destination_.relative_path()) {
            const std::string name = toText(part);
            if (name != "." && name != ".." && platform::allowedName(name) != name)
                cannotWrite(shown_, tr("Windows forbids the name \"{}\"", name));
        }
    }
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        if (!temporary_.empty()) fs::remove(temporary_, ignored);
    }

    void write(std::string_view bytes) {
        std::error_code error;
        const fs::file_status old = fs::status(destination_, error);
        if (error && old.type() != fs::file_type::not_found) cannotWrite(shown_, error.message());
        if (fs::is_directory(old)) cannotWrite(shown_, "it is a folder");
        if (fs::exists(old) && !fs::is_regular_file(old)) cannotWrite(shown_, "it is not an ordinary file");
        // A rename would get past this, but version control marks files read-only on purpose.
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            cannotWrite(shown_, "it is read-only");
        }
        const Path folder = folderOf(destination_);
        if (fs::create_directories(folder, error); error) cannotWrite(shown_, error.message());

        const Path temporary = folder / fmt::format(".mote-{:08x}.tmp", std::random_device()());
        const platform::File file = platform::open(temporary, "wbx");
        if (!file) cannotWrite(shown_, lastError());
        temporary_ = temporary;
        if (!writeAll(file.get(), bytes)) cannotWrite(shown_, lastError());
        if (!fs::exists(old)) return;
        const bool losesNothing = platform::prepareToReplace(destination_, file.get());
        fs::permissions(temporary_, old.permissions(), error);
        const bool isHeld = platform::isHeldOpen(destination_);
        if (losesNothing && !isHeld) return;
        // What is left is to write into the old file itself.
        overwritten_ = platform::open(destination_, "r+b");
        if (!overwritten_ && isHeld) cannotWrite(shown_, kHeld);
        if (!overwritten_)
            loss_ = tr("{} was replaced by a new file, without the old one's owner, extended attributes or hard links",
                       toText(shown_));
    }

    // Empty if nothing is lost.
    const std::string& loss() const { return loss_; }

    void putInPlace(std::string_view bytes) {
        std::error_code error;
        if (overwritten_) {
            const bool written = writeAll(overwritten_.get(), bytes);
            if (written) fs::resize_file(destination_, bytes.size(), error);
            if (written && !error) return;
            failKeepingContent(written ? error.message() : lastError());
        }
        const bool existed = pathExists(destination_);
        error = platform::replaceFile(destination_, temporary_);
        // Windows can fail between removing the old file and renaming the new one.
        if (error && existed && !pathExists(destination_)) failKeepingContent(error.message());
        if (error) cannotWrite(shown_, error.message());
        temporary_.clear();
        platform::flushFolder(folderOf(destination_));
    }

private:
    [[noreturn]] void failKeepingContent(const std::string& cause) {
        cannotWrite(shown_, tr("{}. Its new content is in {}", cause, toText(std::exchange(temporary_, {}))));
    }

    Path shown_;
    Path destination_;
    Path temporary_;
    platform::File overwritten_;  // the destination, if it is not to be replaced
    std::string loss_;
};

}  // namespace

std::string readFile(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        throw FileError(path, pathExists(path) ? "it is a link that leads nowhere" : "there is no such file");
    if (fs::is_directory(status)) {
        if (const std::string obstacle = obstacleToListing(path); !obstacle.empty())
            throw FileError(path, tr("the folder cannot be read: {}", obstacle));
        throw FileError(path, platform::isLink(path) ? "it is a link to a folder, which was not searched"
                                                     : "it is a folder, not a file");
    }
    if (!error && !fs::is_regular_file(status)) throw FileError(path, "it is not an ordinary file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw FileError(path, tr("cannot be read: {}", error.message()));
    if (size > limits::kFileBytes) {
        throw FileError(path, tr("it is larger than the limit of {} MiB", limits::kFileBytes / limits::kMebibyte));
    }
    const platform::File file = platform::open(path, "rb");
    if (!file) throw FileError(path, tr("cannot be read: {}", lastError()));
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw FileError(path, tr("cannot be read: {}", lastError()));
    return bytes;
}

std::optional<std::string> tryReadFile(const Path& path) {
    try {
        return readFile(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::vector<std::string> writeFiles(std::span<const OutputFile> files) {
    std::vector<std::unique_ptr<StagedFile>> staged;
    for (const OutputFile& file : files)
        staged.emplace_back(std::make_unique<StagedFile>(file.path))->write(file.bytes);
    std::vector<std::string> losses;
    for (std::size_t i = 0; i < files.size(); ++i) {
        staged[i]->putInPlace(files[i].bytes);
        if (!staged[i]->loss().empty()) losses.push_back(staged[i]->loss());
    }
    return losses;
}

void writeFile(const Path& path, std::string bytes) {
    const OutputFile file{path, std::move(bytes)};
    writeFiles({&file, 1});
}

bool pathExists(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::vector<Path> listFolder(const Path& folder) {
    std::vector<Path> paths = platform::entriesOf(folder);
    std::ranges::sort(paths);
    return paths;
}

std::vector<Path> listFilesBelow(const Path& folder, StopToken stop, Path (*inPlaceOf)(const Path&)) {
    return isFolder(folder) ? FolderWalk(folder, stop, inPlaceOf).files : std::vector<Path>();
}

Path absolutePath(const Path& path, const Path& base) { return platform::fullPath(path, base); }

Path absoluteFolder(const Path& folder) {
    const Path path = absolutePath(folder);
    return path.has_filename() ? path : path.parent_path();
}

bool isBelow(const Path& path, const Path& folder) {
    const Path relative = absolutePath(path).lexically_relative(absolutePath(folder));
    return !relative.empty() && relative != "." && *relative.begin() != "..";
}

std::string fileStemFor(std::string_view name) { return platform::allowedName(slug(name)); }

Path folderOf(const Path& path) { return path.has_parent_path() ? path.parent_path() : Path("."); }

bool isSameFile(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

}  // namespace mote
