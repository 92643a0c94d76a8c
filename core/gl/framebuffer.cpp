#include "core/gl/framebuffer.h"

#include <glad/glad.h>

#include "core/model/error.h"

namespace mote {

void Framebuffer::begin(PixelSize size, const Color& background) {
    if (size != size_) {
        texture_ = makeTexture(size.width, size.height, nullptr);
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
    const std::ptrdiff_t stride = std::ptrdiff_t{4} * size_.width;
    Image image{.size = size_, .rgba = std::vector<std::uint8_t>(static_cast<std::size_t>(stride * size_.height))};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int row = 0; row < size_.height / 2; ++row) {
        const auto top = image.rgba.begin() + row * stride;
        std::swap_ranges(top, top + stride, image.rgba.end() - (row + 1) * stride);
    }
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
    return image;
}

}  // namespace mote
