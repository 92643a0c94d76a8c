#pragma once

#include "core/base/progress.h"
#include "core/gl/renderer.h"
#include "core/model/effect.h"

namespace mote {

// Which pictures of an effect are taken.
struct Sampling {
    Rect bounds{};
    std::vector<int> frames{};  // rising, at 60 a second
    int seeds = 4;              // at least 2
    int firstSeed = 0;
    int side = 72;  // pixels, if the bounds are square
};

// Tells how unlike an original other effects look, whichever random numbers a game gives them. Needs a current OpenGL
// context.
class LookMeter {
public:
    // `progress` is only called so that it can cancel.
    LookMeter(const Effect& original, Sampling sampling, ProgressCallback progress = [](float) {});

    // The mean square of the difference, in levels of 255, between what the two show on average: in the colour and in
    // the contrast of each small block of each picture. It is an estimate, so it can fall below 0.
    double errorOf(const Effect& effect);

    // For each frame; on a dark ground and a light one in turn.
    std::vector<Image> picturesOf(const Effect& effect, int seed);

private:
    std::vector<float> featuresOf(const Effect& effect, int seed);

    Sampling sampling_;
    ProgressCallback progress_;
    Renderer renderer_;
    Framebuffer picture_;
    std::vector<std::vector<float>> original_;  // its features, for each seed
};

}  // namespace mote
