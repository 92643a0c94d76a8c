#pragma once

#include "core/model/effect.h"

namespace mote {

// In ns on one thread. They are rough, and only tell what may be done between two frames of a window.
struct Work {
    double compile = 0;
    double warmUp = 0;
    double seekStep = 0;  // for each step of a seek
    double frame = 0;     // for a step and its draw list
};

Work workOf(const Effect& effect, float fps = 60);

// What a window can spare in one frame.
constexpr double kWorkBetweenFrames = 12e6;

}  // namespace mote
