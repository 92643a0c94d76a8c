#pragma once

#include <vector>

#include "core/base/stop_token.h"
#include "core/compile/resolve.h"

namespace mote {

// For overdraw: the effect's design size, or else 1280 by 720.
PixelSize screenOf(const Effect& effect);

// What one copy of an effect asks of a game.
struct Cost {
    std::vector<std::size_t> counts{};  // of live particles, in each frame from 0
    std::size_t peakParticles = 0;
    double peakPixels = 0;  // the quads' areas added up, at one pixel a point; clear pixels cost as much as any
    std::size_t textureBytes = 0;
};

// Plays that many frames. If it is stopped, the result is partial.
Cost measureCost(const Effect& effect, int frames, float fps = 60, StopToken stop = {});

// How many particles a plain layer of finite duration emits in all, up to its pool's size.
std::size_t birthsOf(const ResolvedLayer& layer, float fps);

}  // namespace mote
