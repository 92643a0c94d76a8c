#include "core/platform/desktop.h"

#ifdef _WIN32

#include <windows.h>
// These need windows.h first.
#include <dwmapi.h>
#include <imm.h>
#include <shlobj.h>
#include <shobjidl.h>
#include <wrl/client.h>

#include <array>
#include <list>
#include <memory>
#include <utility>

namespace mote::platform {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(std::string_view text) { return toPath(text).native(); }

// The shell's functions need it on their thread.
void startCom() { [[maybe_unused]] static const HRESULT kStarted = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED); }

void setTypes(IFileDialog& shown, const FileDialog& dialog) {
    std::list<std::wstring> texts;
    std::vector<COMDLG_FILTERSPEC> types;
    for (const auto& [label, patterns] : dialog.types)
        types.push_back({texts.emplace_back(wide(label)).c_str(), texts.emplace_back(wide(patterns)).c_str()});
    if (types.empty()) return;
    shown.SetFileTypes(static_cast<UINT>(types.size()), types.data());
    shown.SetFileTypeIndex(static_cast<UINT>(dialog.type + 1));
}

}  // namespace

std::string localeName() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return toText(name.data());
}

// If there is no font of this name, Windows gives another that has the characters.
SystemFont chineseFont() {
    constexpr DWORD kCollection = 0x66637474;  // "ttcf"
    const HFONT font =
        CreateFontW(0, 0, 0, 0, FW_NORMAL, 0, 0, 0, GB2312_CHARSET, OUT_TT_ONLY_PRECIS, 0, 0, 0, L"Microsoft YaHei");
    const HDC context = CreateCompatibleDC(nullptr);
    SelectObject(context, font);
    SystemFont found;
    for (const DWORD table : {kCollection, DWORD{0}}) {
        const DWORD size = GetFontData(context, table, 0, nullptr, 0);
        if (size == GDI_ERROR || size == 0) continue;
        found.bytes.resize(size);
        GetFontData(context, table, 0, found.bytes.data(), size);
        break;
    }
    DeleteDC(context);
    DeleteObject(font);
    return found;
}

bool showInFolder(const Path& file) {
    startCom();
    const PIDLIST_ABSOLUTE item = ILCreateFromPathW(file.c_str());
    const bool shown = item != nullptr && SUCCEEDED(SHOpenFolderAndSelectItems(item, 0, nullptr, 0));
    ILFree(item);
    return shown;
}

void showAlert(const std::string& text) { MessageBoxW(nullptr, wide(text).c_str(), L"Mote", MB_ICONERROR); }

void takeOpenedFiles(void (* /*open*/)(const Path&)) {}

std::optional<FileChoice> showFileDialog(void* window, const FileDialog& dialog) {
    startCom();
    ComPtr<IFileDialog> shown;
    const CLSID kind = dialog.kind == FileDialog::Kind::Save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog;
    if (FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&shown)))) return std::nullopt;
    // Mote itself asks before it replaces a file, and names every one.
    FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
    if (dialog.kind == FileDialog::Kind::Open) options |= FOS_FILEMUSTEXIST;
    if (dialog.kind == FileDialog::Kind::Folder) options |= FOS_PICKFOLDERS;
    shown->SetOptions(options);
    shown->SetTitle(wide(dialog.title).c_str());
    shown->SetFileName(wide(dialog.name).c_str());
    setTypes(*shown.Get(), dialog);
    ComPtr<IShellItem> item;
    if (SUCCEEDED(SHCreateItemFromParsingName(dialog.folder.c_str(), nullptr, IID_PPV_ARGS(&item))))
        shown->SetFolder(item.Get());

    wchar_t* name = nullptr;
    if (FAILED(shown->Show(static_cast<HWND>(window))) || FAILED(shown->GetResult(item.ReleaseAndGetAddressOf())) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name)))
        return std::nullopt;
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(name, CoTaskMemFree);
    UINT type = 0;
    shown->GetFileTypeIndex(&type);
    return FileChoice{name, type > 0 ? type - 1 : 0};
}

void prepareWindow(void* window) {
    constexpr DWORD kUseDarkMode = 20;  // DWMWA_USE_IMMERSIVE_DARK_MODE, which older headers lack
    const BOOL yes = TRUE;
    DwmSetWindowAttribute(static_cast<HWND>(window), kUseDarkMode, &yes, sizeof yes);
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

void placeInputMethod(void* window, std::optional<Caret> caret) {
    const auto handle = static_cast<HWND>(window);
    // Attaching it anew would end what is being composed.
    if (static bool attached = true; std::exchange(attached, caret.has_value()) != caret.has_value())
        ImmAssociateContextEx(handle, nullptr, caret ? IACE_DEFAULT : 0);
    const HIMC context = caret ? ImmGetContext(handle) : nullptr;
    if (context == nullptr) return;
    const POINT top{caret->x, caret->y};
    COMPOSITIONFORM composition{CFS_FORCE_POSITION, top, {}};
    ImmSetCompositionWindow(context, &composition);
    CANDIDATEFORM candidates{0, CFS_EXCLUDE, top, {top.x, top.y, top.x + 1, top.y + caret->height}};
    ImmSetCandidateWindow(context, &candidates);
    ImmReleaseContext(handle, context);
}

}  // namespace mote::platform

#endif
