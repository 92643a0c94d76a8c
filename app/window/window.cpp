#include "app/window/window.h"

#include <GLFW/glfw3.h>
#include <glad/glad.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <thread>

#include "app/window/desktop_link.h"
#include "core/base/job_queue.h"
#include "core/gl/context.h"
#include "editor/actions/file_actions.h"
#include "editor/actions/file_watch.h"
#include "editor/actions/folder_actions.h"
#include "editor/actions/preset_actions.h"
#include "editor/actions/tab_actions.h"
#include "editor/state/run_marker.h"
#include "editor/ui/workspace.h"

namespace mote {
namespace {

// Seconds. An idle editor wakes for its timers, and draws only if they change something.
constexpr double kIdleWait = 0.25;
constexpr double kBusyAfterInput = 0.9;       // long enough for a tooltip to open
constexpr double kSettling = 0.1;             // for ImGui's layout, after any other change
constexpr double kShortestFrame = 1.0 / 120;  // for displays that do not pace the frames

// ImGui's two back ends, which must go before its context does.
class Backends {
public:
    explicit Backends(GLFWwindow* window) {
        ImGui_ImplGlfw_InitForOpenGL(window, true);
        if (ImGui_ImplOpenGL3_Init("#version 330 core") && ImGui_ImplOpenGL3_CreateDeviceObjects()) return;
        throw Error("the graphics driver rejected the shaders of the interface");
    }
    Backends(const Backends&) = delete;
    Backends& operator=(const Backends&) = delete;
    ~Backends() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplGlfw_Shutdown();
    }
};

float monitorScale(GLFWwindow* window) {
    const float reported = ImGui_ImplGlfw_GetContentScaleForWindow(window);
    // X11 often reports no scale even on a 4K monitor.
    GLFWmonitor* monitor = glfwGetPlatform() == GLFW_PLATFORM_X11 ? glfwGetPrimaryMonitor() : nullptr;
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return reported <= 1 && mode != nullptr && std::min(mode->width, mode->height) >= 2000 ? 2 : reported;
}

float contentScaleOf(GLFWmonitor* monitor) {
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale;
}

void placeWindow(GLFWwindow* window, const Settings& settings) {
    glfwSetWindowSizeLimits(window, kSmallestWindowSize.width, kSmallestWindowSize.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    int x = 0;
    int y = 0;
    PixelSize screen;
    if (monitor) glfwGetMonitorWorkarea(monitor, &x, &y, &screen.width, &screen.height);
    if (screen.width <= 0 || screen.height <= 0) return;
    // Windows would let the title bar lie above the screen.
    int titleBar = 0;
    glfwGetWindowFrameSize(window, nullptr, &titleBar, nullptr, nullptr);
    y += titleBar;
    screen.height -= titleBar;
    // On Wayland the work area is in pixels and a window is not; nor can a window place itself.
    const bool wayland = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
    const auto [width, height] = windowSizeFor(settings, screen, wayland ? contentScaleOf(monitor) : 1);
    glfwSetWindowSize(window, width, height);
    if (!wayland) glfwSetWindowPos(window, x + (screen.width - width) / 2, y + (screen.height - height) / 2);
    if (settings.maximized) glfwMaximizeWindow(window);
}

void rememberWindow(GLFWwindow* window, Editor& editor) {
    Settings& settings = editor.settings;
    settings.maximized = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE;
    PixelSize size;
    glfwGetWindowSize(window, &size.width, &size.height);
    if (!settings.maximized)
        std::tie(settings.windowWidth, settings.windowHeight) = std::pair(toVec2(size).x, toVec2(size).y);
    editor.storeSettings();
}

void openAtStart(Editor& editor, const std::string& effect, bool lastRunFailed) {
    if (const Preset* preset = isFile(toPath(effect)) ? nullptr : editor.library.find(effect)) {
        openPreset(editor, *preset);
    } else if (effect.empty()) {
        reopenFiles(editor, lastRunFailed);
    } else if (isFolder(toPath(effect))) {
        openFolder(editor, toPath(effect));
    } else {
        openFile(editor, toPath(effect));
    }
    offerRecovery(editor);
}

// Files that were dropped on the window, or that Finder asked for. They can come before there is an editor, and while a
// system dialog holds up a frame.
std::vector<Path> filesToOpen;

void openLater(const Path& path) { filesToOpen.push_back(path); }

void takeDrops(GLFWwindow* window) {
    glfwSetDropCallback(window, [](GLFWwindow*, int count, const char** paths) {
        for (const char* path : std::span(paths, static_cast<std::size_t>(count))) openLater(toPath(path));
    });
}

// ImGui takes one keystroke a frame, so typing would trail behind a heavy effect. A text field needs only the letter.
void keepUpWithTyping(GLFWwindow* window) {
    glfwSetKeyCallback(window, [](GLFWwindow* target, int key, int scancode, int action, int modifiers) {
        const bool letter =
            key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 && (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0;
        if (letter && action == GLFW_PRESS && ImGui::GetIO().WantTextInput) return;
        ImGui_ImplGlfw_KeyCallback(target, key, scancode, action, modifiers);
    });
}

// Returns on an event, which ends a wait early, or when the editor has something to show.
void waitForChange(GLFWwindow* window, Editor& editor, const Workspace& workspace) {
    for (bool changed = false; !changed;) {
        const double start = glfwGetTime();
        glfwWaitEventsTimeout(kIdleWait);
        const double waited = glfwGetTime() - start;
        const bool filesChanged = followFiles(editor, static_cast<float>(waited));
        changed = editor.updateTimers(static_cast<float>(waited)) || filesChanged || platform::wasInterrupted() ||
                  waited < kIdleWait || workspace.hasInputWaiting() || glfwWindowShouldClose(window) == GLFW_TRUE;
    }
}

void runLoop(GLFWwindow* window, Editor& editor, Workspace& workspace) {
    std::string title;
    double lastInput = glfwGetTime();
    double work = 0;
    while (!editor.quitting && !platform::wasInterrupted()) {
        const double start = glfwGetTime();
        for (const Path& path : std::exchange(filesToOpen, {})) openDropped(editor, path);
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        workspace.frame(monitorScale(window), static_cast<float>(work));
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glFinish();  // so that the frame time counts the drawing, but not the wait for the display
        work = glfwGetTime() - start;
        glfwSwapBuffers(window);
        if (title != editor.windowTitle()) glfwSetWindowTitle(window, (title = editor.windowTitle()).c_str());

        std::this_thread::sleep_for(std::chrono::duration<double>(start + kShortestFrame - glfwGetTime()));
        const bool seen = glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE;
        if (editor.waitsInDialog() && !workspace.hasInputWaiting()) {
            // With software OpenGL, each picture that a job draws waits for one of these frames.
            glfwWaitEventsTimeout(std::clamp(4 * work, 1e-3, 0.25));
        } else if (seen && (workspace.isAnimating() || glfwGetTime() - lastInput < kBusyAfterInput)) {
            glfwPollEvents();
        } else {
            waitForChange(window, editor, workspace);
            lastInput = glfwGetTime() - kBusyAfterInput + kSettling;
        }
        if (workspace.hasInputWaiting()) lastInput = glfwGetTime();
        if (glfwWindowShouldClose(window) == GLFW_TRUE) {
            glfwSetWindowShouldClose(window, GLFW_FALSE);
            workspace.dismissDialogs();
            quit(editor);
        }
    }
}

}  // namespace

void runEditor(const std::string& effect) {
    platform::takeOpenedFiles(openLater);
    prepareJobThreadsWith(platform::lowerThreadPriority);
    const Context context = Context::windowed(kUsualWindowSize, "Mote");
    GLFWwindow* window = context.window();
    Editor editor({platform::settingsFolder(), platform::dataFolder()});
    Workspace workspace(editor);
    const Backends backends(window);
    platform::catchInterrupts();
    RunMarker marker(platform::dataFolder() / "running");
    openAtStart(editor, effect, marker.lastRunFailed());
    linkToDesktop(editor);
    takeDrops(window);
    keepUpWithTyping(window);
    placeWindow(window, editor.settings);
    glfwShowWindow(window);
    glfwSwapInterval(1);
    runLoop(window, editor, workspace);
    if (!editor.quitting) editor.autosaveNow();
    rememberWindow(window, editor);
    marker.remove();
}

}  // namespace mote
