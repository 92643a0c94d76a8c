#include "core/gl/renderer.h"

#include <glad/glad.h>

#include "core/gl/program.h"

namespace mote {
namespace {

Handle upload(const Image& image, TextureUse use) {
    std::vector<std::uint8_t> rgba = image.rgba;
    for (std::size_t i = 0; use == TextureUse::Premultiplied && i < rgba.size(); i += 4) {
        // cocos2d-x's rounding.
        for (std::size_t c = i; c < i + 3; ++c) rgba[c] = static_cast<std::uint8_t>((rgba[c] * (rgba[i + 3] + 1)) >> 8);
    }
    Handle texture = makeTexture(image.size.width, image.size.height, rgba.data());
    if (use == TextureUse::Interface) {
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    return texture;
}

void useBlend(BlendPair pair) {
    // A game's driver refuses an invalid pair and keeps the last one, which is usually that of a sprite.
    if (!findBlendFactor(pair.source) || !findBlendFactor(pair.destination)) pair = kNormalBlend;
    glBlendFunc(static_cast<GLenum>(pair.source), static_cast<GLenum>(pair.destination));
}

}  // namespace

Renderer::Renderer()
    : program_(makeProgram(bundledShader("quad.vert"), bundledShader("quad.frag"))),
      vertexArray_(makeVertexArray()),
      instances_(makeBuffer()) {
    for (GLuint column = 0; column < Batch::ColumnCount; ++column) {
        glEnableVertexAttribArray(column);
        glVertexAttribDivisor(column, 1);
    }
}

void Renderer::draw(const DrawList& list, const Camera& camera, const Framebuffer& target) {
    glUseProgram(program_.name());
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    glEnable(GL_BLEND);
    glUniform2f(glGetUniformLocation(program_.name(), "viewCenter"), camera.center.x, camera.center.y);
    glUniform2f(glGetUniformLocation(program_.name(), "viewScale"),
                2 * camera.zoom / static_cast<float>(target.size().width),
                2 * camera.zoom / static_cast<float>(target.size().height));
    for (const Batch& batch : list.batches) {
        if (batch.count > 0) drawBatch(batch);
    }
}

void Renderer::drawBatch(const Batch& batch) {
    glBindTexture(GL_TEXTURE_2D,
                  textureOf(batch.image, batch.premultiplyTexture ? TextureUse::Premultiplied : TextureUse::Straight));
    useBlend(batch.blend);
    const auto transform = std::bit_cast<std::array<float, 4>>(batch.transform);
    glUniformMatrix2fv(glGetUniformLocation(program_.name(), "transform"), 1, GL_FALSE, transform.data());

    const auto bytes = static_cast<GLsizeiptr>(batch.count * sizeof(float));
    glBufferData(GL_ARRAY_BUFFER, bytes * GLsizeiptr{Batch::ColumnCount}, nullptr, GL_STREAM_DRAW);
    for (GLuint column = 0; column < Batch::ColumnCount; ++column) {
        glBufferSubData(GL_ARRAY_BUFFER, bytes * column, bytes, batch.columns[column]);
        const auto* offset = reinterpret_cast<const void*>(bytes * column);  // NOLINT(performance-no-int-to-ptr)
        if (column == Batch::Color) {
            glVertexAttribPointer(column, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, offset);
        } else {
            glVertexAttribPointer(column, 1, GL_FLOAT, GL_FALSE, 0, offset);
        }
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
}

unsigned Renderer::textureOf(const Shared<Image>& image, TextureUse use) {
    Upload& entry = uploads_[image.get()];
    entry.image = image;
    Handle& texture = entry.textures[use];
    if (texture.name() == 0) texture = upload(*image, use);
    return texture.name();
}

void Renderer::dropUnusedTextures() {
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.image.isSoleOwner(); });
}

}  // namespace mote
