#pragma once

#include <memory>
#include <vector>

#include "core/model/values/features.h"

namespace mote {

// All that the vertex shader needs of one particle, written once at birth. The layout is that of stateless.vert.
struct GpuParticle {
    std::array<float, 4> position;  // x, y, z, and the lifespan
    std::array<float, 4> velocity;  // x, y, z, and the number of steps for which it is drawn
    std::array<float, 3> force;     // gravity aside
    std::uint32_t birthStep;
    std::array<float, 4> looks;  // end size, size rate, end spin, spin rate
    Color endColor;
    Color colorRate;
    Vec2 origin;
};

// A layer's particles, oldest first, in a ring whose dead slots are used again. Number n is in slot n % slots.size().
struct GpuRing {
    std::uint64_t id = 0;  // new whenever slots that were written may have changed
    std::vector<GpuParticle> slots;
    std::uint64_t oldest = 0;  // all before it are dead; some after it may be
    std::uint64_t written = 0;
};

// What is the same for all particles in a frame.
struct GpuFrame {
    std::shared_ptr<const GpuRing> ring{};
    std::uint32_t steps = 0;
    float dt = 0;
    Vec2 gravity{};
    float flip = 1;
    float growth = 0;
    float fadeIn = 0;
    float fadeOut = 0;
    bool premultiplyColor = false;
    SpaceExtensions space{};
    float focalLength = 1;
    Vec2 base{};  // see WorldMap
    Mat2 origin{};
};

}  // namespace mote
