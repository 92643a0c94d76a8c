#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/base/heap.h"

// What changes a layer's values while it plays: keys, and the game.
namespace mote {

enum class Ease { Linear, Smooth, In, Out, Anticipate, Overshoot, Hold };

// The factors of s, s² and s³.
constexpr std::array<float, 3> cubicOf(Ease ease) {
    constexpr auto kCubics = std::to_array<std::array<float, 3>>(
        {{1, 0, 0}, {0, 3, -2}, {0, 1, 0}, {2, -1, 0}, {0, -1.75f, 2.75f}, {4.75f, -6.5f, 2.75f}, {0, 0, 0}});
    return kCubics[static_cast<std::size_t>(ease)];
}

constexpr float eased(Ease ease, float share) {
    const auto [linear, quadratic, cubic] = cubicOf(ease);
    return share * (linear + share * (quadratic + share * cubic));
}

// The simulator's name for a property that can be keyed or bound.
enum class Setting {
    Rate,
    SpawnArea,
    SpawnPathSize,
    Angle,
    Speed,
    VelocityX,
    VelocityY,
    Gravity,
    RadialAccel,
    TangentialAccel,
    StartRadius,
    EndRadius,
    OrbitSpeed,
    Drag,
    ForceX,
    ForceY,
    Turbulence,
    StartSize,
    EndSize,
    StartColor,
    EndColor,
    Glow,
    Streak,
    StartSpin,
    EndSpin,
    Target,
    // Groups have these too.
    Offset,
    Turn,
    Scale,
    Opacity,
    TravelSize,
    Progress,
};

// A number, a point or a colour. What is not used is 0.
using Numbers = std::array<float, 4>;

struct Key {
    float time = 0;  // s from the start of its layer or group
    Numbers value{};
    Ease ease = Ease::Linear;  // from here to the next key

    bool operator==(const Key&) const = default;
};

struct Track {
    Setting setting{};
    List<Key> keys{};      // never empty; in order of time
    bool repeats = false;  // from the last key it goes back to the first

    bool operator==(const Track&) const = default;

    float span() const { return keys.back().time - keys.front().time; }

    // Level before the first key and after the last.
    Numbers at(double time) const {
        constexpr double kEarly = 1e-4;  // so that rounding never holds a value for a frame too long

        if (repeats && span() > kEarly) time -= std::floor((time - keys.front().time + kEarly) / span()) * span();
        const auto next = std::ranges::upper_bound(keys, time + kEarly, {}, &Key::time);
        if (next == keys.begin()) return next->value;
        const Key& from = next[-1];
        if (next == keys.end()) return from.value;
        const float share =
            eased(from.ease, std::max(0.f, static_cast<float>((time - from.time) / (next->time - from.time))));
        Numbers value = from.value;
        for (std::size_t i = 0; i < value.size(); ++i) value[i] += (next->value[i] - value[i]) * share;
        return value;
    }
};

// The property takes a parameter's value. A colour keeps its own opacity.
struct Binding {
    Setting setting{};
    std::string parameter{};
    float factor = 1;

    bool operator==(const Binding&) const = default;
};

}  // namespace mote
