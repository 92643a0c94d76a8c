#include "core/platform/platform.h"

#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string>

#ifdef __APPLE__
#include <copyfile.h>
#include <pthread/qos.h>
#else
#include <sys/resource.h>
#include <sys/xattr.h>
#endif

namespace mote::platform {
namespace {

Path folderFrom(const char* variable, const Path& fallback) {
    const char* value = std::getenv(variable);
    return value && Path(value).is_absolute() ? Path(value) : fallback;
}

#ifdef __APPLE__

bool copyAttributes(const Path& from, int to) {
    const File source = open(from, "rb");
    return source && fcopyfile(fileno(source.get()), to, nullptr, COPYFILE_ACL | COPYFILE_XATTR) == 0;
}

#else

// Asks for the size, and then for the bytes.
template <class Get>
std::string bytesFrom(Get get) {
    std::string bytes(static_cast<std::size_t>(std::max<ssize_t>(0, get(nullptr, 0))), '\0');
    bytes.resize(
        std::min(bytes.size(), static_cast<std::size_t>(std::max<ssize_t>(0, get(bytes.data(), bytes.size())))));
    return bytes;
}

bool copyAttributes(const Path& from, int to) {
    bool whole = true;
    const std::string names =
        bytesFrom([&](char* into, std::size_t size) { return listxattr(from.c_str(), into, size); });
    for (std::size_t at = 0; at < names.size(); at += std::strlen(&names[at]) + 1) {
        const std::string value =
            bytesFrom([&](char* into, std::size_t size) { return getxattr(from.c_str(), &names[at], into, size); });
        whole = fsetxattr(to, &names[at], value.data(), value.size(), 0) == 0 && whole;
    }
    return whole;
}

#endif

}  // namespace

bool prepareToReplace(const Path& old, std::FILE* replacement) {
    struct stat before{};
    struct stat now{};
    if (stat(old.c_str(), &before) != 0 || fstat(fileno(replacement), &now) != 0) return false;
    const bool keepsOwner = (before.st_uid == now.st_uid && before.st_gid == now.st_gid) ||
                            fchown(fileno(replacement), before.st_uid, before.st_gid) == 0;
    return copyAttributes(old, fileno(replacement)) && keepsOwner && before.st_nlink == 1;
}

bool isHeldOpen(const Path& /*path*/) { return false; }

std::error_code replaceFile(const Path& old, const Path& replacement) {
    std::error_code error;
    std::filesystem::rename(replacement, old, error);
    return error;
}

std::string allowedName(std::string name) { return name; }

Path fullPath(const Path& path, const Path& base) {
    std::error_code error;
    const Path absolute = std::filesystem::absolute(base / path, error);
    return (error ? base / path : absolute).lexically_normal();
}

Path realPath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

bool isLink(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_symlink(path, ignored);
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    using Iterator = std::filesystem::directory_iterator;
    for (Iterator entry(folder, error); !error && entry != Iterator(); entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

Path nameOnDisk(const Path& file) { return (isLink(file) ? file : realPath(file)).filename(); }

FileStamp stampOf(const Path& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error).time_since_epoch().count();
    return error ? FileStamp() : FileStamp{static_cast<std::int64_t>(time), std::filesystem::file_size(path, error)};
}

File open(const Path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

// EINVAL means that the file system has nothing to flush.
bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL); }

void flushFolder(const Path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool tryLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }

// A write past the user's file-size quota should fail, and not kill the process.
void prepareProcess() { std::signal(SIGXFSZ, SIG_IGN); }

#ifdef __APPLE__
void lowerThreadPriority() { pthread_set_qos_class_self_np(QOS_CLASS_USER_INITIATED, 0); }
#else
// Linux keeps this value for each thread, and not for the process.
void lowerThreadPriority() { setpriority(PRIO_PROCESS, 0, 10); }
#endif

void* allocateZeroed(std::size_t bytes, void* /*context*/) {
    void* block = std::calloc(bytes, 1);
    if (!block) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kLargePage = std::size_t{2} << 20;
    if (void* start = block; bytes >= 4 * kLargePage && std::align(kLargePage, 1, start, bytes) != nullptr)
        madvise(start, bytes - bytes % kLargePage, MADV_HUGEPAGE);
#endif
    return block;
}

Path homeFolder() { return folderFrom("HOME", std::filesystem::temp_directory_path()); }
#ifdef __APPLE__
Path settingsFolder() { return homeFolder() / "Library/Application Support/Mote"; }
Path dataFolder() { return settingsFolder(); }
#else
Path settingsFolder() { return folderFrom("XDG_CONFIG_HOME", homeFolder() / ".config") / "mote"; }
Path dataFolder() { return folderFrom("XDG_DATA_HOME", homeFolder() / ".local/share") / "mote"; }
#endif

bool isTerminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

}  // namespace mote::platform

#endif
