#pragma once

#include <string>

#include "core/model/curve.h"
#include "core/model/values/features.h"

// What an emitter can do beyond a plist. By default, all of it is off.
namespace mote {

struct LifeExtensions {
    Curve size{};   // a factor
    Curve width{};  // a factor on the width alone
    Curve spin{};   // degrees added
    Curve speed{};  // a factor on all movement
    Curve red{};    // factors
    Curve green{};
    Curve blue{};
    Curve opacity{};
    Curve glow{};
    Gradients gradients{};  // factors on the colour
    float growth = 0;       // pt/s added to the size
    float leastSize = 0;    // a smaller particle dies
    float fadeIn = 0;       // s
    float fadeOut = 0;

    bool operator==(const LifeExtensions&) const = default;
};

constexpr std::string_view kFormulaHelp =
    "Points added to the position. t is the age in seconds, life runs from 0 to 1, i is the birth index, place runs "
    "from 0 to 1 across a burst, and "
    "r1 to r4 are the particle's own random numbers, from 0 to 1. There are pi, sin, cos, sqrt, exp, abs, min, max, "
    "floor, mod, ^ and a ? b : c.";

struct Formulas {
    std::string x{};
    std::string y{};

    bool operator==(const Formulas&) const = default;
};

struct Extensions {
    EmissionExtensions emission{};
    LifeExtensions life{};
    ForceExtensions forces{};
    Formulas formulas{};
    CollisionExtensions collisions{};
    FlightExtensions flight{};
    std::vector<SubEmitter> subEmitters{};
    LookExtensions looks{};
    SpaceExtensions space{};
    Pose pose{};
    Travel travel{};
    // A property has keys, or a binding, or neither.
    std::vector<Track> tracks{};
    std::vector<Binding> bindings{};

    bool operator==(const Extensions&) const = default;

    // The game may then give it any value, whatever it is now.
    bool binds(Setting setting) const { return std::ranges::count(bindings, setting, &Binding::setting) > 0; }

    // kNoGlow if it has none. A curve alone goes up to 1.
    float glow() const { return looks.glow == kNoGlow && !life.glow.points.empty() ? 1 : looks.glow; }
};

}  // namespace mote
