#pragma once

#include <cstdio>
#include <memory>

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

// Gives an open file the owner, the group and the extended attributes of the one at `from`. False if some are refused.
bool copyOwnership(const Path& from, std::FILE* to);

// From now on, Ctrl+C and a request to end only make wasInterrupted() true.
void catchInterrupts();
bool wasInterrupted();

// False if another open file holds the lock. It is released on closing, however the process ends.
bool tryLock(std::FILE* file);

// Call it first.
void prepareProcess();

// As calloc, but throws std::bad_alloc. A large block gets large pages where it can: a pass over particles reads twenty
// columns at once, and with small pages spends much of its time finding them.
void* allocateZeroed(std::size_t bytes);

bool isTerminal(std::FILE* file);

Path homeFolder();
// Of the language that the user reads, such as "zh_CN.UTF-8"; empty if it is not known.
std::string localeName();
// Mote's folders for settings, and for the user's presets and autosaves. They may not exist yet.
Path settingsFolder();
Path dataFolder();

}  // namespace mote::platform
