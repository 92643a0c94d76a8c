#pragma once

#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>

#include "core/base/geometry.h"
#include "core/sim/columns.h"

namespace mote {

namespace column {

enum : std::size_t {
    TimeLeft,
    // The bits from which the particle's random numbers can be had again.
    RandomState,
    RandomJump,
    Lifespan,
    // Gravity mode. The position is relative to the particle's origin, in the node's axes.
    X,
    Y,
    VelocityX,
    VelocityY,
    RadialAccel,
    TangentialAccel,
    // Where the emitter was at birth.
    OriginX,
    OriginY,
    // A look is its end value less its rate times the time left, so stepping never touches these.
    EndSize,
    SizeRate,
    EndSpin,
    SpinRate,
    EndColor,
    ColorRate = EndColor + 4,
    Count = ColorRate + 4,

    // Only extended layers have the rest.
    Steps = Count,  // its age
    ForceX,         // its own
    ForceY,
    Z,
    VelocityZ,
    ForceZ,
    OffsetX,  // by formula
    OffsetY,
    Hits,
    Impact,  // the speed at which it hit an edge in this step; negative if it lies on one
    Place,   // in its burst, from 0 to 1
    Index,   // bits: how many were born before it
    Strand,  // bits: the same for all particles of one ribbon
    Along,   // the share of its path at which it was born
    Wait,    // s until a sweep releases it
    ExtendedCount,
};

// Radius mode has no use for velocities and forces, and takes their place.
enum : std::size_t { AngleRad = VelocityX, AngleRate, Radius, RadiusRate };

// All that a particle has while a seek skips ahead: its time left, its step of birth, and its rank in that step.
enum : std::size_t { BirthStep = RandomState, BirthRank, LifetimeCount };

}  // namespace column

using ColumnSet = std::bitset<column::ExtendedCount>;

constexpr ColumnSet columnsBelow(std::size_t count) { return {(std::uint64_t{1} << count) - 1}; }

inline std::uint32_t bitsAt(const Columns& columns, std::size_t column, std::size_t row) {
    return std::bit_cast<std::uint32_t>(columns[column][row]);
}

// One emitter's pool. Rows below `count` are alive, in draw order.
struct Particles {
    Columns columns;
    std::size_t count = 0;
    std::size_t slack = 0;             // rows by which the columns may slide
    std::optional<Vec2> sharedOrigin;  // if all are known to have this one, which saves reading theirs

    // Call before any are born.
    void expectBirthsAt(Vec2 origin) {
        if (count == 0) sharedOrigin = origin;
        if (sharedOrigin != origin) sharedOrigin.reset();
    }
};

}  // namespace mote
