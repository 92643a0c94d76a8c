#include "core/platform/platform.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
#include <regex>

namespace mote::platform {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

// Null on failure. It opens a folder too.
Handle openHandle(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING) {
    const HANDLE handle =
        CreateFileW(path.c_str(), access, kShareAll, nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

// All zero on failure.
BY_HANDLE_FILE_INFORMATION informationOn(const Path& path) {
    BY_HANDLE_FILE_INFORMATION information{};
    if (const Handle handle = openHandle(path, 0)) GetFileInformationByHandle(handle.get(), &information);
    return information;
}

// The same, from its folder's listing.
WIN32_FIND_DATAW entryOf(const Path& path) {
    WIN32_FIND_DATAW found{};
    if (const HANDLE search = FindFirstFileW(path.c_str(), &found); search != INVALID_HANDLE_VALUE) FindClose(search);
    return found;
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

// Asks for the size, and then for the text.
template <class Get>
std::wstring textFrom(Get get) {
    std::wstring text(get(nullptr, 0), L'\0');
    text.resize(std::min<std::size_t>(text.size(), get(text.data(), static_cast<DWORD>(text.size()))));
    return text;
}

// A virus scanner or an indexer opens a new file for a moment.
template <class Attempt>
bool succeedsSoon(Attempt attempt) {
    for (int tries = 1; !attempt(); ++tries) {
        if (tries == 20) return false;
        Sleep(50);
    }
    return true;
}

Path folderFrom(const wchar_t* variable, const Path& fallback) {
    const wchar_t* value = _wgetenv(variable);
    return value && Path(value).has_root_directory() ? Path(value) : fallback;
}

}  // namespace

// Unlike fopen's, these files can be renamed or deleted by others while they are open.
File open(const Path& path, const char* mode) {
    const std::string_view letters = mode;
    const bool reads = letters.starts_with('r');
    DWORD access = reads ? GENERIC_READ : GENERIC_WRITE;
    if (letters.find('+') != std::string_view::npos) access = GENERIC_READ | GENERIC_WRITE;
    DWORD disposition = letters.ends_with('x') ? CREATE_NEW : CREATE_ALWAYS;
    if (!letters.starts_with('w')) disposition = reads ? OPEN_EXISTING : OPEN_ALWAYS;
    Handle handle = openHandle(path, access, disposition);
    if (!handle) {
        const DWORD error = GetLastError();
        errno = error == ERROR_SHARING_VIOLATION
                    ? EBUSY
                    : std::system_category().default_error_condition(static_cast<int>(error)).value();
        return nullptr;
    }
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_BINARY);
    return File(_fdopen(descriptor, std::string(letters.substr(0, letters.find('x'))).c_str()));
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

// NTFS journals a rename by itself.
void flushFolder(const Path& /*folder*/) {}

// replaceFile() carries over the access rights, the attributes and the streams.
bool prepareToReplace(const Path& old, std::FILE* /*replacement*/) { return informationOn(old).nNumberOfLinks <= 1; }

bool isHeldOpen(const Path& path) {
    return !succeedsSoon(
        [&] { return openHandle(path, GENERIC_READ | DELETE) || GetLastError() != ERROR_SHARING_VIOLATION; });
}

std::error_code replaceFile(const Path& old, const Path& replacement) {
    DWORD error = 0;
    succeedsSoon([&] {
        const bool done =
            ReplaceFileW(old.c_str(), replacement.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr,
                         nullptr) ||
            MoveFileExW(replacement.c_str(), old.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        error = done ? 0 : GetLastError();
        return error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED;
    });
    return {static_cast<int>(error), std::system_category()};
}

std::string allowedName(std::string name) {
    static const std::regex kForbidden(R"([<>:"/\\|?*\x00-\x1f]|[. ]$)");
    static const std::regex kDevice(R"(^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)([0-9]|¹|²|³)) *(\.|$))",
                                    std::regex::icase);
    name = std::regex_replace(name, kForbidden, "_");
    return std::regex_search(name.substr(0, MAX_PATH), kDevice) ? "_" + name : name;
}

Path fullPath(const Path& path, const Path& base) {
    const bool onNetwork = toPortableText(path).starts_with("//");
    const Path joined = onNetwork ? path : base / path;
    const std::wstring full =
        textFrom([&](wchar_t* into, DWORD size) { return GetFullPathNameW(joined.c_str(), size, into, nullptr); });
    return full.empty() ? joined : Path(full);
}

Path realPath(const Path& path) {
    const Handle handle = openHandle(path, 0);
    if (!handle) return {};
    const std::wstring real =
        textFrom([&](wchar_t* into, DWORD size) { return GetFinalPathNameByHandleW(handle.get(), into, size, 0); });
    // Some virtual drives cannot say.
    if (real.empty()) return fullPath(path);
    return real.starts_with(LR"(\\?\UNC\)") ? L'\\' + real.substr(7) : real.substr(4);
}

// A junction counts. A OneDrive file has the same attribute, with another tag.
bool isLink(const Path& path) {
    const WIN32_FIND_DATAW found = entryOf(path);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0);
}

std::vector<Path> entriesOf(const Path& folder) {
    WIN32_FIND_DATAW found{};
    const HANDLE first = folder.empty() ? INVALID_HANDLE_VALUE : FindFirstFileW((folder / L"*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) return {};
    const Handle search(first, FindClose);
    std::vector<Path> paths;
    do {
        const std::wstring_view name = found.cFileName;
        if (name != L"." && name != L"..") paths.push_back(folder / name);
    } while (FindNextFileW(search.get(), &found));
    return paths;
}

Path nameOnDisk(const Path& file) { return entryOf(file).cFileName; }

FileStamp stampOf(const Path& path) {
    const BY_HANDLE_FILE_INFORMATION file = informationOn(path);
    return {static_cast<std::int64_t>(joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime)),
            joined(file.nFileSizeHigh, file.nFileSizeLow)};
}

bool tryLock(std::FILE* file) {
    OVERLAPPED start{};
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0;
}

// Piped output is the same bytes as on any system. fmt writes to a console in UTF-16, so its code page is left alone.
void prepareProcess() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0 && !isTerminal(stream)) _setmode(_fileno(stream), _O_BINARY);
    }
}

// Large pages take a privilege that users do not have.
void* allocateZeroed(std::size_t bytes, void* /*context*/) {
    void* block = std::calloc(bytes, 1);
    if (!block) throw std::bad_alloc();
    return block;
}

void lowerThreadPriority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

bool isTerminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

Path homeFolder() { return folderFrom(L"USERPROFILE", std::filesystem::temp_directory_path()); }
Path settingsFolder() { return folderFrom(L"APPDATA", homeFolder()) / "Mote"; }
Path dataFolder() { return settingsFolder(); }

}  // namespace mote::platform

#endif
