#pragma once

#include "core/analysis/cost.h"
#include "core/base/progress.h"

namespace mote {

constexpr int kMostParticlesToReduce = 30'000;
constexpr double kLeastShare = 0.05;  // of a cost

struct ReduceSettings {
    CostShares shares{.overdraw = 0.5f};
    bool cropsTextures = true;

    bool operator==(const ReduceSettings&) const = default;
};

struct Reduced {
    QualityLevel level;
    Effect effect;  // with that level's factors applied
    Peak before;
    Peak after;

    // "130 particles, 0.42 screens → 98 particles, 0.21 screens".
    std::string summary() const;
};

// Over the time in which Reduce holds an effect to its shares.
Cost costToReduce(const Effect& effect);

// Searches for the nearest look within those shares of the cost. Needs a current OpenGL context. Throws Error for an
// effect that is too large, shows nothing, lacks a texture, or cannot go that low.
Reduced reduce(const Effect& effect, const ReduceSettings& settings, const ProgressCallback& progress = [](float) {});

bool hasRoomForLevel(const Direction& direction, CostShares shares);
// In its place among the others, and in place of one for the same shares.
void addQualityLevel(Direction& direction, QualityLevel level);

}  // namespace mote
