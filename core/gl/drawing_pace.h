#pragma once

#include <functional>
#include <span>
#include "core/base/camera.h"
#include "core/sim/draw_list.h"

namespace mote {

// What drawing takes, in pixels filled. Each quad counts as some, whatever its size.
double drawingWorkOf(const Batch& batch, const Camera& camera, PixelSize target);
double drawingWorkOf(std::span<const Batch> batches, const Camera& camera, PixelSize target);

// Whether the current OpenGL context draws without a graphics card.
bool drawsInSoftware();

// Learns how fast the current OpenGL context draws.
class DrawingPace {
public:
    DrawingPace() : secondsAPixel_(drawsInSoftware() ? 1e-8 : 2e-10) {}

    // Calls draw(stride), which is to draw one particle in so many: the least that fits the work into that time,
    // or 1 if all of it takes at most twice as long. Returns the stride.
    std::size_t drawWithin(double seconds, double work, const std::function<void(std::size_t stride)>& draw);

private:
    double secondsAPixel_;
};

}  // namespace mote
