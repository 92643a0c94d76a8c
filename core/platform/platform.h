#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

#include "core/platform/path.h"

// All that the standard library cannot do the same way on every system.
namespace mote::platform {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// As fopen: null, with errno set, on failure.
File open(const Path& path, const char* mode);

// Waits until the disk has the file's bytes. False, with errno set, on failure.
bool flushToDisk(std::FILE* file);
void flushFolder(const Path& folder);

// Readies an open file to take the place of the one at `old`. False if that would lose the old one's owner, group,
// extended attributes or hard links.
bool prepareToReplace(const Path& old, std::FILE* replacement);
// Whether another program, even after a short wait, keeps it from being replaced. Only on Windows.
bool isHeldOpen(const Path& path);
// Renames, over any file that is there.
std::error_code replaceFile(const Path& old, const Path& replacement);

// A file's name with whatever this system forbids in one replaced.
std::string allowedName(std::string name);

// MinGW's standard library knows no links, network paths or long ones, and no time finer than a second. None of these
// throws.
// Absolute, with no "." or "..". A relative path starts from `base`, or else from the working folder.
Path fullPath(const Path& path, const Path& base = {});
// With every link followed. Empty if there is nothing there.
Path realPath(const Path& path);
bool isLink(const Path& path);
// In no order. Empty if it cannot be listed.
std::vector<Path> entriesOf(const Path& folder);
// A file's name as the disk has it, which on some may be in another letter case. Empty if there is nothing there.
Path nameOnDisk(const Path& file);

// Changes when the file is written.
struct FileStamp {
    std::int64_t time = 0;
    std::uintmax_t size = 0;
    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const Path& path);

// From now on, Ctrl+C and a request to end only make wasInterrupted() true.
void catchInterrupts();
bool wasInterrupted();

// False if another open file holds the lock. It is released on closing, however the process ends.
bool tryLock(std::FILE* file);

// Call it first.
void prepareProcess();

// The calling thread then gives way to the window's, and to those of a software OpenGL.
void lowerThreadPriority();

// As calloc, but throws std::bad_alloc. A large block gets large pages where it can: a pass over particles reads twenty
// columns at once, and with small pages spends much of its time finding them.
void* allocateZeroed(std::size_t bytes, void* context);

bool isTerminal(std::FILE* file);

Path homeFolder();

// Mote's folders for settings, and for the user's presets and autosaves. They may not exist yet.
Path settingsFolder();
Path dataFolder();

}  // namespace mote::platform
