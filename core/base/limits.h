#pragma once

#include <cstddef>

// The most that Mote accepts. docs/formats.md states these to users.
namespace mote::limits {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

constexpr std::size_t kFileBytes = 64 * kMebibyte;
constexpr int kImageSide = 4096;
constexpr int kNesting = 64;
constexpr std::size_t kValues = 1'000'000;  // elements or JSON values in one file
constexpr std::size_t kAttributes = 64;     // of one XML tag

// Files and folders that are searched for a texture or a uuid.
constexpr std::size_t kProjectFiles = 200'000;

// For a whole effect.
constexpr std::size_t kLayers = 256;
constexpr std::size_t kDecodedBytes = 256 * kMebibyte;
constexpr int kParticles = 4'000'000;
constexpr std::size_t kGroups = 64;
constexpr std::size_t kGroupDepth = 8;
constexpr std::size_t kNamedItems = 64;    // of each: phases, markers, parameters and variants
constexpr std::size_t kQualityLevels = 3;  // below the full effect

// For one layer.
constexpr std::size_t kListItems = 64;  // keys of a property, points, stops of a gradient, gradients, rows of a list
constexpr std::size_t kFormulaLength = 1000;
constexpr std::size_t kTextLength = 80;  // characters of a spawn text
constexpr float kWarmUp = 60;            // s
constexpr float kStepRate = 240;         // a second

// Larger numbers are kept in files, but simulated as this.
constexpr float kMagnitude = 1e9f;

}  // namespace mote::limits
