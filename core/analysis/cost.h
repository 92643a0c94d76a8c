#pragma once

#include <map>
#include <vector>

#include "core/base/stop_token.h"
#include "core/compile/resolve.h"

namespace mote {

// For overdraw: the effect's design size, or else 1280 by 720.
PixelSize screenOf(const Effect& effect);

// The most that an effect or a layer asks of a game in any one frame.
struct Peak {
    std::size_t particles = 0;
    double pixels = 0;  // the quads' areas added up, at one pixel a point; clear pixels cost as much as any
    int frame = 0;      // in which it has those pixels
};

// Of one copy of an effect.
struct Cost {
    std::vector<std::size_t> counts{};  // of live particles, in each frame from 0
    Peak peak{};
    std::map<int, Peak> layers{};  // those that are drawn, by id
    std::size_t textureBytes = 0;
};

// How many times its pixels would fill the screen.
inline double overdrawOf(const Peak& peak, PixelSize screen) { return peak.pixels / screen.width / screen.height; }
// "130 particles, 0.42 screens".
std::string describePeak(const Peak& peak, PixelSize screen);
// "50% of the overdraw".
std::string describeShares(CostShares shares);

// Long enough to hold its peak: all of a short effect, and at most a minute.
int framesToMeasure(const Effect& effect, float fps = 60);
// Plays that many frames. If it is stopped, the result is partial.
Cost measureCost(const Effect& effect, int frames, float fps = 60, StopToken stop = {});

// How many particles a plain layer of finite duration emits in all, up to its pool's size.
std::size_t birthsOf(const ResolvedLayer& layer, float fps);

}  // namespace mote
