#pragma once

#include <optional>
#include <vector>

#include "core/platform/path.h"

// What the editor asks of the system's desktop. A `window` is the system's own handle.
namespace mote::platform {

// Of the language that the user reads, such as "zh_CN.UTF-8" or "zh-Hans"; empty if it is not known.
std::string localeName();

struct SystemFont {
    std::string bytes;  // empty if there is none
    int index = 0;      // in a collection
};
// The one that the system would show Simplified Chinese in.
SystemFont chineseFont();

// In the file manager, selected where that is possible. False if none could be started.
bool showInFolder(const Path& file);

// For an error that comes when there is no window, and may be no console.
void showAlert(const std::string& text);

// macOS tells a program of the files to open by a message, and not as arguments. Call it before GLFW starts.
void takeOpenedFiles(void (*open)(const Path&));

struct FileDialog {
    enum class Kind { Open, Save, Folder };
    struct Type {
        std::string label;
        std::string patterns;  // as "*.png;*.jpg"
    };

    Kind kind;
    std::string title;
    Path folder;
    std::string name{};
    std::vector<Type> types{};
    std::size_t type = 0;
};

struct FileChoice {
    Path path;
    std::size_t type;
};

#ifdef _WIN32
// Returns when it is closed; nothing if it was cancelled.
std::optional<FileChoice> showFileDialog(void* window, const FileDialog& dialog);

// Gives it a dark title bar, and closes a console that was opened for this program alone.
void prepareWindow(void* window);

struct Caret {
    int x;  // of its top, in the window's pixels
    int y;
    int height;
};
// With no caret it is switched off, or it would take the keys that are shortcuts.
void placeInputMethod(void* window, std::optional<Caret> caret);
#endif

}  // namespace mote::platform
