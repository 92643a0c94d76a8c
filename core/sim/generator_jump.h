#pragma once

#include <array>
#include <cstdint>

#include "core/sim/columns.h"

namespace mote {

// Any number of draws of cocos2d-x's generator, k → 1029 k + 1, as one multiply and add. Only the low 15 bits count.
struct GeneratorJump {
    std::uint32_t factor = 1;
    std::uint32_t addend = 0;

    constexpr GeneratorJump then(GeneratorJump next) const {
        return {factor * next.factor, addend * next.factor + next.addend};
    }
};

constexpr GeneratorJump kOneDraw{1029, 1};
constexpr std::uint32_t kGeneratorMask = 0x7fff;

constexpr GeneratorJump jumpOver(std::size_t draws) {
    GeneratorJump jump;
    draws &= kGeneratorMask;  // its period
    for (GeneratorJump power = kOneDraw; draws != 0; draws >>= 1, power = power.then(power)) {
        if ((draws & 1) != 0) jump = jump.then(power);
    }
    return jump;
}

// One part of the jumps over 0, 1, 2, ... draws.
template <std::uint32_t GeneratorJump::* Part>
constexpr std::array<std::uint32_t, kMaxLanes> kLaneJumps = [] {
    std::array<std::uint32_t, kMaxLanes> parts{};
    for (std::size_t lane = 0; lane < kMaxLanes; ++lane) parts[lane] = jumpOver(lane).*Part;
    return parts;
}();

}  // namespace mote
