#include "core/gl/renderer.h"

#include <glad/glad.h>

#include "core/gl/drawing_pace.h"
#include "core/gl/saturation.h"
#include "core/gl/shader.h"
#include "core/image/image_edits.h"
#include "core/model/blend.h"

namespace mote {
namespace {

// A software driver keeps some 400 bytes for each quad that waits, and holds up every other context while it draws.
constexpr double kWorkASlice = 4e6;

Handle upload(const Image& image, TextureUse use) {
    Handle texture =
        makeTexture(image.size.width, image.size.height,
                    use == TextureUse::Premultiplied ? premultiplied(image).rgba.data() : image.rgba.data());
    if (use == TextureUse::Interface) {
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    return texture;
}

TextureUse textureUseOf(const Batch& batch) {
    if (batch.premultiplyTexture) return TextureUse::Premultiplied;
    return batch.style.backdrop ? TextureUse::Interface : TextureUse::Straight;
}

bool showsAnything(const Batch& batch) {
    return batch.isDrawn && (batch.count > 0 || batch.kind == Batch::Kind::Stateless);
}

std::size_t columnCountOf(const Batch& batch) {
    return batch.kind == Batch::Kind::Quads ? Batch::PlainColumnCount : Batch::ColumnCount;
}

// How many slices take several times as long as to read the picture back.
std::size_t slicesWorthReadingBack(const Framebuffer& target) {
    return static_cast<std::size_t>(4.0 * target.size().width * target.size().height / kWorkASlice) + 1;
}

void useBlend(BlendPair pair, Framebuffer::Depth depth) {
    // In floats, alpha holds how much shows through, and is not the screen's.
    if (depth == Framebuffer::Depth::Floats) pair = onOpaque(pair);
    const auto source = static_cast<GLenum>(pair.source);
    const auto destination = static_cast<GLenum>(pair.destination);
    glBlendFuncSeparate(source, destination, depth == Framebuffer::Depth::Floats ? GL_ZERO : source, destination);
}

}  // namespace

void useTexturesOwnFilters() { glBindSampler(0, 0); }

void showBackdrop(Batch& batch, const Backdrop& backdrop) {
    batch.image = backdrop.image;
    batch.premultiplyTexture = false;
    batch.blend = kStraightBlend;
    batch.style.backdrop = true;
    batch.count = 0;
    if (backdrop.image) batch.showOne(backdrop.center, toVec2(backdrop.image->size) * backdrop.scale);
}

Renderer::Renderer()
    : vertexArray_(makeInstancedArray(2 * Batch::ColumnCount)),
      instances_(makeBuffer()),
      isSoftware_(drawsInSoftware()) {
    constexpr std::array kVertexShaders{"quad.vert", "strip.vert", "stateless.vert"};
    for (std::size_t i = 0; i < programs_.size(); ++i) {
        programs_[i] = {linkShaders(bundledShader(kVertexShaders[i]), bundledShader("particle.frag")),
                        linkShaders(bundledShader(kVertexShaders[i]), bundledShader("styled.frag"))};
    }
}

void Renderer::draw(std::span<const Batch> batches, const Camera& camera, const Framebuffer& target, Paint paint,
                    std::size_t stride) {
    glEnable(GL_BLEND);
    bool overflows = false;
    for (const Batch& batch : batches) {
        if (!showsAnything(batch)) continue;
        const bool adds = onOpaque(batch.blend).destination == factor::kOne;
        if (overflows && !adds) saturate(target);
        overflows = adds && target.depth() == Framebuffer::Depth::Floats;
        drawBatch(batch, camera, target, paint, stride);
    }
}

void Renderer::drawBatch(const Batch& batch, const Camera& camera, const Framebuffer& target, Paint paint,
                         std::size_t stride) {
    const GLuint program = useProgram(batch, paint);
    setUniform(program, "viewCenter", camera.center);
    setUniform(program, "viewScale",
               Vec2{2 * camera.zoom / static_cast<float>(target.size().width),
                    2 * camera.zoom / static_cast<float>(target.size().height)});
    glBindTexture(GL_TEXTURE_2D, textureOf(batch.image, textureUseOf(batch)));
    for (const GLenum axis : {GLenum{GL_TEXTURE_WRAP_S}, GLenum{GL_TEXTURE_WRAP_T}})
        glTexParameteri(GL_TEXTURE_2D, axis, batch.wrapsImage ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    useBlend(paint == Paint::Overdraw ? BlendPair{factor::kOne, factor::kOne} : batch.blend, target.depth());
    if (batch.kind == Batch::Kind::Stateless) return gpuPath_.draw(batch.gpu, program, stride);

    const double work = isSoftware_ ? drawingWorkOf(batch, camera, target.size()) : 0;
    const auto slices = static_cast<std::size_t>(work / static_cast<double>(stride) / kWorkASlice) + 1;
    const std::size_t slice = batch.count / stride / slices + 1;
    if (stride == 1 && paint == Paint::Colors && slices > 8 * slicesWorthReadingBack(target) &&
        Saturation::appliesTo(batch, target)) {
        drawUnsaturated(batch, camera, target, slice);
    } else {
        drawInSlices(batch, slice, stride);
    }
}

void Renderer::drawInSlices(const Batch& batch, std::size_t slice, std::size_t stride) {
    const bool strips = batch.kind == Batch::Kind::Strips;
    // A ribbon with joints left out would be another ribbon, so it loses its old end.
    const std::size_t count = batch.count / stride;
    const std::size_t first = strips ? batch.count - count : 0;
    for (std::size_t done = 0; done < count; done += slice) {
        if (done > 0) glFinish();
        if (strips || stride == 1) {
            drawColumns(batch, first + done, std::min(slice + (strips ? 1 : 0), count - done));
        } else {
            for (std::size_t i = done; i < std::min(done + slice, count); ++i) picked_.push_back(i * stride);
            drawPicked(batch);
        }
    }
}

// Where thousands of quads add up on each pixel, most come too late to change it.
void Renderer::drawUnsaturated(const Batch& batch, const Camera& camera, const Framebuffer& target, std::size_t slice) {
    // The order of a sum makes no difference, and a sample from all over saturates sooner than the oldest quads do.
    constexpr std::size_t kPasses = 16;
    Saturation saturation(batch, camera, target);
    std::size_t slices = 0;
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
        for (std::size_t i = pass; i < batch.count; i += kPasses) {
            if (!saturation.hides(batch.quad(i))) picked_.push_back(i);
            if (picked_.size() < slice) continue;
            drawPicked(batch);
            glFinish();
            if (++slices % slicesWorthReadingBack(target) == 0) saturation.update();
        }
    }
    drawPicked(batch);
}

void Renderer::drawPicked(const Batch& batch) {
    Batch& copy = pickedQuads_;
    copy.kind = batch.kind;
    copy.columns.reserve(Batch::ColumnCount, picked_.size(), 0);
    for (std::size_t column = 0; column < columnCountOf(batch); ++column) {
        for (std::size_t i = 0; i < picked_.size(); ++i) copy.columns[column][i] = batch.columns[column][picked_[i]];
    }
    drawColumns(copy, 0, picked_.size());
    picked_.clear();
}

// A screen holds nothing brighter than white, so smoke darkens the hottest fire as much as any white.
void Renderer::saturate(const Framebuffer& target) {
    static const Shared<Image> kWhite(Image{.size = {1, 1}, .rgba = {255, 255, 255, 255}});
    Batch white;
    white.image = kWhite;
    white.showOne({}, toVec2(target.size()));
    glBlendEquation(GL_MIN);
    drawBatch(white, {}, target, Paint::Colors);
    glBlendEquation(GL_FUNC_ADD);
}

unsigned Renderer::useProgram(const Batch& batch, Paint paint) {
    const Batch::Style& style = batch.style;
    const bool styled = paint == Paint::Overdraw || !style.isPlain();
    std::size_t shader = batch.kind == Batch::Kind::Strips ? 1 : 0;
    if (batch.kind == Batch::Kind::Stateless) shader = 2;
    const GLuint program = programs_[shader][styled ? 1 : 0].name();
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "heat"), 1, (paint == Paint::Overdraw ? kOverdrawHeat : Color{}).data());
    setUniform(program, "transform", batch.transform);
    setUniform(program, "proportions", style.proportions);
    setUniform(program, "pixelArt", style.pixelArt);
    setUniform(program, "flatTint", style.flatTint);
    setUniform(program, "premultiplied", batch.premultiplyTexture);
    setUniform(program, "sheet", Vec2{static_cast<float>(style.sheetColumns), static_cast<float>(style.sheetRows)});
    return program;
}

void Renderer::drawColumns(const Batch& batch, std::size_t first, std::size_t count) {
    const bool strips = batch.kind == Batch::Kind::Strips;
    const std::size_t columns = columnCountOf(batch);
    const std::size_t bytes = count * sizeof(float);
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes * columns), nullptr, GL_STREAM_DRAW);
    for (std::size_t column = 0; column < columns; ++column) {
        const float* values = batch.columns[column] + first;
        glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(bytes * column), static_cast<GLsizeiptr>(bytes), values);
    }
    // The second set of attributes is each column again, one particle on, for strips.
    for (GLuint location = 0; location < 2 * Batch::ColumnCount; ++location) {
        const std::size_t wanted = location % Batch::ColumnCount;
        const std::size_t column = wanted < columns ? wanted : Batch::Size;  // a square's height; its frame goes unused
        const void* offset = bufferOffset(bytes * column + (strips && location != wanted ? sizeof(float) : 0));
        const bool color = column == Batch::Color;
        glVertexAttribPointer(location, color ? 4 : 1, color ? GL_UNSIGNED_BYTE : GL_FLOAT, color ? GL_TRUE : GL_FALSE,
                              0, offset);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count - (strips ? 1 : 0)));
}

std::span<const Batch> Renderer::uploadSome(std::span<const Batch> batches) {
    constexpr std::size_t kBytesACall = 8 << 20;
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const Batch& batch = batches[i];
        const auto known = uploads_.find(batch.image.get());
        if (!showsAnything(batch) || (known != uploads_.end() && known->second.textures.contains(textureUseOf(batch))))
            continue;
        if (bytes >= kBytesACall) return batches.first(i);
        textureOf(batch.image, textureUseOf(batch));
        bytes += batch.image->rgba.size();
    }
    return batches;
}

unsigned Renderer::textureOf(const Shared<Image>& image, TextureUse use) {
    Upload& entry = uploads_[image.get()];
    entry.image = image;
    Handle& texture = entry.textures[use];
    if (texture.name() == 0) texture = upload(*image, use);
    return texture.name();
}

void Renderer::dropUnused() {
    gpuPath_.dropUnusedRings();
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.image.isSoleOwner(); });
}

}  // namespace mote
