#pragma once

#include "core/sim/columns.h"

namespace mote {

namespace column {

enum : std::size_t {
    TimeLeft,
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
    // The bits from which the particle's random numbers can be had again.
    DiceState = ColorRate + 4,
    DiceLeap,
    Count,
};

// Radius mode has no use for velocities and forces, and takes their place.
enum : std::size_t { AngleRad = VelocityX, AngleRate, Radius, RadiusRate };

}  // namespace column

// One emitter's pool. Rows below `count` are alive, in draw order.
struct Particles {
    Columns columns;
    std::size_t count = 0;
};

}  // namespace mote
