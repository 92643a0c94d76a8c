#pragma once

#include <array>
#include <map>

namespace mote {

// Factors that make one layer cheaper.
struct Reduction {
    float count = 1;
    float size = 1;
    float endSize = 1;  // on top of `size`
    float lifespan = 1;
    float opacity = 1;
    float crop = 1;  // the share of its texture's side that is kept

    bool operator==(const Reduction&) const = default;
};

struct ReductionFactor {
    const char* id;  // in .mote.json
    const char* label;
    float Reduction::* member;
    float least;
    float most;
};

constexpr std::array<ReductionFactor, 6> kReductionFactors{{{"count", "Count", &Reduction::count, 0.001f, 1},
                                                            {"size", "Size", &Reduction::size, 0.01f, 2},
                                                            {"endSize", "End size", &Reduction::endSize, 0.2f, 2},
                                                            {"lifespan", "Lifespan", &Reduction::lifespan, 0.4f, 1},
                                                            {"opacity", "Opacity", &Reduction::opacity, 0.25f, 8},
                                                            {"crop", "Texture", &Reduction::crop, 0.3f, 1}}};

// Of an effect's peak overdraw, and of its peak number of particles.
struct CostShares {
    float overdraw = 1;
    float particles = 1;

    bool operator==(const CostShares&) const = default;
};

// The same effect for a slower device. It is kept as factors, so it follows later edits.
struct QualityLevel {
    CostShares shares{};                // that it was made for
    std::map<int, Reduction> layers{};  // by id; any other layer stays as it is

    bool operator==(const QualityLevel&) const = default;
};

}  // namespace mote
