#include "core/io/files.h"

#include <algorithm>
#include <cerrno>
#include <random>

#include "core/base/limits.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

std::string lastError() { return std::generic_category().message(errno); }

[[noreturn]] void cannotWrite(const Path& path, std::string_view cause) {
    throw FileError(path, tr("cannot be written: {}", tr(cause)));
}

// A finished file beside its destination, which is removed unless it is put in place.
class StagedFile {
public:
    explicit StagedFile(const Path& path) : shown_(path) {
        std::error_code error;
        // Through a link, so that the link survives.
        destination_ = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
        if (destination_.empty()) cannotWrite(shown_, error.message());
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
        if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
            !platform::flushToDisk(file.get())) {
            cannotWrite(shown_, lastError());
        }
        if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
    }

    void putInPlace() {
        std::error_code error;
        if (fs::rename(temporary_, destination_, error); error) cannotWrite(shown_, error.message());
        temporary_.clear();
        platform::flushFolder(folderOf(destination_));
    }

private:
    Path shown_;
    Path destination_;
    Path temporary_;
};

}  // namespace

std::string readFile(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) throw FileError(path, "there is no such file");
    if (fs::is_directory(status)) throw FileError(path, "it is a folder, not a file");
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

void writeFiles(std::span<const OutputFile> files) {
    std::vector<std::unique_ptr<StagedFile>> staged;
    for (const OutputFile& file : files)
        staged.emplace_back(std::make_unique<StagedFile>(file.path))->write(file.bytes);
    for (const auto& file : staged) file->putInPlace();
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
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

bool isSearchedFolder(const Path& folder) {
    std::error_code ignored;
    return !fs::is_symlink(folder, ignored) && !toText(folder.filename()).starts_with('.');
}

std::vector<Path> listFilesBelow(const Path& folder, StopToken stop, Path (*inPlaceOf)(const Path&)) {
    std::vector<Path> files;
    for (const Path& path : listFolder(inPlaceOf ? inPlaceOf(folder) : folder)) {
        if (isFile(path)) {
            files.push_back(path);
        } else if (!stop.isStopped() && isSearchedFolder(path)) {
            std::ranges::move(listFilesBelow(path, stop, inPlaceOf), std::back_inserter(files));
        }
    }
    return files;
}

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path absolute = fs::absolute(path, error);
    return (error ? path : absolute).lexically_normal();
}

bool isBelow(const Path& path, const Path& folder) {
    const Path relative = absolutePath(path).lexically_relative(absolutePath(folder));
    return !relative.empty() && relative != "." && *relative.begin() != "..";
}

Path folderOf(const Path& path) { return path.has_parent_path() ? path.parent_path() : Path("."); }

bool isSameFile(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

}  // namespace mote
