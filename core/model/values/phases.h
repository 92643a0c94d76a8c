#pragma once

#include <cmath>
#include <string>

// Times are seconds on the effect's timeline.
namespace mote {

// A stretch that loops until the game fires its trigger.
struct Phase {
    std::string trigger{};
    float from = 0;
    float to = 1;
    bool finishesLap = false;  // after the trigger; otherwise the timeline jumps to its end

    bool operator==(const Phase&) const = default;
};

// The frame at whose start a phase begins or ends. A layer that starts at that time is never earlier.
inline double phaseEdgeAt(float seconds, float fps) { return std::floor(double{seconds} * fps + 0.249); }

// Tells the game that the timeline has come this far.
struct Marker {
    std::string name{};
    float time = 0;

    bool operator==(const Marker&) const = default;
};

struct Firing {
    std::string trigger{};
    int frame = 0;  // it comes between this one and the next

    bool operator==(const Firing&) const = default;
};

}  // namespace mote
