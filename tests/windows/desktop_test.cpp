#ifdef _WIN32

#include <windows.h>
// It needs windows.h first.
#include <imm.h>

#include "core/platform/desktop.h"
#include "core/platform/platform.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("the input method stands at the caret, and is off while there is none") {
    const HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 400, 300, nullptr, nullptr, nullptr, nullptr);
    platform::placeInputMethod(window, std::nullopt);
    CHECK(ImmGetContext(window) == nullptr);
    platform::placeInputMethod(window, platform::Caret{120, 45, 16});
    COMPOSITIONFORM composition{};
    CANDIDATEFORM candidates{};
    REQUIRE(ImmGetCompositionWindow(ImmGetContext(window), &composition));
    REQUIRE(ImmGetCandidateWindow(ImmGetContext(window), 0, &candidates));
    CHECK(composition.ptCurrentPos.x == 120);
    CHECK(composition.ptCurrentPos.y == 45);
    CHECK(candidates.rcArea.bottom == 61);
    DestroyWindow(window);
}

TEST_CASE("the program leaves the console's code page as it found it") {
    FreeConsole();
    REQUIRE(AllocConsole());
    REQUIRE(SetConsoleOutputCP(936));
    std::wstring command = L"\"" + absolutePath(programPath()).native() + L"\" presets";
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION process{};
    REQUIRE(CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup, &process));
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.hProcess, &status);
    CHECK(status == 0);
    CHECK(GetConsoleOutputCP() == 936);
    FreeConsole();
}

#endif
