#pragma once

#include <map>

#include "core/gl/handle.h"
#include "core/sim/gpu/gpu_particles.h"

namespace mote {

// Keeps a copy of each GpuRing on the graphics card, uploading only what is new, and draws it.
class GpuPath {
public:
    // With a program of stateless.vert in use. Draws one particle in `stride`.
    void draw(const GpuFrame& frame, unsigned program, std::size_t stride = 1);
    void dropUnusedRings();

    std::uint64_t uploadedParticles() const { return uploaded_; }

private:
    struct Copy {
        std::weak_ptr<const GpuRing> ring;
        Handle buffer;
        std::uint64_t written = 0;
    };

    Handle vertexArray_;
    std::map<std::uint64_t, Copy> copies_;
    std::uint64_t uploaded_ = 0;
};

}  // namespace mote
