#include "core/gl/drawing_pace.h"

#include <glad/glad.h>
#include <chrono>
#include <cmath>
#include <string_view>

namespace mote {
namespace {

double meanAreaOf(const GpuParticle& particle, const GpuFrame& frame) {
    double side = particle.looks[0] - particle.looks[1] * particle.position[3] / 2;
    if (frame.space.perspective)
        side *= frame.focalLength / std::max(1e-3f, std::abs(frame.space.cameraZ - particle.position[2]));
    return side * side;
}

}  // namespace

double drawingWorkOf(const Batch& batch, const Camera& camera, PixelSize target) {
    constexpr std::size_t kSamples = 64;
    constexpr double kPixelsAQuad = 100;
    const GpuRing* ring = batch.kind == Batch::Kind::Stateless ? batch.gpu.ring.get() : nullptr;
    const std::size_t count = ring ? ring->written - ring->oldest : batch.count;
    const double screen = static_cast<double>(target.width) * target.height;
    const double scale = double{camera.zoom} * camera.zoom * std::abs(batch.transform.determinant());
    const std::size_t stride = count / kSamples + 1;
    double work = 0;
    for (std::size_t i = 0; i < count; i += stride) {
        const double area =
            ring ? meanAreaOf(ring->slots[(ring->oldest + i) % ring->slots.size()], batch.gpu) : batch.areaOf(i);
        // The comparison is false for NaN too.
        work += (kPixelsAQuad + (area * scale < screen ? area * scale : screen)) *
                static_cast<double>(std::min(stride, count - i));
    }
    return work;
}

double drawingWorkOf(std::span<const Batch> batches, const Camera& camera, PixelSize target) {
    double work = 0;
    for (const Batch& batch : batches) work += drawingWorkOf(batch, camera, target);
    return work;
}

bool drawsInSoftware() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", R"(SwiftShader)", R"(Basic Render)", R"(Software)"},
                               [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

std::size_t DrawingPace::drawWithin(double seconds, double work, const std::function<void(std::size_t)>& draw) {
    constexpr double kWorthTiming = 0.004;  // s; waiting for the driver has a cost of its own
    // The whole picture is worth some slowness.
    const double excess = work * secondsAPixel_ / seconds;
    const double stride = excess > 2 ? std::min(std::ceil(excess), 1e9) : 1;
    const bool timed = work * secondsAPixel_ > kWorthTiming;
    if (timed) glFinish();
    const auto start = std::chrono::steady_clock::now();
    draw(static_cast<std::size_t>(stride));
    if (timed) {
        glFinish();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        // One lucky or unlucky frame must not change it much.
        const double measured = std::clamp(taken.count() * stride / work, secondsAPixel_ / 2, secondsAPixel_ * 4);
        secondsAPixel_ = std::clamp(std::lerp(secondsAPixel_, measured, 0.25), 1e-11, 2e-7);
    }
    return static_cast<std::size_t>(stride);
}

}  // namespace mote
