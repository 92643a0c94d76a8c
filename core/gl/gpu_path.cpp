#include "core/gl/gpu_path.h"

#include <glad/glad.h>

#include "core/gl/shader.h"

namespace mote {
namespace {

constexpr GLsizei kStride = sizeof(GpuParticle);

// Calls visit(first slot, count) for particles `from` to `to`: twice, if they wrap around the ring's end.
template <class Visit>
void forEachRun(const GpuRing& ring, std::uint64_t from, std::uint64_t to, Visit visit) {
    while (from < to) {
        const std::size_t slot = from % ring.slots.size();
        const std::size_t count = std::min<std::uint64_t>(to - from, ring.slots.size() - slot);
        visit(slot, count);
        from += count;
    }
}

void pointAt(std::size_t slot, std::size_t stride) {
    // OpenGL allows 2,048 bytes from one to the next. Beyond that, the newest are left out.
    const GLsizei apart = kStride * static_cast<GLsizei>(std::min<std::size_t>(stride, 2048 / kStride));
    const auto at = [&](std::size_t member) { return bufferOffset(slot * sizeof(GpuParticle) + member); };
    const auto floats = [&](GLuint location, GLint count, std::size_t member) {
        glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, apart, at(member));
    };
    floats(0, 4, offsetof(GpuParticle, position));
    floats(1, 4, offsetof(GpuParticle, velocity));
    floats(2, 3, offsetof(GpuParticle, force));
    glVertexAttribIPointer(3, 1, GL_UNSIGNED_INT, apart, at(offsetof(GpuParticle, birthStep)));
    floats(4, 4, offsetof(GpuParticle, looks));
    floats(5, 4, offsetof(GpuParticle, endColor));
    floats(6, 4, offsetof(GpuParticle, colorRate));
    floats(7, 2, offsetof(GpuParticle, origin));
}

void setUniforms(const GpuFrame& frame, GLuint program) {
    glUniform1ui(glGetUniformLocation(program, "steps"), frame.steps);
    setUniform(program, "dt", frame.dt);
    setUniform(program, "gravity", frame.gravity);
    setUniform(program, "flip", frame.flip);
    setUniform(program, "growth", frame.growth);
    setUniform(program, "fades", Vec2{frame.fadeIn, frame.fadeOut});
    setUniform(program, "premultiplyColor", frame.premultiplyColor);
    const SpaceExtensions& space = frame.space;
    setUniform(program, "perspective", space.perspective);
    glUniform4f(glGetUniformLocation(program, "camera"), space.cameraZ, frame.focalLength,
                std::max(space.nearPlane, 1e-3f), space.farPlane);
    setUniform(program, "base", frame.base);
    setUniform(program, "originMap", frame.origin);
}

}  // namespace

void GpuPath::draw(const GpuFrame& frame, unsigned program, std::size_t stride) {
    if (vertexArray_.name() == 0) vertexArray_ = makeInstancedArray(8);
    glBindVertexArray(vertexArray_.name());
    const GpuRing& ring = *frame.ring;
    Copy& copy = copies_[ring.id];
    if (copy.buffer.name() == 0) {
        copy = {frame.ring, makeBuffer()};
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(ring.slots.size()) * kStride, nullptr, GL_DYNAMIC_DRAW);
    }
    glBindBuffer(GL_ARRAY_BUFFER, copy.buffer.name());
    forEachRun(ring, std::max(std::exchange(copy.written, ring.written), ring.oldest), ring.written,
               [&](std::size_t slot, std::size_t count) {
                   glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(slot) * kStride,
                                   static_cast<GLsizeiptr>(count) * kStride, &ring.slots[slot]);
                   uploaded_ += count;
               });
    setUniforms(frame, program);
    forEachRun(ring, ring.oldest, ring.written, [stride](std::size_t slot, std::size_t count) {
        pointAt(slot, stride);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count / stride));
    });
}

void GpuPath::dropUnusedRings() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.ring.expired(); });
}

}  // namespace mote
