#pragma once

#include <map>
#include <span>

#include "core/base/camera.h"
#include "core/gl/framebuffer.h"
#include "core/gl/gpu_path.h"
#include "core/image/image.h"
#include "core/model/scene.h"
#include "core/sim/draw_list.h"

namespace mote {

enum class TextureUse {
    Straight,
    Premultiplied,
    Interface,  // straight, and smooth when it is shown small
};

// In the overdraw view every quad adds this to all that it covers: black turns red, then yellow, then white.
constexpr Color kOverdrawHeat{32 / 255.f, 10 / 255.f, 4 / 255.f, 1};

// For ImGui, which binds a sampler of its own: the next pictures are filtered as their textures say.
void useTexturesOwnFilters();

// Makes the batch show that picture, or nothing if there is none.
void showBackdrop(Batch& batch, const Backdrop& backdrop);

enum class Paint { Colors, Overdraw };

// Draws draw lists. Making one throws Error if the driver rejects a shader.
class Renderer {
public:
    Renderer();

    // Into a framebuffer that has been begun.
    void draw(const DrawList& list, const Camera& camera, const Framebuffer& target) {
        draw(list.batches, camera, target);
    }
    // Draws one particle in `stride`.
    void draw(std::span<const Batch> batches, const Camera& camera, const Framebuffer& target,
              Paint paint = Paint::Colors, std::size_t stride = 1);

    // Uploads a few of the textures that batches lack. Returns the first batches, as many as can be drawn without more.
    std::span<const Batch> uploadSome(std::span<const Batch> batches);
    // The image on the graphics card, uploaded at first use.
    unsigned textureOf(const Shared<Image>& image, TextureUse use);
    // Frees what was uploaded for images and layers that nothing else holds any more.
    void dropUnused();

    const GpuPath& gpuPath() const { return gpuPath_; }

private:
    struct Upload {
        Shared<Image> image;
        std::map<TextureUse, Handle> textures;
    };

    void drawBatch(const Batch& batch, const Camera& camera, const Framebuffer& target, Paint paint,
                   std::size_t stride = 1);
    void saturate(const Framebuffer& target);
    unsigned useProgram(const Batch& batch, Paint paint);
    void drawInSlices(const Batch& batch, std::size_t slice, std::size_t stride);
    void drawUnsaturated(const Batch& batch, const Camera& camera, const Framebuffer& target, std::size_t slice);
    void drawPicked(const Batch& batch);
    void drawColumns(const Batch& batch, std::size_t first, std::size_t count);

    // For quads, strips and the GPU path; each with the plain fragment shader, and the styled one.
    std::array<std::array<Handle, 2>, 3> programs_;
    Handle vertexArray_;
    Handle instances_;
    GpuPath gpuPath_;
    std::vector<std::size_t> picked_;  // the particles to draw next, when some are left out
    Batch pickedQuads_;
    bool isSoftware_;
    std::map<const Image*, Upload> uploads_;
};

}  // namespace mote
