#pragma once

#include <cstddef>
#include <utility>

namespace mote {

// Owns the name of one OpenGL object.
class Handle {
public:
    using Release = void (*)(unsigned name);

    Handle() = default;
    Handle(unsigned name, Release release) : name_(name), release_(release) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)), release_(other.release_) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) release_(name_);
    }

    unsigned name() const { return name_; }

private:
    unsigned name_ = 0;
    Release release_ = nullptr;
};

// Each makes an object and leaves it bound.
Handle makeBuffer();
Handle makeFramebuffer();
// With that many attributes switched on, each advancing once an instance.
Handle makeInstancedArray(unsigned attributes);
// RGBA, with linear filtering, clamped at the edges. `rgba` may be null.
Handle makeTexture(int width, int height, const void* rgba);

// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes);

}  // namespace mote
