#pragma once

#include <vector>

#include "core/base/camera.h"
#include "core/gl/framebuffer.h"
#include "core/sim/draw_list.h"

namespace mote {

// Finds the quads of an additive batch that would change nothing, as every pixel that they light is at its brightest.
class Saturation {
public:
    // Whether the batch only adds to that picture, with plain quads.
    static bool appliesTo(const Batch& batch, const Framebuffer& target);

    Saturation(const Batch& batch, const Camera& camera, const Framebuffer& target);

    // Reads the picture back. Drawing more of the batch leaves what it found true.
    void update();
    bool hides(const Quad& quad) const;

private:
    const Framebuffer& target_;
    Camera camera_;
    std::array<bool, 4> litChannels_{};
    Vec2 reach_;  // of a quad's light from its centre, in pixels for each point of its width and of its height
    // For each pixel, bottom row first: the first column from there on that can still get brighter, or the width.
    std::vector<std::uint16_t> nextUnsaturated_;
};

}  // namespace mote
