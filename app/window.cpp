#include "app/window.h"

#include <GLFW/glfw3.h>
#include <glad/glad.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <thread>

#include "core/gl/context.h"
#include "editor/state/file_actions.h"
#include "editor/state/preset_actions.h"
#include "editor/ui/workspace.h"

namespace mote {
namespace {

constexpr PixelSize kWindowSize{1280, 720};
// Seconds. An idle editor wakes only for autosaves, tooltips and notices.
constexpr double kIdleWait = 0.25;
constexpr double kBusyAfterInput = 0.6;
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

// Most of the screen, if that is more than the usual size.
void placeWindow(GLFWwindow* window) {
    glfwSetWindowSizeLimits(window, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    int x = 0;
    int y = 0;
    PixelSize screen;
    if (monitor) glfwGetMonitorWorkarea(monitor, &x, &y, &screen.width, &screen.height);
    if (screen.width <= 0 || screen.height <= 0) return;
    const int height = std::min(screen.height, std::max(kWindowSize.height, screen.height * 85 / 100));
    const int width = std::min(screen.width, std::max(kWindowSize.width, height * 16 / 9));
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, x + (screen.width - width) / 2, y + (screen.height - height) / 2);
}

void openAtStart(Editor& editor, const std::string& effect) {
    if (const Preset* preset = isFile(toPath(effect)) ? nullptr : editor.library.find(effect)) {
        openPreset(editor, *preset);
    } else if (!effect.empty()) {
        openFile(editor, toPath(effect));
    }
    offerRecovery(editor);
}

void takeDrops(GLFWwindow* window, Editor& editor) {
    glfwSetWindowUserPointer(window, &editor);
    glfwSetDropCallback(window, [](GLFWwindow* target, int count, const char** paths) {
        if (count > 0) openDropped(*static_cast<Editor*>(glfwGetWindowUserPointer(target)), toPath(paths[0]));
    });
}

void runLoop(GLFWwindow* window, Editor& editor, Workspace& workspace) {
    std::string title;
    double lastInput = glfwGetTime();
    double work = 0;
    while (!editor.quitting) {
        const double start = glfwGetTime();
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
        if (seen && (workspace.isAnimating() || glfwGetTime() - lastInput < kBusyAfterInput)) {
            glfwPollEvents();
        } else {
            glfwWaitEventsTimeout(kIdleWait);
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
    const Context context = Context::windowed(kWindowSize, "Mote");
    GLFWwindow* window = context.window();
    Editor editor({platform::settingsFolder(), platform::dataFolder()});
    Workspace workspace(editor);
    const Backends backends(window);
    openAtStart(editor, effect);
    takeDrops(window, editor);
    placeWindow(window);
    glfwShowWindow(window);
    glfwSwapInterval(1);
    runLoop(window, editor, workspace);
}

}  // namespace mote
