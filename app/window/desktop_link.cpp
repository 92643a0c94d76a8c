#include "app/window/desktop_link.h"

#include <imgui.h>

namespace mote {

void linkToDesktop(Editor& editor) {
    editor.desktop.showInFolder = platform::showInFolder;
#ifdef _WIN32
    void* handle = ImGui::GetMainViewport()->PlatformHandleRaw;
    platform::prepareWindow(handle);
    editor.desktop.showFileDialog = [handle](const platform::FileDialog& dialog) {
        return platform::showFileDialog(handle, dialog);
    };
    platform::placeInputMethod(handle, std::nullopt);
    ImGui::GetPlatformIO().Platform_SetImeDataFn = [](ImGuiContext*, ImGuiViewport* viewport,
                                                      ImGuiPlatformImeData* data) {
        const platform::Caret caret{static_cast<int>(data->InputPos.x), static_cast<int>(data->InputPos.y),
                                    static_cast<int>(data->InputLineHeight)};
        platform::placeInputMethod(viewport->PlatformHandleRaw,
                                   data->WantVisible ? std::optional(caret) : std::nullopt);
    };
#endif
}

}  // namespace mote
