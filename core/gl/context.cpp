#include "core/gl/context.h"

#include <GLFW/glfw3.h>
#include <glad/glad.h>

#include <cstdlib>

#include <memory>
#include "core/base/error.h"

namespace mote {
namespace {

[[noreturn]] void fail(std::string_view what) {
    const char* description = nullptr;
    glfwGetError(&description);
    const std::string cause = description ? description : "the driver gave no reason";
    glfwTerminate();
    throw Error("{} ({})", what, cause);
}

bool loadFunctions() {
#ifdef GLAD_GENERATOR_VERSION  // glad 2
    return gladLoadGL(glfwGetProcAddress) != 0;
#else
    return gladLoadGLLoader([](const char* name) { return reinterpret_cast<void*>(glfwGetProcAddress(name)); }) != 0;
#endif
}

GLFWwindow* openWindow(PixelSize size, const char* title) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, title, nullptr, nullptr);
    if (!window) fail("OpenGL 3.3 is needed, and the graphics driver does not offer it");
    glfwMakeContextCurrent(window);
    if (!loadFunctions()) fail("the OpenGL functions could not be loaded");
    return window;
}

}  // namespace

Context Context::headless() {
#ifdef __linux__
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_NULL);
#endif
    if (glfwInit() == GLFW_FALSE) fail("OpenGL could not be started");
#ifdef __linux__
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
#endif
    return Context(openWindow({16, 16}, "Mote"));
}

Context Context::windowed(PixelSize size, const char* title) {
#ifdef __linux__
    // GLFW has no input method on Wayland, so Chinese can only be typed on X11.
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (std::getenv("WAYLAND_DISPLAY") != nullptr && glfwInit() == GLFW_FALSE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
#endif
    if (glfwInit() == GLFW_FALSE)
        fail("there is no display to open a window on; `mote --help` lists what works without one");
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "mote");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "mote");
    return Context(openWindow(size, title));
}

Context::~Context() { glfwTerminate(); }

// It takes the hints of the first window.
SpareContext::SpareContext() : window_(glfwCreateWindow(16, 16, "Mote", nullptr, nullptr)) {
    if (!window_) throw Error("the graphics driver does not offer a second OpenGL context");
}

SpareContext::~SpareContext() { glfwDestroyWindow(window_); }

void SpareContext::use(const std::function<void()>& work) const {
    glfwMakeContextCurrent(window_);
    const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> release(
        window_, [](GLFWwindow*) { glfwMakeContextCurrent(nullptr); });
    work();
}

}  // namespace mote
