#pragma once

#include <optional>

#include "core/model/resolve.h"
#include "core/sim/particles.h"

namespace mote {

struct CompiledCurve {
    Ramp ramp;
    std::optional<Ramp> large;
    CurveInput input;
};

// An extended layer, made ready for the passes.
struct ExtendedProgram {
    explicit ExtendedProgram(ResolvedLayer resolved);

    const ParticleDescription& particles() const { return layer.particles; }
    const Extensions& extensions() const { return layer.particles.extensions; }

    ResolvedLayer layer;
    std::optional<CompiledCurve> size;
    std::optional<CompiledCurve> width;
    std::optional<CompiledCurve> spin;
    std::optional<CompiledCurve> speed;
    std::array<std::optional<CompiledCurve>, 4> channels;
    std::vector<std::array<Ramp, 4>> gradients;
    // The middles of the spawn image's opaque pixels, from -1 to 1, and half a pixel's size. Never empty.
    std::vector<float> maskX{0};
    std::vector<float> maskY{0};
    Vec2 maskCell{};
    float focalLength = 1;
    bool hasFormula = false;
    bool isSquare = true;  // a particle needs no height or frame of its own
    bool diesOnlyOfAge = true;

    // The columns that must follow a particle from slot to slot. The others are unused, or alike for all.
    ColumnSet carried;
};

bool diesOnlyOfAge(const Extensions& extensions);

}  // namespace mote
