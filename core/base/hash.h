#pragma once

#include <cstdint>

namespace mote {

// The multipliers of Chris Wellons's "lowbias32" integer hash (public domain).
constexpr std::uint32_t kHashFirst = 0x7feb352dU;
constexpr std::uint32_t kHashSecond = 0x846ca68bU;

// Every bit of the result depends on every bit of x.
constexpr std::uint32_t scramble(std::uint32_t x) {
    x = (x ^ (x >> 16)) * kHashFirst;
    x = (x ^ (x >> 15)) * kHashSecond;
    return x ^ (x >> 16);
}

// From 0 up to 1.
constexpr float shareFrom(std::uint32_t hash) { return static_cast<float>(hash >> 8) / 16777216; }

constexpr std::uint32_t hashPair(std::uint32_t a, std::uint32_t b) { return scramble(scramble(a + 0x9e3779b9U) ^ b); }

}  // namespace mote
