#pragma once

#include <map>

#include "core/gl/framebuffer.h"
#include "core/sim/camera.h"
#include "core/sim/draw_list.h"

namespace mote {

enum class TextureUse {
    Straight,
    Premultiplied,
    Interface,  // straight, and smooth when it is shown small
};

// Draws draw lists, one instanced call a batch. Making one throws Error if the driver rejects a shader.
class Renderer {
public:
    Renderer();

    // Into a framebuffer that has been begun.
    void draw(const DrawList& list, const Camera& camera, const Framebuffer& target);

    // The image on the graphics card, uploaded at first use.
    unsigned textureOf(const Shared<Image>& image, TextureUse use);
    // Frees the textures of images that nothing else holds any more.
    void dropUnusedTextures();

private:
    struct Upload {
        Shared<Image> image;
        std::map<TextureUse, Handle> textures;
    };

    void drawBatch(const Batch& batch);

    Handle program_;
    Handle vertexArray_;
    Handle instances_;
    std::map<const Image*, Upload> uploads_;
};

}  // namespace mote
