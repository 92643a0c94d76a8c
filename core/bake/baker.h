#pragma once

#include "core/bake/flipbook.h"
#include "core/gl/renderer.h"

namespace mote {

// Draws a plan's frames, at most one a call, so that a window can go on between them. Needs a current OpenGL context.
class Baker {
public:
    explicit Baker(BakePlan plan);

    bool isDone() const { return done_ == flipbook_.plan.frames; }

    float share() const { return static_cast<float>(done_) / static_cast<float>(flipbook_.plan.frames); }

    void bakeFrame();

    const Flipbook& flipbook() const { return flipbook_; }

private:
    // For each pixel: the light that a run adds, and the share of what is behind that it lets through.
    using Pixels = std::vector<Color>;

    Pixels drawRun(const Run& run);
    Pixels merge(std::span<const Run> runs, std::span<const Pixels> drawn);

    Flipbook flipbook_;
    bool merges_;
    EffectPlayer player_;
    DrawList list_;
    Renderer renderer_;
    Framebuffer picture_{Framebuffer::Depth::Floats};
    int done_ = 0;
};

// All frames at once.
Flipbook bake(BakePlan plan, const ProgressCallback& progress = [](float) {});

}  // namespace mote
