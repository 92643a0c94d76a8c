#include "core/platform/platform.h"

#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <cstdlib>
#include <string_view>

namespace mote::platform {
namespace {

Path folderFrom(const wchar_t* variable, const Path& fallback) {
    const wchar_t* value = _wgetenv(variable);
    return value && Path(value).is_absolute() ? Path(value) : fallback;
}

}  // namespace

File open(const Path& path, const char* mode) {
    const std::string_view letters = mode;
    if (!letters.ends_with('x'))
        return File(_wfsopen(path.c_str(), std::wstring(letters.begin(), letters.end()).c_str(), _SH_DENYNO));
    // The older C runtime does not know "x".
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

// NTFS journals a rename by itself.
void flushFolder(const Path& /*folder*/) {}

// A new file takes its access rights from its folder, as the old one will have done.
bool copyOwnership(const Path& /*from*/, std::FILE* /*to*/) { return true; }

bool tryLock(std::FILE* file) {
    OVERLAPPED start{};
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0;
}

void prepareProcess() { SetConsoleOutputCP(CP_UTF8); }

// Large pages take a privilege that users do not have.
void* allocateZeroed(std::size_t bytes) {
    void* block = std::calloc(bytes, 1);
    if (!block) throw std::bad_alloc();
    return block;
}

bool isTerminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

Path homeFolder() { return folderFrom(L"USERPROFILE", std::filesystem::temp_directory_path()); }
Path settingsFolder() { return folderFrom(L"APPDATA", homeFolder()) / "Mote"; }
Path dataFolder() { return settingsFolder(); }

std::string localeName() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return toText(name.data());
}

}  // namespace mote::platform

#endif
