#pragma once

#include <span>

#include "core/motefx/compiled_effect.h"

// A .motefx is a header of four little-endian words, and then a CompiledEffect as fields.h lists it.
namespace mote {

constexpr std::uint32_t kMotefxVersion = 1;

struct MotefxHeader {
    std::array<char, 4> magic{'M', 'O', 'F', 'X'};
    std::uint32_t version = kMotefxVersion;
    std::uint32_t size = 0;  // these two are of the bytes that follow
    std::uint32_t checksum = 0;
};

// FNV-1a.
inline std::uint32_t checksumOf(std::span<const std::uint8_t> bytes) {
    std::uint32_t hash = 2166136261U;
    for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619U;
    return hash;
}

enum class MotefxFault { None, NotAnEffect, Newer, Damaged };

// Any bytes are safe to give. `effect` is of no use after a fault.
MotefxFault readMotefx(std::span<const std::uint8_t> bytes, CompiledEffect& effect);

List<std::uint8_t> writeMotefx(const CompiledEffect& effect);

// Whether the simulator can play it: every index leads somewhere, and all is within Mote's limits.
bool isPlayable(const CompiledEffect& effect);

}  // namespace mote
