#include "core/gl/framebuffer.h"

#include <glad/glad.h>

#include "core/base/error.h"

namespace mote {
namespace {

// OpenGL's first row is the bottom one.
template <class Value>
void flip(std::vector<Value>& values, int rows) {
    const std::ptrdiff_t stride = std::ssize(values) / rows;
    for (int row = 0; row < rows / 2; ++row) {
        const auto top = values.begin() + row * stride;
        std::swap_ranges(top, top + stride, values.end() - (row + 1) * stride);
    }
}

}  // namespace

void Framebuffer::begin(PixelSize size, const Color& background) {
    if (size != size_) {
        texture_ = makeTexture(size.width, size.height, nullptr);
        if (depth_ == Depth::Floats)
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, size.width, size.height, 0, GL_RGBA, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
        framebuffer_ = makeFramebuffer();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
        size_ = {};
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error("the graphics driver cannot make a picture of {}x{} pixels", size.width, size.height);
        }
        size_ = size;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.width, size.height);
    glClearColor(background[0], background[1], background[2], 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

Image Framebuffer::read() const {
    Image image{.size = size_, .rgba = readAsStored()};
    flip(image.rgba, size_.height);
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
    return image;
}

std::vector<std::uint8_t> Framebuffer::readAsStored() const {
    std::vector<std::uint8_t> rgba(4 * static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    return rgba;
}

std::vector<Color> Framebuffer::readFloats() const {
    std::vector<Color> pixels(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_FLOAT, pixels.data());
    flip(pixels, size_.height);
    return pixels;
}

}  // namespace mote
