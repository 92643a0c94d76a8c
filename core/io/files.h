#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/error.h"
#include "core/base/stop_token.h"
#include "core/platform/path.h"

namespace mote {

// An error whose message begins with the file's name.
class FileError : public Error {
public:
    FileError(const Path& path, std::string_view cause) : Error("{}: {}", toText(path), tr(cause)) {}
};

struct OutputFile {
    Path path;
    std::string bytes;
};

// Throws FileError, also for a file past limits::kFileBytes.
std::string readFile(const Path& path);
std::optional<std::string> tryReadFile(const Path& path);

// Writes each to a temporary file and flushes it; only then renames them into place. So if this throws FileError for a
// full disk or a read-only folder, every old file is whole. Missing folders are made. A file keeps its
// owner, its attributes and its hard links; the result says of each that could not.
std::vector<std::string> writeFiles(std::span<const OutputFile> files);
void writeFile(const Path& path, std::string bytes);

// These never throw: what cannot be examined does not exist.
bool pathExists(const Path& path);  // true for a dangling link too
bool isFolder(const Path& path);
bool isFile(const Path& path);
bool isSameFile(const Path& a, const Path& b);     // by any name: in another case, or through a link
std::vector<Path> listFolder(const Path& folder);  // sorted
// Every file below, sorted, also through links, but not in hidden folders. What could not be searched is listed too,
// and readFile() then says why. `inPlaceOf` may give a part of a folder to search in place of the whole.
std::vector<Path> listFilesBelow(const Path& folder, StopToken stop = {}, Path (*inPlaceOf)(const Path&) = nullptr);

// Absolute, with no "." or "..". A relative path starts from `base`, or else from the working folder.
Path absolutePath(const Path& path, const Path& base = {});
// Absolute, and with no slash at its end.
Path absoluteFolder(const Path& folder);

// Whether `path` lies inside `folder`, at any depth.
bool isBelow(const Path& path, const Path& folder);
// For a new file of something with that name: "Big Fire!" gives "big-fire".
std::string fileStemFor(std::string_view name);
// The folder that holds it; "." for a bare name.
Path folderOf(const Path& path);

}  // namespace mote
