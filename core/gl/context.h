#pragma once

#include <functional>
#include "core/base/geometry.h"

struct GLFWwindow;

namespace mote {

// An OpenGL 3.3 core context, current on the thread that made it. There is one at a time, and it outlives every
// other GL object. Making one throws Error, with the cause, if there is no display or no such OpenGL.
class Context {
public:
    // Needs no display.
    static Context headless();
    // The window is hidden until it is shown. `size` is at a UI scale of 1.
    static Context windowed(PixelSize size, const char* title);

    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    GLFWwindow* window() const { return window_; }

private:
    explicit Context(GLFWwindow* window) : window_(window) {}

    GLFWwindow* window_;
};

// One more, for another thread to draw with. Make and destroy it on the thread of the Context.
class SpareContext {
public:
    // Throws Error.
    SpareContext();
    SpareContext(const SpareContext&) = delete;
    SpareContext& operator=(const SpareContext&) = delete;
    ~SpareContext();

    // Makes it current on this thread while `work` runs.
    void use(const std::function<void()>& work) const;

private:
    GLFWwindow* window_;
};

}  // namespace mote
